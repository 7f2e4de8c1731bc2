import type { Wait } from "@codesec/runtime";
import { type Json, list } from "../json.ts";
import { fieldAt } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { knownValues } from "../schema/traits.ts";
import type { Operation } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import type { Complain } from "./skip.ts";

export const WAIT_KEYS = ["status", "done", "failed", "message"];

/** Checks `x-wait` against the operation. With a name or a value that matched nothing, a wait would never end. */
export function waitOf(
  model: NamedSchemas,
  { successes, effect }: Pick<Operation, "successes" | "effect">,
  { written, complain }: { written: Json; complain: Complain },
): Wait {
  for (const key of Object.keys(written).filter((name) => !WAIT_KEYS.includes(name))) {
    complain(`has the unknown key ${key}; it takes ${WAIT_KEYS.join(", ")}`);
  }
  if (effect !== "read")
    complain("needs a read, since the call is repeated. If it only reads, add x-effect: read");

  function fieldNamedBy(key: string): Schema | undefined {
    const name = written[key];
    const fields = successes.map(
      ({ schema }) => schema && typeof name === "string" && fieldAt(model, schema, name),
    );
    const field = fields.find(Boolean);
    if (!field) complain(`needs ${key} to name a field of the response`);
    return field ? flatten(model, field) : undefined;
  }

  const status = fieldNamedBy("status");
  if (written.message !== undefined) fieldNamedBy("message");
  const known = status && knownValues(status);
  const { done, failed = [] } = written;
  if (!list(done).length) complain("needs a list of values in done");
  if (!Array.isArray(failed)) complain("needs a list of values in failed");
  for (const value of [...list(done), ...list(failed)]) {
    // An open enum may have values that it doesn't list.
    if (typeof value === "object" || (status?.enum && !known?.includes(value))) {
      complain(`has the value ${JSON.stringify(value)}, which ${written.status} can't have`);
    }
  }
  return written as unknown as Wait;
}
