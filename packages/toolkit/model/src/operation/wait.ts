import type { Wait } from "@codesec/runtime";
import { list } from "../json.ts";
import { flatten } from "../schema/flatten.ts";
import { knownValues } from "../schema/traits.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { type Call, type Entry, extensionOn } from "./entry.ts";
import { responseField } from "./successes.ts";

/** Checks `x-wait` against the operation. With a name or a value that matched nothing, a wait would never end. */
export function waitOf(model: NamedSchemas, entry: Entry, { successes }: Call): Wait | undefined {
  const stated = extensionOn(entry, "x-wait", ["status", "done", "failed", "message"]);
  if (!stated) return undefined;
  const { written, complain } = stated;
  if (entry.route.effect !== "read")
    complain("needs a read, since the call is repeated. If it only reads, add x-effect: read");

  function fieldNamedBy(key: string): Schema | undefined {
    const name = written[key];
    const field = typeof name === "string" && responseField(model, successes, name);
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
