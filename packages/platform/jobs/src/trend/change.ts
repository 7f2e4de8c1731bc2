export interface Change {
  amount: number;
  /** Of the earlier figure, to one decimal place. It is `null` when that figure is 0. */
  percent: number | null;
}

export function changeBetween(before: number | null, after: number | null): Change | null {
  if (before === null || after === null) return null;
  const amount = after - before;
  return { amount, percent: before === 0 ? null : Math.round((amount / before) * 1000) / 10 };
}

/** A count in a response, which may come as text. One that is absent is not known to be zero. */
export function figureOf(value: unknown): number | null {
  if (typeof value === "string" && /^\d+$/.test(value)) return Number(value);
  return typeof value === "number" ? value : null;
}
