import { checkNames, type Fields, isObject, refuse } from "../checks.ts";

/** `pathId` repeats the path parameter of its name. A string cursor is encoded as a `stringId` is. */
type Scalar = "string" | "number" | "boolean" | "stringId" | "integerId" | "integerCursor" | "pathId" | "any";

/** How a value goes on the wire: as a scalar, a list, or an object with these fields. */
export type Shape = Scalar | [Shape] | Shapes;
export interface Shapes {
  [field: string]: Shape;
}

export const USE_EXTRA = " For a field that the spec lacks, use extraBody or extraQuery.";

/**
 * A copy of `value` in wire types. It refuses whatever JSON would silently change, and, where `strict`,
 * unknown fields: a server ignores those in a filter, and then matches everything.
 */
export function encode(
  where: string,
  given: unknown,
  shape: Shape = "any",
  path: Fields = {},
  strict?: boolean,
): unknown {
  if (shape === "pathId") {
    const id = `${path[where.split(".").pop() as string]}`;
    return given === undefined || `${given}` === id
      ? id
      : refuse(`${where} differs from the path's. Leave it out.`);
  }
  if (given === undefined || given === null) return given;
  const expected = (what: string): never => refuse(`${where} must be ${what}.`);
  const dated = given as { toJSON?(): unknown };
  const value = typeof dated.toJSON === "function" ? (dated.toJSON() ?? expected("a valid date")) : given;
  // With no shape to follow, the value's own decides.
  const isFree = shape === "any";
  const guide = isFree ? value : shape;

  if (Array.isArray(guide)) {
    if (!Array.isArray(value)) return expected("a list");
    return Array.from(value, (item, index) => {
      const at = `${where}[${index}]`;
      if (!isFree && (item === undefined || item === null)) refuse(`${at} is missing.`);
      return encode(at, item, isFree ? shape : (shape as [Shape])[0], path, strict);
    });
  }
  if (typeof guide === "object") {
    if (!isObject(value)) return expected("a plain object");
    const shapes: Shapes = { __proto__: null as never, ...(isFree ? {} : (shape as Shapes)) };
    if (strict && !isFree) checkNames(where, value, Object.keys(shapes), USE_EXTRA);
    const names = Object.keys({ ...value, ...shapes });
    return Object.fromEntries(
      names.map((name) => [name, encode(`${where}.${name}`, value[name], shapes[name], path, strict)]),
    );
  }
  if (/Id|Cursor/.test(shape as string)) {
    if (typeof value !== "string" && !Number.isSafeInteger(value)) expected("a string or a safe integer");
    if (shape === "stringId") return `${value}`;
    // A cursor is the server's own, so it goes back whatever it looks like.
    if (!/^-?\d+$/.test(`${value}`)) return shape === "integerId" ? expected("an integer id") : value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }
  const type = typeof value;
  const fits = isFree ? /^(string|number|boolean)$/.test(type) : type === shape;
  return fits && (type !== "number" || Number.isFinite(value))
    ? value
    : expected(isFree ? "a JSON value" : `a ${shape}`);
}

/** Merges objects deeply. Anything else in `extra` replaces what is there, but `undefined` changes nothing. */
export function merge(base: unknown, extra: unknown): unknown {
  if (!isObject(base) || !isObject(extra)) return extra === undefined ? base : extra;
  return {
    ...base,
    ...Object.fromEntries(Object.keys(extra).map((name) => [name, merge(base[name], extra[name])])),
  };
}
