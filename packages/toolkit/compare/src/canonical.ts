import { sortedKeys } from "@codesec/model";

export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : a > b ? 1 : 0);

export const byJson = (a: unknown, b: unknown): number => byKey([canonical(a), a], [canonical(b), b]);

/** JSON in which the order of keys makes no difference. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) => sortedKeys(inner));
}
