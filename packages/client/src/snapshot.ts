/**
 * Copies lists and plain objects, and keeps signals, functions and other instances as they are. It is for
 * arguments that are read later, by when the caller may have reused them.
 */
export function snapshot<T>(value: T): T {
  if (Array.isArray(value)) return value.map(snapshot) as T;
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, snapshot(item)])) as T;
}
