import { flatten, knownValues, type Schema } from "@codesec/model";
import type { Context, Section } from "./emitter.ts";
import { docComment, literal } from "./source-text.ts";

/** The enums' values, for use at run time. An enum that has no name goes by its field, as `"Order.status"`. */
export function emitKnownValues({ model, names, layout }: Context): Section[] {
  const found = new Map<string, Set<unknown>>();
  function collect(name: string, schema: Schema): void {
    // What a `$ref` names is listed under its own name.
    const values = schema.$ref ? undefined : knownValues(schema);
    if (values) found.set(name, new Set([...(found.get(name) ?? []), ...values]));
    const { items, allOf = [], anyOf = [], oneOf = [], properties = {} } = schema;
    for (const part of [...(items ? [items] : []), ...allOf, ...anyOf, ...oneOf]) collect(name, part);
    for (const [key, field] of Object.entries(properties)) collect(`${name}.${key}`, field);
  }

  for (const [name, schema] of Object.entries(model.schemas)) {
    const flat = flatten(model, schema);
    collect(names.ofSchema(name), knownValues(flat) ? flat : schema);
  }
  for (const operation of model.operations) {
    const { inputs, body, successes } = operation;
    // The fields of a named body are listed under its name.
    for (const input of inputs.filter((each) => each.in !== "body" || !body?.schema.$ref))
      collect(`${names.ofOperation(operation, "Input")}.${input.name}`, input.schema);
    for (const { schema = {} } of successes) collect(names.ofOperation(operation, "Result"), schema);
  }

  const values = Object.fromEntries([...found].map(([name, listed]) => [name, [...listed]]));
  const comment = docComment(["The values that the document lists for each enum. A server may send others."]);
  const statements = [`${comment}export const knownValues = ${literal(values)} as const;`];
  return [{ file: layout.modules.types.file, statements }];
}
