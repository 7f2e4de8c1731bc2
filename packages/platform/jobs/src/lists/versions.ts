import type { PackageFilter } from "@codesec/sdk";
import semver from "semver";
import { combine, orderableBound, type Term } from "./bounds.ts";
import type { Ecosystem } from "./ecosystems.ts";

/** What one package filter can say about versions: one version, or a bound on either side. */
export type Versions = Pick<PackageFilter, "exactVersion" | "versionLowerBound" | "versionUpperBound">;

const MAX_LENGTH = 20_000;
const VERSION = /^v?\d[a-z\d]*([.+!_-][a-z\d]+)*$/i;
const PARTIAL = /^v?\d+(\.\d+)?$/;
const WILDCARD = /^(v?\d+\.)*[x*](\.[x*])*$/i;
const INTERVAL = /([[(])\s*([^\s,[\]()]*)\s*,\s*([^\s,[\]()]*)\s*([\])])/g;
/** What a spreadsheet makes of `4.2`, and the end of a file's name. */
const MANGLED =
  /^\d+-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-\d+)?$|\.(t?gz|zip|whl|jar|gem|nupkg)$/i;
const OPERATORS = new Set(["", "=", "==", "===", "<", "<=", ">", ">=", "^", "~", "~=", "~>"]);
/** In these, `4.2` is a whole version. In npm it stands for every `4.2.x`. */
const NO_PARTIAL_VERSIONS = new Set<Ecosystem | undefined>(["pypi", "maven", "nuget", "gem"]);

/** Turns versions and ranges into one filter for each alternative. It throws on what the filters cannot express. */
export function parseVersions(range: string, ecosystem?: Ecosystem): Versions[] {
  if (range.length > MAX_LENGTH) throw new Error(`its versions are over ${MAX_LENGTH} characters long`);
  if (/^\s*(all|any)( versions?)?\s*$/i.test(range)) return [{}];
  const alternatives = withoutBrackets(range.trim(), ecosystem).split(/\|\|?|\bor\b/i);
  return alternatives.flatMap((alternative) => {
    const words = alternative
      .trim()
      .replace(/^(\S+)\s+(?:[-–~]|to|through)\s+(\S+)$/, ">=$1 <=$2")
      .replace(/([<>=~^@])\s+/g, "$1")
      .split(/(?:[\s,;]|\band\b)+/)
      .map((word) => word.replace(/^@/, ""));
    const terms = words.map((word) => simplify(word, ecosystem));
    // Bounds narrow one another, but nothing can be both 1.0.1 and 1.0.2: that is a list.
    return words.some((word) => /^[<>]/.test(word)) ? [combine(terms.flat())] : terms.map(combine);
  });
}

/** A version that is known to be one version, as in a package URL. */
export function oneVersion(version: string): Versions {
  if (!VERSION.test(version) || WILDCARD.test(version)) throw new Error(`"${version}" is not a version`);
  return { exactVersion: version };
}

export function describeVersions({ exactVersion, versionLowerBound, versionUpperBound }: Versions): string {
  return [exactVersion, versionLowerBound, versionUpperBound].filter(Boolean).join(" ") || "any version";
}

/** Brackets hold an interval in Maven and NuGet, such as `[1.0,2.0)`, and a list elsewhere. */
function withoutBrackets(range: string, ecosystem: Ecosystem | undefined): string {
  const hasIntervals = ecosystem === "maven" || ecosystem === "nuget";
  const rewritten = range.replace(
    INTERVAL,
    (whole, open: string, from: string, to: string, close: string) => {
      if (/[<>=]/.test(whole)) return whole;
      const couldBeList = from && to && ["[]", "()"].includes(open + close);
      if (couldBeList && !hasIntervals && /,\s/.test(whole)) return whole;
      // What could be either takes in both ends, and so covers both readings.
      const lower = from && `${open === "[" || couldBeList ? ">=" : ">"}${from}`;
      const upper = to && `${close === "]" || couldBeList ? "<=" : "<"}${to}`;
      return `{${lower} ${upper}}`;
    },
  );
  return rewritten
    .replace(/\}\s*,\s*\{/g, "||")
    .replace(/^[[({](.*)[\])}]$/s, "$1")
    .trim();
}

/** Where ecosystems read a term differently, the wider reading wins: a false alarm beats a miss. */
function simplify(term: string, ecosystem: Ecosystem | undefined): Term[] {
  const [, operator = "", version = ""] = /^([<>=~^!]*)(.*)$/.exec(term.replace(/V(?=\d)/, "v")) ?? [];
  if (version === "") throw new Error("a version is missing");
  if (!OPERATORS.has(operator)) {
    throw new Error(`the API has no "${operator}". Write it with <, <=, >, >= and ||`);
  }
  if (["~=", "~>"].includes(operator) || (operator === "~" && ecosystem === "composer")) {
    return compatibleBounds(version);
  }
  const isPartial = PARTIAL.test(version) && !NO_PARTIAL_VERSIONS.has(ecosystem);
  const spansMany = WILDCARD.test(version) || (isPartial && ["", "=", "<="].includes(operator));
  if (spansMany || operator === "^" || operator === "~")
    return npmBounds(operator.replace(/=+/, "=") + version);

  if (!VERSION.test(version) || MANGLED.test(version)) throw new Error(`"${version}" is not a version`);
  // A Go pseudo-version has a 14-digit time after its "-0.".
  if (operator === "" && /-v?\d+\.(?!\d{14})\d/.test(version)) {
    throw new Error(
      `"${version}" could be a range. Put spaces round the "-", or "=" in front of one version`,
    );
  }
  return /[<>]/.test(operator) ? orderableBound(operator, version) : [["=", version]];
}

/** Composer's `~`, PyPI's `~=` and Ruby's `~>` let the last number rise: `1.2` is below 2, and `1.2.3` below 1.3. */
function compatibleBounds(version: string): Term[] {
  if (!/^v?\d+(\.\d+){0,3}$/.test(version)) throw new Error(`"${version}" cannot start a range`);
  const numbers = version.replace("v", "").split(".").map(Number);
  const fixed = numbers.slice(0, Math.max(1, numbers.length - 1));
  const next = fixed.with(-1, (fixed.at(-1) ?? 0) + 1);
  const padded = (parts: number[]): string => [...parts, 0, 0].slice(0, Math.max(3, parts.length)).join(".");
  return [
    [">=", padded(numbers)],
    ["<", padded(next)],
  ];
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
