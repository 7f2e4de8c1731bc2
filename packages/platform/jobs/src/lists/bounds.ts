import { compare, validate } from "compare-versions";
import type { Versions } from "./versions.ts";

export type Term = [operator: string, version: string];

const SAME_AS_RELEASE = /^[.-](release|final|ga)$/i;
const BEFORE_RELEASE = /^[._-]?(a|b|c|m|rc|cr|alpha|beta|milestone|dev|pre|preview|snapshot)([\d._-]|$)/i;
const HIGHEST_NUMBER = 999_999;

/**
 * A bound that any server can order. One in an ecosystem's own form, such as `5.0rc1`, is moved outwards to a plain
 * number, so that the range loses no version.
 */
export function orderableBound(operator: string, version: string): Term[] {
  if (validate(version) && /^v?[\d.]+([-+]|$)/.test(version)) return [[operator, version]];
  const [, release, suffix = ""] = /^v?(\d+(?:\.\d+){0,3})([._+-]?[a-z].*|-.+)$/i.exec(version) ?? [];
  if (!release) throw new Error(`"${version}" cannot be a bound. Use a wider one, such as 1.2.3`);
  if (SAME_AS_RELEASE.test(suffix)) return [[operator, release]];

  const numbers = release.split(".").map(Number);
  while (numbers.length < 3) numbers.push(0);
  const isEarlier = BEFORE_RELEASE.test(suffix);
  if (operator.startsWith(">")) return isEarlier ? above(numbers) : [[">=", release]];
  const next = numbers.with(-1, (numbers.at(-1) ?? 0) + 1);
  return [["<", (isEarlier ? numbers : next).join(".")]];
}

/** A lower bound that takes in the pre-releases of a release. */
function above(release: number[]): Term[] {
  const last = release.findLastIndex((number) => number > 0);
  if (last < 0) return [];
  const previous = release.map((number, at) => (at > last ? HIGHEST_NUMBER : number - Number(at === last)));
  return [[">", previous.join(".")]];
}

/** Joins terms that must all hold into one filter. */
export function combine(terms: Term[]): Versions {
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

export function splitBound(bound: string): Term {
  const operator = /^[<>]=?/.exec(bound)?.[0] ?? "";
  return [operator, bound.slice(operator.length)];
}
