export type Json = Record<string, unknown>;

export function isRecord(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// Published documents have lint errors, so a value of the wrong kind reads as an absent one.
export const record = (value: unknown): Json => (isRecord(value) ? value : {});
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A key of the object itself. A document's names may be `constructor` or `__proto__`. */
export function own<Value>(holder: Record<string, Value> | undefined, key: string): Value | undefined {
  return holder && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** Sets a key of the object itself, whatever its name. */
export function put<Value>(holder: Record<string, Value>, key: string, value: NoInfer<Value>): void {
  if (key !== "__proto__") holder[key] = value;
  else Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
}
