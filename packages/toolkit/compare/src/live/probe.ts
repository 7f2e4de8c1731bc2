import { definitionOf, type Model, type Operation, placeholdersIn, record } from "@codesec/model";
import { type Client, ConnectionError, operationFrom, TimeoutError, walkFrom } from "@codesec/runtime";
import { inputFor } from "./input.ts";
import type { Received } from "./response.ts";

/** A response as it arrived, the kind of error that came in its place, or why there was no call to make. */
export type Outcome = (Received & { accepted: boolean }) | { failure: string } | { skipped: string };

/** Makes one read call through the SDK's own code. `ids` are for its path's parameters, in order. */
export async function probe(
  model: Model,
  client: Client,
  operation: Operation,
  ids: string[],
): Promise<Outcome> {
  const { input, lacks } = inputFor(operation, client);
  if (lacks) return { skipped: lacks };
  for (const [index, wireName] of placeholdersIn(operation.path).entries()) {
    const key = operation.inputs.find((one) => one.in === "path" && one.wireName === wireName)?.name;
    input[key ?? wireName] = ids[index];
  }
  let last: Received | undefined;
  const listening = client.with({
    hooks: {
      onResponse({ status, body }) {
        last = { status, body };
      },
    },
  });
  const definition = definitionOf(model, operation);
  try {
    if (definition.pagination) {
      // Iterating checks more than a call does, and checks a last page after it has given it. One page is enough.
      for await (const { next } of walkFrom(definition, listening, { input, prefetch: false }))
        if (next !== undefined) break;
    } else await operationFrom(definition)(listening, input);
    return last ? { ...last, accepted: true } : { failure: "no response" };
  } catch (error) {
    // After a retry that got no response, `last` is of an earlier attempt.
    const isUnanswered = error instanceof ConnectionError || error instanceof TimeoutError;
    return last && !isUnanswered ? { ...last, accepted: false } : { failure: kindOf(error) };
  }
}

/** Never the message, which may quote the response, or a path with ids from one. */
function kindOf(error: unknown): string {
  const { name, cause } = record(error);
  const code = record(cause).code ?? record(record(cause).cause).code;
  return typeof code === "string" ? `${name}: ${code}` : String(name);
}
