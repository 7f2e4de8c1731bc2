import semver from "semver";
import type { Ecosystem } from "../ecosystems.ts";
import { ALL_ORDERS, compareVersions, type Order, orderable } from "./orders.ts";
import type { Bound, Operator, Range } from "./range.ts";

const MAX_LENGTH = 20_000;
const VERSION = /^v?\d[a-z\d]*([.+!_-][a-z\d]+)*$/i;
const PARTIAL = /^v?\d+(\.\d+)?$/;
const WILDCARD = /^(v?\d+\.)*[x*](\.[x*])*$/i;
const INTERVAL = /([[(])\s*([^\s,[\]()]*)\s*,\s*([^\s,[\]()]*)\s*([\])])/g;
/** What a spreadsheet makes of `4.2`, and the end of a file's name. */
const MANGLED =
  /^\d+-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-\d+)?$|\.(t?gz|zip|whl|jar|gem|nupkg)$/i;
const OPERATORS = new Set(["", "=", "==", "===", "!=", "<", "<=", ">", ">=", "^", "~", "~=", "~>"]);
/** In these, `4.2` is a whole version. In npm it stands for every `4.2.x`. */
const NO_PARTIAL_VERSIONS = new Set<Ecosystem | undefined>(["pypi", "maven", "nuget", "gem"]);

/** Turns versions and ranges into one range for each alternative. It throws on what it cannot read. */
export function parseVersions(range: string, ecosystem?: Ecosystem): Range[] {
  if (range.length > MAX_LENGTH) throw new Error(`its versions are over ${MAX_LENGTH} characters long`);
  if (/^\s*(all|any)( versions?)?\s*$/i.test(range)) return [[]];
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
    return words.some((word) => /^[<>!]/.test(word)) ? [combine(terms.flat())] : terms.map(combine);
  });
}

/** A version that is known to be one version, as in a package URL. */
export function oneVersion(version: string): Range {
  if (!VERSION.test(version) || WILDCARD.test(version)) throw new Error(`"${version}" is not a version`);
  return [{ operator: "=", version }];
}

/** Joins bounds that must all hold, and refuses those that were more likely meant as alternatives. */
function combine(bounds: Bound[]): Range {
  const side = (sign: string): Bound[] => bounds.filter(({ operator }) => operator.startsWith(sign));
  const [[exact], [lower, ...moreLower], [upper, ...moreUpper]] = [side("="), side(">"), side("<")];
  if ((exact && bounds.length > 1) || moreLower.length + moreUpper.length > 0) {
    throw new Error("a range has one lower and one upper bound at most. Put || between alternatives");
  }
  if (lower && upper && isEmpty(lower, upper)) {
    throw new Error("no version lies between these bounds. Put || between alternatives");
  }
  return [lower, upper, exact, ...side("!")].filter((bound) => bound !== undefined);
}

/** Only if every ecosystem agrees: `>=2.4.6 <2.4.6-p6` is empty for npm, but not for Composer. */
function isEmpty(lower: Bound, upper: Bound): boolean {
  const isClosed = lower.operator === ">=" && upper.operator === "<=";
  let compared = false;
  const hasRoom = (order: Order): boolean => {
    const [from, to] = [orderable(lower.version, order), orderable(upper.version, order)];
    if (from === undefined || to === undefined) return false;
    compared = true;
    const difference = compareVersions(from, to, order);
    return isClosed ? difference <= 0 : difference < 0;
  };
  return !ALL_ORDERS.some(hasRoom) && compared;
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
function simplify(term: string, ecosystem: Ecosystem | undefined): Bound[] {
  const [, operator = "", version = ""] = /^([<>=~^!]*)(.*)$/.exec(term.replace(/V(?=\d)/, "v")) ?? [];
  if (version === "") throw new Error("a version is missing");
  if (!OPERATORS.has(operator)) {
    throw new Error(`"${operator}" is no operator. Write it with <, <=, >, >= and ||`);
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
  return [{ operator: (/[<>!]/.test(operator) ? operator : "=") as Operator, version }];
}

/** Composer's `~`, PyPI's `~=` and Ruby's `~>` let the last number rise: `1.2` is below 2, and `1.2.3` below 1.3. */
function compatibleBounds(version: string): Bound[] {
  if (!/^v?\d+(\.\d+){0,3}$/.test(version)) throw new Error(`"${version}" cannot start a range`);
  const numbers = version.replace("v", "").split(".").map(Number);
  const fixed = numbers.slice(0, Math.max(1, numbers.length - 1));
  const next = fixed.with(-1, (fixed.at(-1) ?? 0) + 1);
  const padded = (parts: number[]): string => [...parts, 0, 0].slice(0, Math.max(3, parts.length)).join(".");
  return [
    { operator: ">=", version: padded(numbers) },
    { operator: "<", version: padded(next), byRelease: true },
  ];
}

function npmBounds(term: string): Bound[] {
  const range = semver.validRange(term);
  // npm reads "<x" and ">*" as no version at all.
  if (range === null || range === "<0.0.0-0") throw new Error(`"${term}" is not a range`);
  const comparators = new semver.Range(range).set.flat().filter(({ value }) => value !== "");
  return comparators.map(({ operator, semver: { version } }): Bound => {
    if (operator === "<") return { operator, version: version.replace(/-0$/, ""), byRelease: true };
    // `4.2.*` holds 4.2.0's pre-releases too, and `^4.2.0` does not.
    return { operator: operator || "=", version, ...(!/^[~^]/.test(term) && { byRelease: true }) };
  });
}
