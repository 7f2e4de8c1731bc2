import type { PackageFilter } from "@codesec/sdk";
import { compare, validate } from "compare-versions";
import semver from "semver";

/** What one package filter can say about versions: one version, or a bound on either side. */
export type Versions = Pick<PackageFilter, "exactVersion" | "versionLowerBound" | "versionUpperBound">;

type Term = [operator: string, version: string];

const VERSION = /^v?\d[a-z\d]*([.+!_-][a-z\d]+)*$/i;
const PARTIAL = /^v?\d+(\.\d+)?$/;
const WILDCARD = /^(v?\d+\.)*[x*](\.[x*])*$/i;

/** Turns a range into one filter for each side of `||`. It throws on what the filters cannot express. */
export function parseVersions(range: string): Versions[] {
  return range.split("||").map((alternative) => {
    const terms = alternative
      .trim()
      .replace(/^(\S+)\s+-\s+(\S+)$/, ">=$1 <=$2")
      .replace(/([<>=~^])\s+/g, "$1")
      .split(/[\s,]+/);
    return combine(terms.flatMap(simplify));
  });
}

/** Where ecosystems read a term differently, the wider reading wins: a false alarm beats a miss. */
function simplify(term: string): Term[] {
  const [, operator = "", version = ""] = /^([<>=~^!]*)(.*)$/.exec(term) ?? [];
  if (version === "") throw new Error("a version is missing");
  if (!["", "=", "==", "<", "<=", ">", ">=", "^", "~"].includes(operator)) {
    throw new Error(`the API has no "${operator}". Write it with <, <=, >, >= and ||`);
  }
  const spansMany = WILDCARD.test(version) || (PARTIAL.test(version) && ["", "=", "<="].includes(operator));
  if (spansMany || operator === "^" || operator === "~")
    return npmBounds(operator.replace("==", "=") + version);

  if (!VERSION.test(version)) throw new Error(`"${version}" is not a version`);
  if (operator === "" && /-v?\d+\.\d/.test(version)) {
    throw new Error(
      `"${version}" could be a range. Put spaces round the "-", or "=" in front of one version`,
    );
  }
  if (!/[<>]/.test(operator)) return [["=", version]];
  if (!validate(version)) throw new Error(`"${version}" cannot be a bound. Use a wider one, such as 1.2.3`);
  return [[operator, version]];
}

function npmBounds(term: string): Term[] {
  const range = semver.validRange(term);
  // npm reads "<x" and ">*" as no version at all.
  if (range === null || range === "<0.0.0-0") throw new Error(`"${term}" is not a range`);
  const comparators = new semver.Range(range).set.flat().filter(({ value }) => value !== "");
  // The suffix "-0" is npm's own way to leave out pre-releases, and the API need not know it.
  return comparators.map(({ operator, semver: { version } }) => [
    operator,
    operator === "<" ? version.replace(/-0$/, "") : version,
  ]);
}

function combine(terms: Term[]): Versions {
  const side = (sign: string): Term[] => terms.filter(([operator]) => operator.startsWith(sign));
  const [[exact], [lower, ...moreLower], [upper, ...moreUpper]] = [side("="), side(">"), side("<")];
  if ((exact && terms.length > 1) || moreLower.length + moreUpper.length > 0) {
    throw new Error("a range has one lower and one upper bound at most. Put || between alternatives");
  }
  if (exact) return { exactVersion: exact[1] };
  if (lower && upper && compare(lower[1], upper[1], lower[0] + upper[0] === ">=<=" ? ">" : ">=")) {
    throw new Error("no version lies between these bounds. Put || between alternatives");
  }
  return {
    ...(lower && { versionLowerBound: lower.join("") }),
    ...(upper && { versionUpperBound: upper.join("") }),
  };
}

export function describeVersions({ exactVersion, versionLowerBound, versionUpperBound }: Versions): string {
  return [exactVersion, versionLowerBound, versionUpperBound].filter(Boolean).join(" ") || "any version";
}
