import { flatten, type Model, type Schema, typeOf } from "@codesec/model";
import { fieldsOf, schemaAt } from "./schemas.ts";

/** A field as the user spelt it, and the keys that lead to it. */
export interface Field {
  name: string;
  path: string[];
  /** The schema names no fields there, so only a reply can tell whether it is right. */
  isGuess?: boolean;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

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
    const known = [...new Set(fieldsOf(model, schema).map(([field]) => field))];
    throw new Error(
      `There is no field ${JSON.stringify(name)}. The fields are: ${known.join(", ") || "none"}.`,
    );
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
        ? `Neither the schema nor the reply has ${unseen.map(({ name }) => name).join(", ")}. Check the spelling.`
        : undefined,
  };
}

/** The value at a path. Through a list, it is the list of those values. */
export function valueAt(value: unknown, path: string[]): unknown {
  const [key, ...below] = path;
  if (key === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => valueAt(item, path));
  return isRecord(value) && Object.hasOwn(value, key) ? valueAt(value[key], below) : undefined;
}

/** The value with only these paths, in its own shape. */
export function pick(value: unknown, paths: string[][]): unknown {
  if (paths.some(({ length }) => length === 0)) return value;
  if (Array.isArray(value)) return value.map((item) => pick(item, paths));
  if (!isRecord(value)) return value;
  const keys = [...new Set(paths.map(([key = ""]) => key))].filter((key) => Object.hasOwn(value, key));
  const below = (key: string): string[][] =>
    paths.filter(([first]) => first === key).map((path) => path.slice(1));
  return Object.fromEntries(keys.map((key) => [key, pick(value[key], below(key))]));
}
