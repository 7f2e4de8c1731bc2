import type { Value } from "../findings/value.ts";
import type { Bound } from "./bounds.ts";

/** A schema in normal form. Schemas that are spelt differently but mean the same have equal shapes. */
export interface Shape {
  /** Its type, or a branch, names null. */
  nullable: boolean;
  /** Null passes every keyword. It doesn't where the type names null and the enum leaves it out. */
  admitsNull: boolean;
  /** Whether its own enum lists null, whatever its type says. Undefined if it has none. */
  listsNull?: boolean;
  readOnly: boolean;
  writeOnly: boolean;
  /** As canonical JSON. */
  default?: string;
  /** An id, which may be a string or a number. */
  isId: boolean;
  /** The SDK fills it in from the path. */
  isPathId: boolean;
  assumed: string[];
  /** What a value may be, apart from null. Worked out on first use, which lets schemas recurse. */
  variants(): Variant[];
  composition(): Composition;
}

/** What a shape's unions say beyond the list of its variants. */
export interface Composition {
  oneOfs: OneOf[];
  /** By the name of the field that tells subtypes apart, and then by its value. */
  discriminators: Map<string, Map<string, Shape>>;
  unjudged: Unjudged;
}

export interface OneOf {
  branches: Shape[];
  /** It is no branch of another union, so a value that it refuses is refused. */
  outermost: boolean;
  /** The other branches of the unions that it is in, which may accept what it refuses. */
  beside(): Variant[];
}

/** What the normal form can't express, by its aspect and any name, as in `keyword xml`. A change has no verdict. */
export type Unjudged = ReadonlyMap<string, Value | undefined>;

/** One branch of a shape, with one type and its `allOf` parts merged. */
export interface Variant {
  /** A JSON Schema type, or `any`. */
  type: string;
  /** Enum values, as canonical JSON. */
  values?: Set<string>;
  /** Whether `values` are the only ones allowed. */
  closed: boolean;
  /** One `enum` lists several strings or numbers, so a generated SDK expects others in a response. */
  mayGrow?: boolean;
  format?: string;
  min?: Bound;
  max?: Bound;
  multipleOf?: number;
  /** A default that only this branch states. */
  default?: string;
  /** By their keyword and text. */
  restrictions: ReadonlyMap<string, Restriction>;
  fields: ReadonlyMap<string, Field>;
  /** It says outright that it takes fields that it doesn't list. */
  takesOthers?: boolean;
  /** Includes names that match no field. */
  required: readonly string[];
  /** What lies inside apart from fields, by the step that leads there: `[]`, `[0]`, `.*`, `./pattern/` or `(content)`. */
  contents: ReadonlyMap<string, Shape>;
  unjudged: Unjudged;
  assumed: string[];
}

/** A rule with no order of strictness, so that it can only be added or removed. */
export interface Restriction {
  keyword: string;
  /** What tells it from others of its keyword: a pattern, a format, or a condition's digest. */
  text?: string;
  /** Such as `not`. It is compared only for sameness. */
  isCondition?: boolean;
  value?: unknown;
}

export interface Field {
  shape: Shape;
  required: boolean;
  /** Only parts whose `required` is an assumption require it. */
  requiredByAssumption: boolean;
  /** A digest of the other rules that apply to it: a matching pattern, or the `additionalProperties` of a part that doesn't list it. */
  outerRules?: string;
}

/** A request goes from the user's program to the server. A webhook's payload travels as a response does. */
export type Direction = "request" | "response";

/** Most variants have no fields, contents or restrictions, and a large document has many. */
export const none: ReadonlyMap<never, never> = new Map<never, never>();

export const uncomposed: Composition = { oneOfs: [], discriminators: new Map(), unjudged: none };

export function travels({ shape }: Field, direction: Direction): boolean {
  return direction === "request" ? !shape.readOnly : !shape.writeOnly;
}

export const isAny = ({ type }: Variant): boolean => type === "any";

export const isSealed = ({ restrictions }: Variant): boolean =>
  restrictions.has("additionalProperties false");

export function isFreeForm({ type, fields, contents }: Variant): boolean {
  return type === "any" || (type === "object" && fields.size === 0 && contents.size === 0);
}

/** What a variant asks of a value by itself, apart from its enum. */
export function ownRules({ type, format, min, max, multipleOf, restrictions, unjudged }: Variant): unknown[] {
  return [type, format, min, max, multipleOf, [...restrictions.keys()].sort(), [...unjudged]];
}

/** What a list takes at this index. */
export const itemAt = ({ contents }: Variant, index: number): Shape | undefined =>
  contents.get(`[${index}]`) ?? contents.get("[]");

/** The values of a shape that is one closed enum, as a tag such as `kind` is. */
export function closedValues(shape: Shape | undefined): Set<string> | undefined {
  const variants = shape?.variants();
  return variants?.length === 1 && variants[0]?.closed ? variants[0].values : undefined;
}

export const anyVariant: Variant = {
  type: "any",
  closed: false,
  restrictions: none,
  fields: none,
  required: [],
  contents: none,
  unjudged: none,
  assumed: [],
};

/** Stands for `items` or `additionalProperties` where a schema leaves them out. */
export const anything: Shape = {
  nullable: true,
  admitsNull: true,
  readOnly: false,
  writeOnly: false,
  isId: false,
  isPathId: false,
  assumed: [],
  variants: () => [anyVariant],
  composition: () => uncomposed,
};
