import { InputError } from "./errors/call-errors.ts";

export type Fields = Record<string, unknown>;

export function refuse(message: string): never {
  throw new InputError(message);
}

/** False for lists, and for a `Map`, `Set` or promise, which JSON would silently turn into `{}`. */
export function isObject(value: unknown): value is Fields {
  return {}.toString.call(value) === "[object Object]";
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** A field's value. One named like `toString` is not what every object inherits. */
export function fieldOf(holder: Fields, name: string): unknown {
  return holder[name] === ({} as Fields)[name] ? undefined : holder[name];
}

/** An object with the same keys, and the values that `change` gives. */
export function mapFields<From, To>(
  fields: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value, name)]));
}

interface Expectation {
  /** What the message calls the value. */
  label: string;
  advice?: string;
}

export function checkNames(value: unknown, names: string[], { label, advice = "" }: Expectation): void {
  if (!isObject(value)) refuse(`${label} must be an object.`);
  for (const name in value) {
    if (names.includes(name)) continue;
    refuse(`${label} has no field "${name}". Its fields are: ${names.join(", ") || "none"}.${advice}`);
  }
}

export function checkInteger(
  value: unknown,
  [min, max = Infinity]: [min: number, max?: number],
  { label, advice = "" }: Expectation,
): number {
  const isWhole = Number.isInteger(value);
  if (isWhole && (value as number) >= min && (value as number) <= max) return value as number;
  const range = max < Infinity ? `${min} to ${max}` : `${min} or more`;
  const given = typeof value === "number" ? value : typeof value;
  refuse(`${label} must be ${isWhole ? "" : "a whole number, "}${range}, got ${given}.${advice}`);
}
