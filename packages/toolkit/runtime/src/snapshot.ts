import { type Fields, mapFields } from "./checks.ts";

/**
 * Copies lists, plain objects and dates, and keeps signals, functions and other instances as they are. It is for
 * arguments that are read later, by when the caller may have reused them.
 */
export function snapshot<T>(value: T): T {
  if (Array.isArray(value)) return value.map(snapshot) as T;
  if (value instanceof Date) return new Date(value) as T;
  return value?.constructor === Object ? (mapFields(value as Fields, snapshot) as T) : value;
}
