import {
  branchesOf,
  flatten,
  itemSchemaOf,
  knownValues,
  type Model,
  type Operation,
  objectView,
  type Schema,
  typeOf,
} from "@codesec/model";

/** Its items are read to the last page. A write is sent once, so its reply is one page. */
export function isWalked({ pagination, effect }: Operation): boolean {
  return pagination !== undefined && effect === "read";
}

/** The schema of what `fields` picks from: one item of a paged operation, or else the reply. */
export function recordSchemaOf(model: Model, operation: Operation): Schema {
  if (isWalked(operation)) return itemSchemaOf(model, operation) ?? {};
  return { anyOf: operation.successes.flatMap(({ schema }) => (schema ? [schema] : [])) };
}

/** The fields of an object, of a list's items, or of a union's branches. */
export function fieldsOf(model: Model, schema: Schema, seen = new Set<Schema>()): [string, Schema][] {
  const flat = flatten(model, schema);
  if (seen.has(flat)) return [];
  seen.add(flat);
  const view = objectView(model, flat);
  if (view) return [...view.fields];
  return (flat.items ? [flat.items] : (branchesOf(flat) ?? [])).flatMap((inner) =>
    fieldsOf(model, inner, seen),
  );
}

/** The schema that names lead to, through lists and unions. */
export function schemaAt(model: Model, schema: Schema, [name, ...below]: string[]): Schema | undefined {
  if (name === undefined) return schema;
  const matches = fieldsOf(model, schema).filter(([field]) => field === name);
  return matches.map(([, field]) => schemaAt(model, field, below)).find(Boolean);
}

/** A type in a word or two, such as `string[]`. */
export function typeNameOf(model: Model, schema: Schema): string {
  const nameOf = (flat: Schema): string =>
    objectView(model, flat) ? "object" : (typeOf(flat) ?? (knownValues(flat) ? "string" : "any"));
  const flat = flatten(model, schema);
  return flat.items ? `${nameOf(flatten(model, flat.items))}[]` : nameOf(flat);
}
