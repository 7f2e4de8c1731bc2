import { cached } from "@codesec/model";

/** Each item under every one of its keys. */
export function indexBy<Item, Key>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items) for (const key of keysOf(item)) cached(index, key, () => []).push(item);
  return index;
}

/** Numbers things in the order in which they are first seen. */
export function numbering<T>(): (thing: T) => number {
  const numbers = new Map<T, number>();
  return (thing) => cached(numbers, thing, () => numbers.size);
}
