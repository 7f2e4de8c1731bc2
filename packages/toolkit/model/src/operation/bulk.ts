import type { Bulk } from "@codesec/runtime";
import { type Json, list } from "../json.ts";
import { fieldAt, objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { Operation } from "../types/model.ts";
import type { NamedSchemas } from "../types/schema.ts";
import type { Complain } from "./skip.ts";

export const BULK_KEYS = ["filter", "modifiers", "errors", "filterOptional"];

/** Checks `x-bulk` against the operation. A name that matched nothing would be a guard that never acts. */
export function bulkOf(
  model: NamedSchemas,
  { inputs, body, successes }: Pick<Operation, "inputs" | "body" | "successes">,
  { written, complain }: { written: Json; complain: Complain },
): Bulk {
  const { filter, modifiers = [], errors, filterOptional = false } = written;
  for (const key of Object.keys(written).filter((name) => !BULK_KEYS.includes(name))) {
    complain(`has the unknown key ${key}; it takes ${BULK_KEYS.join(", ")}`);
  }
  if (typeof filterOptional !== "boolean") complain("needs true or false in filterOptional");
  if (!Array.isArray(modifiers)) complain("needs a list in modifiers");

  const input =
    body?.layout === "whole"
      ? undefined
      : inputs.find(({ name, in: place }) => name === filter && place === "body");
  const view = input && objectView(model, input.schema);
  if (!view) complain("needs filter to name an input that is an object in the body");
  for (const name of list(modifiers).filter((modifier) => view && !view.fields.has(String(modifier)))) {
    complain(`has the modifier "${name}", which is no field of ${filter}`);
  }

  const isList = successes.some(({ format, schema = {} }) => {
    const field =
      format === "json" &&
      typeof errors === "string" &&
      !errors.includes(".") &&
      errors &&
      fieldAt(model, schema, errors);
    return field && (typeOf(flatten(model, field)) ?? "array") === "array";
  });
  if (!isList) complain("needs errors to name a list at the top level of the reply");
  return written as unknown as Bulk;
}
