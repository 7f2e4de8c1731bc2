import { ifAny, put } from "../json.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { nameOf, stepFor, targetOf } from "./refs.ts";
import { mapSubschemas } from "./subschemas.ts";

/**
 * A copy that needs no model, for a validator: the schemas that it reaches are its `$defs`.
 * `adapt` is given each schema in it, innermost first, with the original.
 */
export function standalone(
  model: NamedSchemas,
  schema: Schema,
  adapt: (copy: Schema, original: Schema) => Schema = (copy) => copy,
): Schema {
  const reached = new Map<string, Schema>();
  function copyOf(original: Schema): Schema {
    // Its mapping would point outside the copy, and it has no bearing on what is valid.
    const { discriminator, ...copy } = mapSubschemas(original, copyOf);
    const name = nameOf(original);
    if (name !== undefined) {
      reached.set(name, targetOf(model, original) ?? {});
      copy.$ref = `#/$defs/${stepFor(name)}`;
    }
    return adapt(copy, original);
  }
  const root = copyOf(schema);
  const $defs: Record<string, Schema> = {};
  for (const [name, target] of reached) put($defs, name, copyOf(target));
  return ifAny($defs) ? { ...root, $defs } : root;
}
