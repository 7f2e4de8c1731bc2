import { checkNames, type Fields, fieldOf, isAbsent, isObject, mapFields, refuse } from "../checks.ts";
import type { Encoding, Encodings } from "../definition.ts";

export const USE_EXTRA = " For a field that the spec lacks, use extraBody or extraQuery.";

const SCALARS: unknown[] = ["string", "number", "boolean"];

/** Where in the input a value stands. */
export interface Place {
  /** What messages call it, such as `filter.names[0]`. */
  label: string;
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

  // With no encoding to follow, the value's own type decides.
  const isAny = encoding === "any";
  const shape = isAny ? value : encoding;
  if (Array.isArray(shape)) return encodeList(value, isAny ? encoding : shape[0], place);
  if (typeof shape === "object") {
    return isAny
      ? encodeObject(value, {}, { label: place.label })
      : encodeObject(value, shape as Encodings, place);
  }
  if (!isAny && !SCALARS.includes(encoding)) return encodeId(value, encoding, place);
  const type = typeof value;
  const fits =
    (isAny ? SCALARS.includes(type) : type === encoding) && (type !== "number" || Number.isFinite(value));
  return fits ? value : expected(`a ${isAny ? "JSON value" : encoding}`, place);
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
  // A known field may be a getter of a class, which `Object.keys` leaves out.
  const names = Object.keys({ ...value, ...encodings }).filter((name) => name in value);
  return Object.fromEntries(
    names.map((name) => {
      const encoding = (fieldOf(encodings, name) ?? "any") as Encoding;
      return [name, encode(fieldOf(value, name), encoding, { ...place, label: `${place.label}.${name}` })];
    }),
  );
}

function encodeId(value: unknown, encoding: Encoding, place: Place): unknown {
  // A cursor may be a time with a fraction.
  if (encoding === "integerCursor" && /^\d+\.\d+$/.test(`${value}`)) return value;
  if (typeof value !== "string" && !Number.isSafeInteger(value))
    expected("a string or a safe integer", place);
  if (encoding === "stringId" || encoding === "pathId") return `${value}`;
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
