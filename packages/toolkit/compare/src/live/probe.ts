import { record } from "@codesec/model";
import { type Client, type Definition, operationFrom } from "@codesec/runtime";

/** A response as it arrived, or the kind of error that came in its place. */
export type Outcome = { status: number; body: unknown } | { failure: string };

/** Makes one read call, as the SDK's function does. */
export async function probe(
  client: Client,
  definition: Definition,
  input: Record<string, unknown>,
): Promise<Outcome> {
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
    await operationFrom(definition)(listening, input);
  } catch (error) {
    last ??= { failure: kindOf(error) };
  }
  return last ?? { failure: "no response" };
}

/** Never the message, which may quote the response, or a path with ids from one. */
function kindOf(error: unknown): string {
  const { name, cause } = record(error);
  const code = record(cause).code ?? record(record(cause).cause).code;
  return typeof code === "string" ? `${name}: ${code}` : String(name);
}
