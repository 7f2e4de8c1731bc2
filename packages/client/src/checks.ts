import { InputError } from "./errors/input-error.ts";

export type Fields = Record<string, unknown>;

export function refuse(message: string): never {
  throw new InputError(message);
}

/** False for lists, and for a `Map`, `Set` or promise, which JSON would silently turn into `{}`. */
export function isObject(value: unknown): value is Fields {
  return {}.toString.call(value) === "[object Object]";
}

export function checkNames(where: string, value: unknown, names: string[], advice: string = ""): void {
  if (!isObject(value)) refuse(`${where} must be an object.`);
  for (const name in value) {
    if (!names.includes(name))
      refuse(`${where} has no field "${name}". Its fields are: ${names.join(", ") || "none"}.${advice}`);
  }
}

export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max: number,
  advice: string = "",
): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return value as number;
  refuse(
    `${name} must be ${Number.isInteger(value) ? "" : "a whole number, "}${min} to ${max}, got ${typeof value === "number" ? value : typeof value}.${advice}`,
  );
}
