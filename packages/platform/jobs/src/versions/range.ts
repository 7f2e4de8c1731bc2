import { compareReleases, compareVersions, type Order, orderable } from "./orders.ts";

export type Operator = "=" | "!=" | "<" | "<=" | ">" | ">=";

export interface Bound {
  operator: Operator;
  version: string;
  /** Compares release numbers alone. `4.x` ends at `<5.0.0`, and that must leave out `5.0.0-beta.1` too. */
  byRelease?: true;
}

/** Bounds that must all hold. With none, it is any version. */
export type Range = Bound[];

/** `possible` is for a version that cannot be ordered. */
export type Judgement = "match" | "possible" | "none";

const ANY_VERSION = "any version";
const HOLDS: Record<Operator, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "!=": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** Whether a version in use lies in any of `ranges`, by its ecosystem's order. */
export function judge(version: string, ranges: readonly Range[], order: Order): Judgement {
  const normal = orderable(version, order);
  let judgement: Judgement = "none";
  for (const range of ranges) {
    const answers = range.map((bound) => {
      if (bound.version === version) return HOLDS[bound.operator](0);
      // Advisories write ">= 0" for "from the start", which takes in Go's 0.0.0-… versions.
      if (bound.operator === ">=" && /^v?0(\.0)*$/.test(bound.version)) return true;
      return normal === undefined ? undefined : holds(normal, bound, order);
    });
    if (answers.includes(false)) continue;
    if (!answers.includes(undefined)) return "match";
    judgement = "possible";
  }
  return judgement;
}

function holds(version: string, bound: Bound, order: Order): boolean | undefined {
  const limit = orderable(bound.version, order);
  if (limit === undefined || bound.byRelease) {
    // Where the ecosystem cannot read a bound's suffix, its numbers still settle every other release.
    const byNumbers = compareReleases(version, bound.version);
    const isSettled = bound.byRelease || (byNumbers !== 0 && /^v?\d+\./.test(bound.version));
    return isSettled ? HOLDS[bound.operator](byNumbers) : undefined;
  }
  const { build } = order;
  const compared = build && !build.test(limit) ? version.replace(build, "") : version;
  return HOLDS[bound.operator](compareVersions(compared, limit, order));
}

export function describeRanges(ranges: readonly Range[]): string {
  const describe = ({ operator, version }: Bound): string =>
    operator === "=" ? version : operator + version;
  return ranges.map((range) => range.map(describe).join(" ") || ANY_VERSION).join(" || ");
}

/** Reads back what `describeRanges` wrote in a report. */
export function rangesDescribedAs(text: string): Range[] {
  const boundOf = (word: string): Bound => {
    const operator = /^([<>]=?|!=)/.exec(word)?.[0];
    return { operator: (operator ?? "=") as Operator, version: word.slice(operator?.length) };
  };
  return text.split(" || ").map((range) => (range === ANY_VERSION ? [] : range.split(" ").map(boundOf)));
}
