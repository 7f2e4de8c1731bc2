import { isDeepStrictEqual } from "node:util";
import { messageOf, record, type Schema } from "@codesec/model";
import { applyPatch, type Patch } from "rfc6902";
import type { Values } from "../answers/values.ts";
import type { Call } from "../call/read-call.ts";
import { Refusal } from "../http/refusal.ts";

/** Many APIs send one as plain JSON, so it is known by its steps and not by its media type. */
export const isJsonPatch = ({ operation, body }: Call): boolean =>
  operation.method === "PATCH" && Array.isArray(body) && body.every((step) => "op" in record(step));

/** The fields that a JSON Patch changes in `data`. One that it removes is `undefined`. */
export function patchedFields(
  values: Values,
  { body }: Call,
  { schema, data }: { schema: Schema; data: unknown },
): Record<string, unknown> {
  const [before, after] = [record(data), structuredClone(record(data))];
  try {
    const failure = applyPatch(after, body as Patch).find(Boolean);
    if (failure) throw failure;
  } catch (error) {
    throw new Refusal(400, `The patch can't be applied: ${messageOf(error)}`);
  }
  if (values.fits(schema, data) && !values.fits(schema, after))
    throw new Refusal(400, "The patch would leave a record that breaks its schema");
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => !isDeepStrictEqual(before[name], after[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, after[name]]));
}
