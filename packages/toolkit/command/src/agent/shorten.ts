import { isRecord } from "../calls/values.ts";
import { clipped, leading, weightOf } from "./size.ts";

/** A field that would get less than this is left out, since a scrap of it tells nothing. */
const LEAST_SHARE = 300;
const MOST_NOTES = 10;

interface Place {
  path: string;
  room: number;
  omitted: string[];
}

export interface Shortened {
  value: unknown;
  /** Each part that is missing, by its path. */
  omitted: string[];
}

/** As much of a value as weighs about `room`. Small fields stay whole, and large ones share what is left. */
export function shorten(whole: unknown, path: string, room: number): Shortened {
  const omitted: string[] = [];
  const value = cut(whole, { path, room, omitted });
  const more = omitted.splice(MOST_NOTES).length;
  return { value, omitted: more > 0 ? [...omitted, `and ${more} more parts`] : omitted };
}

function note({ path, omitted }: Place, what: string): void {
  omitted.push(`${clipped(path, 100)}: ${what}`);
}

function cut(value: unknown, place: Place): unknown {
  if (weightOf(value) <= place.room) return value;
  if (typeof value === "string") return cutText(value, place);
  if (Array.isArray(value)) return cutList(value, place);
  return isRecord(value) ? cutRecord(value, place) : value;
}

function cutText(text: string, place: Place): string {
  let kept = clipped(text, Math.floor(place.room / 2));
  while (kept.length > 1 && weightOf(kept) > place.room) kept = clipped(text, Math.floor(kept.length * 0.9));
  note(place, `all after the first ${kept.length - 1} of ${text.length} characters`);
  return kept;
}

/** One item always stays, so that the list does not pass for an empty one. */
function cutList(items: unknown[], place: Place): unknown[] {
  const whole = leading(items, place.room);
  const count = Math.max(whole.length, 1);
  if (count < items.length) note(place, `all after the first ${count} of ${items.length} items`);
  return whole.length > 0 ? whole : [cut(items[0], { ...place, path: `${place.path}[0]` })];
}

function cutRecord(record: Record<string, unknown>, place: Place): Record<string, unknown> {
  const fields = Object.entries(record)
    .map(([name, value]) => ({ name, value, weight: weightOf(name) + weightOf(value) }))
    .sort((one, other) => one.weight - other.weight);
  const kept = new Map<string, unknown>();
  let left = place.room;
  for (const [index, { name, value, weight }] of fields.entries()) {
    const below = { ...place, path: `${place.path}.${name}` };
    const share = left / (fields.length - index) - weightOf(name);
    if (share >= LEAST_SHARE) kept.set(name, cut(value, { ...below, room: share }));
    else if (weight <= left) kept.set(name, value);
    else note(below, "all of it");
    if (kept.has(name)) left -= weightOf(name) + weightOf(kept.get(name));
  }
  return Object.fromEntries(
    Object.keys(record).flatMap((name) => (kept.has(name) ? [[name, kept.get(name)]] : [])),
  );
}
