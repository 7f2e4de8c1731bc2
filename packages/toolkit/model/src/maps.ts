// What `Map` has in later versions of JavaScript than Node 20's.

/** The items of each key, in order. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** The values that are there exactly once. */
export function unrivalled<Value>(values: Value[]): Set<Value> {
  const groups = groupBy(values, (value) => value);
  return new Set(values.filter((value) => groups.get(value)?.length === 1));
}

type Cache<Key, Value> = Pick<Map<Key, Value>, "has" | "get"> & { set(key: Key, value: Value): unknown };

/** A key's value, which is made the first time that it is asked for. */
export function cached<Key, Value>(
  cache: Cache<Key, Value>,
  key: NoInfer<Key>,
  make: () => NoInfer<Value>,
): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
