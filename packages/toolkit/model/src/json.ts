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

export function mapValues<From, To>(
  holder: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  const changed: Record<string, To> = {};
  for (const key of Object.keys(holder)) put(changed, key, change(holder[key] as From, key));
  return changed;
}

/** Leaves out the keys that hold `undefined`, as JSON would. */
export function defined<Holder extends object>(holder: Holder): Holder {
  const kept: Json = {};
  for (const key in holder) if (holder[key] !== undefined) put(kept, key, holder[key]);
  return kept as Holder;
}

/** `undefined` in place of an empty list or object. */
export function ifAny<Holder extends object>(holder: Holder): Holder | undefined {
  return Object.keys(holder).length > 0 ? holder : undefined;
}

/** An object with its keys in order, so that equal ones have one text. Any other value is as it was. */
export function sortedKeys(value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}
