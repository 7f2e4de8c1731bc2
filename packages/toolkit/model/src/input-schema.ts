import { defined, ifAny } from "./json.ts";
import { responseField } from "./operation/successes.ts";
import { objectView } from "./schema/fields.ts";
import { flatten } from "./schema/flatten.ts";
import { standalone } from "./schema/standalone.ts";
import { allowsNull, isId, isPathId, knownValues, typeOf } from "./schema/traits.ts";
import type { Model, Operation } from "./types/model.ts";
import type { Schema } from "./types/schema.ts";

/**
 * An operation's whole input as one JSON Schema that needs no model. It describes what callers give: an id is a string
 * or a number, and what the client or the server fills in is not asked for.
 */
export function inputSchemaOf(model: Model, { inputs, body }: Operation): Schema {
  const properties = inputs.map(({ name, in: place, schema, paging }): [string, Schema] => {
    const flat = flatten(model, schema);
    const takesEither =
      paging === "cursor" || (place === "path" && typeOf(flat) === "integer" && !knownValues(flat));
    return [name, takesEither ? { ...flat, $marks: { id: true } } : schema];
  });
  const schema: Schema = defined({
    type: "object",
    properties: Object.fromEntries(properties),
    required: ifAny(
      inputs.filter(({ required, fromClient }) => required && !fromClient).map(({ name }) => name),
    ),
    additionalProperties: body?.open ? undefined : false,
  });

  // A required name may be a field of another part of an `allOf`. One that is no field anywhere is a slip.
  const fieldNames = new Set<string>();
  standalone(model, schema, (copy) => {
    for (const name in copy.properties) fieldNames.add(name);
    return copy;
  });

  return standalone(model, schema, ({ $marks, xml, ...copy }, original) => {
    const flat = flatten(model, original);
    if (isId(flat)) {
      const type: Schema["type"] = allowsNull(flat) ? ["string", "integer", "null"] : ["string", "integer"];
      return defined({ type, description: flat.description, deprecated: flat.deprecated });
    }
    if (original === schema || !original.properties) return copy;
    const isFilledIn = (name: string): boolean => {
      const field = flatten(model, original.properties?.[name] ?? {});
      return Boolean(field.readOnly) || isPathId(field);
    };
    return defined({
      ...copy,
      properties: Object.fromEntries(
        Object.entries(copy.properties ?? {}).filter(([name]) => !isFilledIn(name)),
      ),
      required: copy.required?.filter(
        (name) => !isFilledIn(name) && (fieldNames.has(name) || objectView(model, flat)?.isOpen),
      ),
    });
  });
}

/** The schema of one item of a paged operation. */
export function itemSchemaOf(model: Model, { pagination, successes }: Operation): Schema | undefined {
  return pagination && (flatten(model, responseField(model, successes, pagination.items) ?? {}).items ?? {});
}
