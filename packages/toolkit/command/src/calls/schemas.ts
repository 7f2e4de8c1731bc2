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
  visitSchema,
} from "@codesec/model";
import type { Field } from "./values.ts";

/** Its items are read to the last page. A write is sent once, so its response is one page. */
export function isPaginated({ pagination, effect }: Operation): boolean {
  return pagination !== undefined && effect === "read";
}

/** The schema of what `fields` picks from: one item of a paginated operation, or else the response. */
export function recordSchemaOf(model: Model, operation: Operation): Schema {
  if (isPaginated(operation)) return itemSchemaOf(model, operation) ?? {};
  return { anyOf: operation.successes.flatMap(({ schema }) => (schema ? [schema] : [])) };
}

/** The fields of an object, of a list's items, or of a union's branches. */
export function fieldsOf(model: Model, schema: Schema): [string, Schema][] {
  return visitSchema<[string, Schema][]>(model, schema, {
    recursion: () => [],
    object: (_node, { fields }) => [...fields],
    array: ({ below }, items) => below("[]", items),
    other: ({ flat, below }) => (branchesOf(flat) ?? []).flatMap((branch) => below("|", branch)),
  });
}

/** Deeper objects are one column each, since the schemas of a large API lead on and on. */
const DEEPEST_COLUMN = 3;

/** A record's fields, with those of each nested object in its place. */
export function columnsOf(model: Model, schema: Schema): Field[] {
  const paths = fieldsOf(model, schema).flatMap(([name, field]) =>
    visitSchema<string[][]>(model, field, {
      enter: ({ steps, isRecursive }) =>
        isRecursive || steps.length + 1 >= DEEPEST_COLUMN ? [steps] : undefined,
      object: ({ steps, below }, { fields }) =>
        fields.size > 0 ? [...fields].flatMap(([key, inner]) => below(key, inner)) : [steps],
      other: ({ steps }) => [steps],
    }).map((steps) => [name, ...steps]),
  );
  return [...new Map(paths.map((path) => [path.join("."), path]))].map(([name, path]) => ({ name, path }));
}

/** The one list of records in a response that is not paginated, as the keys that lead to it. */
export function listIn(model: Model, response: Schema): { path: string[]; schema: Schema } | undefined {
  const isList = (schema: Schema): boolean => typeOf(flatten(model, schema)) === "array";
  if ((response.anyOf ?? [response]).some(isList)) return { path: [], schema: response };
  const [only, another] = fieldsOf(model, response).filter(([, field]) => isList(field));
  return only && !another ? { path: [only[0]], schema: only[1] } : undefined;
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

/** Whether it answers with a stream of events. */
export function streamsOf({ successes }: Operation): "always" | "sometimes" | "never" {
  const bodies = successes.filter(({ format }) => format !== "none");
  if (!bodies.some(({ format }) => format === "stream")) return "never";
  return bodies.every(({ format }) => format === "stream") ? "always" : "sometimes";
}

/** Where an operation can also answer with one body, the caller has to ask for the stream. */
export function wantsEvents(operation: Operation, flags: { events?: boolean }): boolean {
  return flags.events === true || streamsOf(operation) === "always";
}
