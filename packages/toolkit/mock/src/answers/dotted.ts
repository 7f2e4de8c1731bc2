import { record } from "@codesec/model";

/** The first key of a dotted name, and the rest. A key may itself hold a dot. */
function split(holder: unknown, dotted: string): [key: string, rest: string] {
  if (Object.hasOwn(record(holder), dotted)) return [dotted, ""];
  const [key = "", ...rest] = dotted.split(".");
  return [key, rest.join(".")];
}

/** An empty name is the value itself. */
export function valueAt(holder: unknown, dotted: string): unknown {
  if (dotted === "") return holder;
  const [key, rest] = split(holder, dotted);
  return Object.hasOwn(record(holder), key) ? valueAt(record(holder)[key], rest) : undefined;
}

/** A copy with one field changed. `undefined` leaves the field out of the JSON. */
export function withValueAt(holder: unknown, dotted: string, value: unknown): unknown {
  if (dotted === "") return value;
  const [key, rest] = split(holder, dotted);
  return { ...record(holder), [key]: withValueAt(valueAt(holder, key), rest, value) };
}
