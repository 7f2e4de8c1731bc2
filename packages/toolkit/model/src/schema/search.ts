import { leadsToGoal } from "../graph.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { subtypesOf, targetOf } from "./refs.ts";
import { subschemasOf } from "./subschemas.ts";

/** Makes a test of whether a schema is a goal or leads to one, by any keyword. It searches no schema twice. */
export function searchFor(
  isGoal: (schema: Schema) => boolean,
): (model: NamedSchemas, root: Schema) => boolean {
  const known = new WeakMap<Schema, boolean>();
  return (model, root) => {
    function partsOf(schema: Schema): Schema[] {
      if (known.has(schema)) return [];
      const targets = [schema, ...subtypesOf(schema)].map((each) => targetOf(model, each));
      return [...targets.filter((target) => target !== undefined), ...subschemasOf(schema)];
    }
    const found = leadsToGoal([root], partsOf, (schema) => known.get(schema) ?? isGoal(schema));
    for (const [schema, leads] of found) known.set(schema, leads);
    return known.get(root) === true;
  };
}
