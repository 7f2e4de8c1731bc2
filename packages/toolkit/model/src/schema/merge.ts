import { sortedKeys } from "../json.ts";
import { cached, firstOfEach } from "../maps.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

const texts = new WeakMap<Schema, string>();
const mergesByModel = new WeakMap<NamedSchemas["schemas"], Map<string, Schema>>();
const merges = new WeakSet<Schema>();

const textOf = (schema: Schema): string =>
  cached(texts, schema, () => JSON.stringify(schema, (_, value) => sortedKeys(value)));

/**
 * One schema for all, or any, of several. The same parts always give the same object, and a merge of merges has their
 * parts. So a model has only so many merges, and a search that remembers where it has been ends, even in a recursive union.
 */
export function merge(model: NamedSchemas, keyword: "allOf" | "anyOf", schemas: Schema[]): Schema {
  const given = [...new Set(schemas)].flatMap(
    (schema) => (merges.has(schema) && schema[keyword]) || [schema],
  );
  const parts = given.length > 1 ? firstOfEach(given, textOf) : given;
  if (parts.length < 2) return parts[0] ?? {};
  // In `allOf` the later annotation wins, so its order counts.
  const keys = keyword === "allOf" ? parts.map(textOf) : parts.map(textOf).sort();
  const known = cached(mergesByModel, model.schemas, () => new Map());
  const merged = cached(known, keyword + keys.join(), () => ({ [keyword]: parts }));
  merges.add(merged);
  return merged;
}
