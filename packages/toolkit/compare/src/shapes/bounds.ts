import type { Schema } from "@codesec/model";

export interface Bound {
  keyword: string;
  value: number;
  exclusive: boolean;
}

/** 1 for a lower bound, -1 for an upper one: the way in which a bound gets tighter. */
export type Side = 1 | -1;

const counted: Record<string, string> = { string: "Length", array: "Items", object: "Properties" };

/** Above zero when `a` is tighter than `b`. */
export function tightness(side: Side, a: Bound | undefined, b: Bound | undefined): number {
  if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
  return side * (a.value - b.value) || Number(a.exclusive) - Number(b.exclusive);
}

/** The tightest bound that the parts put on a number, or on the size of anything else. */
export function boundOf(parts: Schema[], type: string, side: Side): Bound | undefined {
  const end = side === 1 ? "min" : "max";
  const numeric = type === "number" || type === "integer";
  const keyword = numeric ? `${end}imum` : end + counted[type];
  let tightest: Bound | undefined;

  function consider(value: unknown, exclusive: boolean): void {
    if (typeof value !== "number" || !Number.isFinite(value) || (!numeric && side === 1 && value <= 0))
      return;
    const bound =
      type === "integer" ? whole({ keyword, value, exclusive }, side) : { keyword, value, exclusive };
    if (tightness(side, bound, tightest) > 0) tightest = bound;
  }
  for (const part of parts) {
    consider(part[keyword], false);
    if (numeric) consider(side === 1 ? part.exclusiveMinimum : part.exclusiveMaximum, true);
  }
  return tightest;
}

/** Among integers, "above 0" and "at least 1" are the same bound. */
export function whole({ keyword, value, exclusive }: Bound, side: Side): Bound {
  const inward = exclusive ? Math.floor(side * value) + 1 : Math.ceil(side * value);
  return { keyword, value: side * inward + 0, exclusive: false };
}

export function isWithin(value: number, side: Side, bound: Bound | undefined): boolean {
  return tightness(side, { keyword: "", value, exclusive: false }, bound) >= 0;
}

export const isMultiple = (value: number, step: number): boolean =>
  Math.abs(value / step - Math.round(value / step)) <= 1e-9 * Math.min(1, Math.abs(value / step));

/** The one step that stands for several. */
export function commonMultiple(steps: number[]): number | undefined {
  const divisor = (a: number, b: number): number => (isMultiple(a, b) ? b : divisor(b, a % b));
  const [first, ...others] = steps.filter((step) => step > 0);
  return first && others.reduce((a, b) => Number(((a * b) / divisor(a, b)).toPrecision(12)), first);
}
