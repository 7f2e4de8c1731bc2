import { checkNames, type Fields, fieldOf, isAbsent, isObject, mapFields, refuse } from "../checks.ts";
import type { Encoding, Encodings } from "../definition.ts";

export const USE_EXTRA = " For a field that the spec lacks, use extraBody or extraQuery.";

/** Where in the input a value stands. */
export interface Place {
  /** What messages call it, such as `filter.names[0]`. */
  label: string;
  /** The path's values, which a `pathId` repeats. */
  path?: Fields;
  /** Unknown fields are refused: a server ignores those in a filter, and then matches everything. */
  strict?: boolean;
}

function expected(what: string, { label }: Place): never {
  refuse(`${label} must be ${what}.`);
}

/** A copy of a value in wire types. It refuses whatever JSON would silently change. */
export function encode(given: unknown, encoding: Encoding, place: Place): unknown {
  if (isAbsent(given) || encoding === "file") return given;
  const { toJSON } = given as Fields;
  const value =
    typeof toJSON === "function" ? (toJSON.call(given) ?? expected("a valid date", place)) : given;

  if (Array.isArray(encoding)) return encodeList(value, encoding[0], place);
  if (typeof encoding === "object") return encodeObject(value, encoding, place);
  switch (encoding) {
    case "any":
      return encodeAny(value, place);
    case "string":
    case "number":
    case "boolean":
      return typeof value === encoding && isJsonScalar(value) ? value : expected(`a ${encoding}`, place);
    default:
      return encodeId(value, encoding, place);
  }
}

function isJsonScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** With no encoding to follow, the value's own type decides. */
function encodeAny(value: unknown, place: Place): unknown {
  if (Array.isArray(value)) return encodeList(value, "any", place);
  if (typeof value === "object") return encodeObject(value, {}, { ...place, strict: false });
  return isJsonScalar(value) ? value : expected("a JSON value", place);
}

function encodeList(value: unknown, encoding: Encoding, place: Place): unknown[] {
  if (!Array.isArray(value)) expected("a list", place);
  return Array.from(value, (item, index) => {
    const label = `${place.label}[${index}]`;
    if (encoding !== "any" && isAbsent(item)) refuse(`${label} is missing.`);
    return encode(item, encoding, { ...place, label });
  });
}

/** A key that holds `undefined` stays, so that guards can tell it from one that was left out. */
function encodeObject(value: unknown, encodings: Encodings, place: Place): Fields {
  if (!isObject(value)) expected("a plain object", place);
  if (place.strict) checkNames(value, Object.keys(encodings), { label: place.label, advice: USE_EXTRA });
  const entries = Object.keys({ ...value, ...encodings }).flatMap((name) => {
    const given = fieldOf(value, name);
    const encoding = (fieldOf(encodings, name) ?? "any") as Encoding;
    const label = `${place.label}.${name}`;
    if (encoding === "pathId") return [[name, repeatPathId(given, `${place.path?.[name]}`, label)]];
    return name in value ? [[name, encode(given, encoding, { ...place, label })]] : [];
  });
  return Object.fromEntries(entries);
}

function repeatPathId(given: unknown, id: string, label: string): string {
  if (given !== undefined && `${given}` !== id) refuse(`${label} differs from the path's. Leave it out.`);
  return id;
}

function encodeId(value: unknown, encoding: Encoding, place: Place): unknown {
  if (typeof value !== "string" && !Number.isSafeInteger(value))
    expected("a string or a safe integer", place);
  if (encoding === "stringId") return `${value}`;
  const isDigits = /^-?\d+$/.test(`${value}`);
  // A cursor is the server's own, so it goes back whatever it looks like.
  if (!isDigits && encoding !== "integerCursor") expected("an integer id", place);
  return isDigits && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** Merges objects deeply. Anything else in `extra` replaces what is there, but `undefined` changes nothing. */
export function merge(base: unknown, extra: unknown): unknown {
  if (!isObject(base) || !isObject(extra)) return extra === undefined ? base : extra;
  return { ...base, ...mapFields(extra, (value, name) => merge(fieldOf(base, name), value)) };
}
