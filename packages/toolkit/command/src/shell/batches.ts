import type { Operation } from "@codesec/model";
import { type Fields, isRecord, valueAt, withValue } from "../calls/values.ts";
import type { Flag } from "../reference/flags.ts";

/** The input of each call that it takes to send a piped list, within the operation's limits. None for an empty list. */
export function batchesOf(operation: Operation, input: Fields, { path, schema }: Flag): Fields[] {
  const ids = valueAt(input, path) as unknown[];
  const limit = operation.bulk?.limit;
  const perCall = limit ? Number(input[limit.input] ?? limit.default) : Infinity;
  const size = Math.max(1, Math.min(ids.length, schema.maxItems ?? Infinity, perCall));
  return Array.from(
    { length: Math.ceil(ids.length / size) },
    (_, at) => withValue(input, path, ids.slice(at * size, (at + 1) * size)) as Fields,
  );
}

/** The batches' responses as one, with lists joined and the count added up. Where that would lose a value, as a list. */
export function mergedResponses({ bulk }: Operation, responses: unknown[]): unknown {
  if (responses.length === 1 || responses.every((response) => response === undefined)) return responses[0];
  if (responses.every(Array.isArray)) return responses.flat();
  if (!responses.every(isRecord)) return responses;
  const merged = new Map<string, unknown>();
  for (const [name, value] of responses.flatMap(Object.entries)) {
    const earlier = merged.get(name);
    if (!merged.has(name)) merged.set(name, value);
    else if (Array.isArray(earlier) && Array.isArray(value)) merged.set(name, earlier.concat(value));
    else if (name === bulk?.limit?.count) merged.set(name, Number(earlier) + Number(value));
    else if (earlier !== value) return responses;
  }
  return Object.fromEntries(merged);
}
