import type { Client } from "@codesec/client";
import { type Json, record } from "../json.ts";
import { type Operation, shapeFor } from "../model/operation.ts";
import type { Field, Shape } from "../model/shape.ts";

/** A reply as it arrived, or the kind of error that came in its place. */
export type Outcome = { status: number; body: unknown } | { failure: string };

/** Makes one read call, with the least input that the operation needs. */
export async function probe(
  client: Client,
  operation: Operation,
  ids: Record<string, string>,
): Promise<Outcome> {
  const path = operation.path.replace(/\{([^}]*)\}/g, (_, name: string) =>
    encodeURIComponent(ids[name] ?? ""),
  );
  let last: Outcome | undefined;
  const listening = client.with({
    hooks: {
      onRequest() {
        last = undefined;
      },
      onResponse({ status, body }) {
        last = { status, body };
      },
    },
  });
  try {
    await listening.raw(operation.method, path, { body: bodyFor(operation, ids), effect: "read" });
  } catch (error) {
    last ??= { failure: kindOf(error) };
  }
  return last ?? { failure: "no reply" };
}

/** Never the message, which may quote the reply, or a path with ids from one. */
function kindOf(error: unknown): string {
  const { name, cause } = record(error);
  const code = record(cause).code ?? record(record(cause).cause).code;
  return typeof code === "string" ? `${name}: ${code}` : String(name);
}

const fieldsOf = (shape: Shape | undefined): Map<string, Field> => shape?.variants()[0]?.fields ?? new Map();

function bodyFor({ body }: Operation, ids: Record<string, string>): Json | undefined {
  if (!body) return undefined;
  const input: Json = {};
  for (const [name, { shape }] of fieldsOf(shapeFor(body, "application/json"))) {
    const id = shape.isPathId ? ids[name] : undefined;
    if (id !== undefined) input[name] = shape.variants()[0]?.type === "integer" ? Number(id) : id;
    // A report over no period could be refused, or come back with nothing in it to check.
    if (fieldsOf(shape).has("timePeriod")) input[name] = { timePeriod: lastMonth() };
  }
  return input;
}

function lastMonth(): Json {
  const now = Date.now();
  return { since: new Date(now - 30 * 86_400_000).toISOString(), until: new Date(now).toISOString() };
}
