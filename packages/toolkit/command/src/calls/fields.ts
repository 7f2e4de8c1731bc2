import { flatten, type Model, type Operation, type Schema, typeOf } from "@codesec/model";
import { fieldsOf, isPaginated, listIn, recordSchemaOf, schemaAt } from "./schemas.ts";
import { type Field, noSuchField, valueAt } from "./values.ts";

/** Below an object that names no fields, any name may be right. */
function pathIn(model: Model, schema: Schema, dotted: string): string[] | undefined {
  const fields = fieldsOf(model, schema);
  if (fields.length === 0) {
    const flat = flatten(model, schema);
    const type = typeOf(flatten(model, flat.items ?? flat));
    return dotted !== "" && (type === undefined || type === "object") ? dotted.split(".") : undefined;
  }
  for (const [name, field] of fields) {
    if (name === dotted) return [name];
    const below = dotted.startsWith(`${name}.`) && pathIn(model, field, dotted.slice(name.length + 1));
    if (below) return [name, ...below];
  }
  return undefined;
}

export function hasFields(model: Model, schema: Schema, names: string[]): boolean {
  return names.every((name) => pathIn(model, schema, name));
}

/** A misspelt name is an error, since it would look like a field that is always empty. */
export function checkFields(model: Model, schema: Schema, names: string[]): Field[] {
  return names.map((name) => {
    const path = pathIn(model, schema, name);
    if (path) return { name, path, isGuess: !schemaAt(model, schema, path) };
    throw noSuchField(name, new Map(fieldsOf(model, schema)).keys());
  });
}

/** Follows records as they come, and tells of each guessed field that none of them had. */
export function guessWatch(fields: Field[] = []): {
  add(records: unknown[]): void;
  note(): string | undefined;
} {
  let unseen = fields.filter(({ isGuess }) => isGuess);
  let hasRecords = false;
  const isThere = (value: unknown): boolean =>
    Array.isArray(value) ? value.some(isThere) : value !== undefined;
  return {
    add(records) {
      hasRecords ||= records.length > 0;
      unseen = unseen.filter(({ path }) => !isThere(valueAt(records, path)));
    },
    note: () =>
      hasRecords && unseen.length > 0
        ? `Neither the schema nor the response has ${unseen.map(({ name }) => name).join(", ")}. Check the spelling.`
        : undefined,
  };
}

/** What a count goes by, and how to find the records in a response that is not paginated. */
export interface Counting {
  by: Field;
  recordsIn(response: unknown): unknown[];
}

export function countingOf(model: Model, operation: Operation, name: string): Counting {
  const whole = recordSchemaOf(model, operation);
  const list = isPaginated(operation) ? undefined : listIn(model, whole);
  const [by] = checkFields(model, list?.schema ?? whole, [name]) as [Field];
  function recordsIn(response: unknown): unknown[] {
    const records = list ? (valueAt(response, list.path) ?? []) : response;
    if (Array.isArray(records)) return records;
    throw new Error(`${operation.name} gave no list to count.`);
  }
  return { by, recordsIn };
}
