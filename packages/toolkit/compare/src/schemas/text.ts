import { type Answer, admits } from "../shapes/admits.ts";
import { isHint } from "../shapes/formats.ts";
import type { Variant } from "../shapes/shape.ts";

/** The values that are written with the same characters in a URL or a header. */
export function readingsOf(value: unknown): unknown[] {
  if (typeof value === "object") return [value];
  const text = String(value);
  return [
    text,
    ...[Number(text), true, false].filter((reading) => String(reading) === text && text !== "NaN"),
  ];
}

const longestNumber = 24;

export const isDigitsPattern = (pattern: unknown): boolean =>
  /^\^(-\?)?(\\d|\[0-9\])[+*]\$$/.test(String(pattern));

/** Whether the receiver's strings take the sender's numbers, written out. Undefined where all that were tried pass. */
export function takesAsText(sent: Variant, receivers: Variant[], encoding: "text" | "path"): Answer {
  const strings = receivers.filter(({ type, closed }) => type === "string" && !closed);
  // An id in a path is never negative.
  const lowest = sent.min?.value ?? (encoding === "path" ? 1 : -1);
  const samples = [lowest, lowest + 1, 42, 1.5, sent.max?.value ?? 2 ** 31 - 1].filter(
    (sample) => admits(sent, sample) !== false,
  );
  if (
    strings.length === 0 ||
    samples.some((sample) => strings.every((one) => admits(one, `${sample}`) === false))
  ) {
    return false;
  }
  const takesAll = ({ format, min, max, restrictions, contents, unjudged }: Variant): boolean =>
    (isHint(format) || /^u?int(32|64)$/.test(`${format}`)) &&
    (min?.value ?? 0) <= 1 &&
    (max?.value ?? longestNumber) >= longestNumber &&
    contents.size + unjudged.size === 0 &&
    [...restrictions.values()].every(({ value }) => sent.type === "integer" && isDigitsPattern(value));
  return strings.some(takesAll) || undefined;
}
