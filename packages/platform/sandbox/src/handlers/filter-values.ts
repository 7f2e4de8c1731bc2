import { Refusal } from "@codesec/mock";
import { toSeconds } from "../data/time.ts";

/** Whether any wanted value passes the test. A list that is left out or empty filters nothing. */
export function anyOf<T>(wanted: readonly T[] | undefined, test: (value: T) => boolean): boolean {
  return !wanted?.length || wanted.some(test);
}

/** The same for equality, at a cost that does not grow with the list. */
export function oneOf(wanted: readonly (string | number)[] | undefined): (value: string | number) => boolean {
  const values = new Set(wanted?.map(String));
  return (value) => values.size === 0 || values.has(String(value));
}

export function is(wanted: boolean | undefined, actual: boolean): boolean {
  return wanted === undefined || wanted === actual;
}

/** A timestamp in seconds. The spec's format allows a few that `Date` cannot read, such as a leap second. */
export function timeOf(timestamp: string | undefined, field: string): number | undefined {
  const seconds = timestamp === undefined ? undefined : toSeconds(timestamp);
  if (Number.isNaN(seconds)) throw new Refusal(400, `${field} must be a time such as 2026-01-01T00:00:00Z`);
  return seconds;
}
