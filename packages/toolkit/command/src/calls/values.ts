// Reading parts of JSON values. It needs no model, so it is quick to load.
export type Fields = Record<string, unknown>;

/** A field as the user spelt it, and the keys that lead to it. */
export interface Field {
  name: string;
  path: string[];
  /** The schema names no fields there, so only a response can tell whether it is right. */
  isGuess?: boolean;
}

export function noSuchField(name: string, known: Iterable<string>): Error {
  return new Error(
    `There is no field ${JSON.stringify(name)}. The fields are: ${[...known].join(", ") || "none"}.`,
  );
}

/** A JSON object, and so no list, bytes, file or stream. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** The value at a path. Through a list, it is the list of those values. */
export function valueAt(value: unknown, path: string[]): unknown {
  const [key, ...below] = path;
  if (key === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => valueAt(item, path));
  return isRecord(value) && Object.hasOwn(value, key) ? valueAt(value[key], below) : undefined;
}

/** The value that a document names, where a dot may be a step or a part of a key. */
export function valueNamed(value: unknown, name: string): unknown {
  return valueAt(value, [name]) ?? valueAt(value, name.split("."));
}

/** The value with only these paths, in its own shape. */
function pick(value: unknown, paths: string[][]): unknown {
  if (paths.some(({ length }) => length === 0)) return value;
  if (Array.isArray(value)) return value.map((item) => pick(item, paths));
  if (!isRecord(value)) return value;
  const keys = [...new Set(paths.map(([key = ""]) => key))].filter((key) => Object.hasOwn(value, key));
  const below = (key: string): string[][] =>
    paths.filter(([first]) => first === key).map((path) => path.slice(1));
  return Object.fromEntries(keys.map((key) => [key, pick(value[key], below(key))]));
}

export function picked(value: unknown, fields: Field[] | undefined): unknown {
  const paths = fields?.map(({ path }) => path);
  return paths ? pick(value, paths) : value;
}

/** A copy of `holder` with a value at a path. An object is laid over the one that is there. */
export function withValue(holder: unknown, path: string[], value: unknown): unknown {
  const [key, ...below] = path;
  if (key === undefined) {
    if (!isRecord(holder) || !isRecord(value)) return value;
    // Field by field, since a filter that lost a part would select more.
    return Object.entries(value).reduce<unknown>((all, [name, item]) => withValue(all, [name], item), holder);
  }
  const fields = isRecord(holder) ? holder : {};
  return { ...fields, [key]: withValue(Object.hasOwn(fields, key) ? fields[key] : undefined, below, value) };
}
