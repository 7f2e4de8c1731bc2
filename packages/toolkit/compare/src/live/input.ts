import { isRecord, type Operation, record } from "@codesec/model";
import type { Client } from "@codesec/runtime";

const timestamp = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/;

/**
 * The least input that a read needs, apart from its path, taken from the spec's examples. Nothing is made up, since
 * the refusal of a made-up value would look like drift.
 */
export function inputFor(
  { inputs }: Operation,
  client: Client,
): { input: Record<string, unknown>; lacks?: string } {
  const input: Record<string, unknown> = {};
  for (const { name, in: place, required, example, paging, fromClient } of inputs) {
    if (place === "path" || (paging && !required) || (fromClient && record(client)[name] !== undefined))
      continue;
    if (required && fromClient) return { input, lacks: `the client has no value for ${name}` };
    if (required && example === undefined)
      return { input, lacks: `the spec has no example of its required input ${name}` };
    // A report over no period could be refused, or come back with nothing in it to check.
    const value = required ? example : periodsIn(example);
    if (value !== undefined) input[name] = value;
  }
  return { input };
}

/** The periods in an example, each an object of two timestamps, moved so that they end now. */
function periodsIn(example: unknown): Record<string, unknown> | undefined {
  if (!isRecord(example)) return undefined;
  const entries = Object.entries(example);
  const times = entries.flatMap(([, value]) =>
    timestamp.test(String(value)) ? Date.parse(String(value)) : [],
  );
  if (entries.length === 2 && times.length === 2 && times.every(Number.isFinite)) {
    const shift = Date.now() - Math.max(...times);
    return Object.fromEntries(
      entries.map(([name], index) => [name, new Date((times[index] ?? 0) + shift).toISOString()]),
    );
  }
  const inner = entries.map(([name, value]) => [name, periodsIn(value)]).filter(([, period]) => period);
  return inner.length > 0 ? Object.fromEntries(inner) : undefined;
}
