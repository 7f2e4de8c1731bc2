import { jsonSchemaOf } from "../operation/successes.ts";
import { fieldsOf } from "../schema/fields.ts";
import type { Model, Operation } from "../types/model.ts";

/** No client means to set one of these, so nothing is lost if it stays out of a request. */
const SET_BY_SERVER = /^(id|uuid|(created|updated|modified)(_?(at|on|by))?|(create|update)_?time)$/i;

/**
 * A record's id and timestamps, where its read gives them and its PUT or PATCH doesn't take them. Frameworks write
 * two schemas in place of `readOnly`, and such a record could not be sent back as it came.
 */
export function serverFieldsOf(model: Model, { method, path, inputs, body }: Operation): string[] {
  if (!/^(PUT|PATCH)$/.test(method) || !path.endsWith("}") || body?.layout !== "fields" || body.open)
    return [];
  const read = model.operations.find((other) => other.method === "GET" && other.path === path);
  const taken = [...inputs.map(({ name }) => name), ...fieldsOf(model, body.schema).keys()];
  const given = [...fieldsOf(model, read && jsonSchemaOf(read)).keys()];
  return given.filter((name) => SET_BY_SERVER.test(name) && !taken.includes(name));
}
