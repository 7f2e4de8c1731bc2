import RandExp from "randexp";
import type { Schema } from "./document.ts";
import { patternOf } from "./validator.ts";

const BY_FORMAT: Record<string, string> = {
  "date-time": "2026-01-02T03:04:05Z",
  date: "2026-01-02",
  uuid: "123e4567-e89b-42d3-a456-426614174000",
  byte: "aGk/Pz4+",
  int64: "12345",
};

/** `serial` makes one value differ from the next. */
export function sampleString(schema: Schema, text: string, serial: number): string {
  const { pattern, format = "", minLength = 0, maxLength = Number.POSITIVE_INFINITY } = schema;
  const free = BY_FORMAT[format] ?? `${text}${serial}`.padEnd(minLength, "x").slice(-maxLength);
  if (pattern === undefined) return free;
  try {
    const expression = patternOf(pattern);
    const fits = (value: unknown): value is string =>
      typeof value === "string" &&
      expression.test(value) &&
      value.length >= Math.max(minLength, 1) &&
      value.length <= maxLength &&
      // No URL can hold a segment of dots, and no header a space at its edge.
      !/^\.+$|^\s|\s$|[^ -~]/.test(value);
    const plain = [schema.example, `a${serial}`.padEnd(minLength, "a")].find(fits);
    const lengths = [1, 3, Math.min(minLength, 200)];
    return plain ?? lengths.map((repeats) => matchOf(expression, repeats, serial)).find(fits) ?? free;
  } catch {
    // A pattern in another language's dialect.
    return free;
  }
}

function matchOf(expression: RegExp, repeats: number, serial: number): string {
  const generator = new RandExp(expression);
  generator.max = repeats;
  // Letters and digits, where the pattern leaves the choice open.
  generator.defaultRange.subtract(32, 96);
  generator.defaultRange.subtract(123, 126);
  generator.randInt = (from, to) => (to - from <= repeats ? to : from + (serial % Math.min(to - from, 10)));
  return generator.gen();
}

export function sampleNumber(schema: Schema, serial: number): number {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  const isWhole = [schema.type].flat().includes("integer") || /^u?int/.test(schema.format ?? "");
  const step = isWhole ? 1 : 0.25;
  const inside = (bound: number | undefined, exclusive: number | boolean | undefined, inward: number) => {
    if (typeof exclusive === "number") return exclusive + inward;
    return bound !== undefined && exclusive ? bound + inward : bound;
  };
  const lowest = inside(minimum, exclusiveMinimum, step) ?? Number.NEGATIVE_INFINITY;
  const highest = inside(maximum, exclusiveMaximum, -step) ?? Number.POSITIVE_INFINITY;
  const value = Math.min(Math.max(serial + step, lowest), highest);
  return multipleOf ? Math.ceil(value / multipleOf) * multipleOf : value;
}
