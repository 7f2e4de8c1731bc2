// What a bulk write's input selects. Guards look at the values that will be sent, so `extraBody` is no way round them.
import { type Fields, isObject, refuse } from "../checks.ts";

function isEmpty(value: unknown): boolean {
  if (!value || typeof value !== "object") return !`${value ?? ""}`.trim();
  const parts = Object.values(value);
  return !parts.length || parts.some(isEmpty);
}

/** A server that can't tell `false` or `0` from "not set" finds no filter in such a value. */
function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return !value.length;
  return isObject(value) ? Object.values(value).every(isBlank) : /^(false|0|)$/.test(`${value ?? ""}`.trim());
}

export function refuseEmptyValues(selection: Fields, prefix = ""): void {
  for (const name in selection) {
    if (!isEmpty(selection[name])) continue;
    refuse(
      `${prefix}${name} is empty. A server would drop it and change every other match. Give it a value, or skip the call.`,
    );
  }
}

/** `given` has the values that select, and `needed` says what would. */
export function refuseUnfiltered(given: [name: string, value: unknown][], needed: string): void {
  if (!given.every(([, value]) => isBlank(value))) return;
  const cause = given[0]
    ? `A server may read ${given[0][0]} as not set, and change`
    : `Without ${needed}, this changes`;
  refuse(`${cause} everything. Add a filter, or set allowUnfiltered.`);
}
