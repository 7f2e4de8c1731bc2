import type { Bound } from "./bounds.ts";

/** A schema in normal form. Schemas that are spelt differently but mean the same have equal shapes. */
export interface Shape {
  nullable: boolean;
  readOnly: boolean;
  writeOnly: boolean;
  /** As canonical JSON. */
  default?: string;
  /** Marked `x-id`. */
  isId: boolean;
  /** Marked `x-path-id`: the SDK fills it in from the path. */
  isPathId: boolean;
  assumed: string[];
  /** What a value may be, apart from null. Worked out on first use, which lets schemas recurse. */
  variants(): Variant[];
}

/** One branch of a shape, with one type and its `allOf` parts merged. */
export interface Variant {
  /** A JSON Schema type, or `any`. */
  type: string;
  /** Enum values, as canonical JSON. */
  values?: Set<string>;
  /** Whether `values` are the only ones allowed. */
  closed: boolean;
  format?: string;
  min?: Bound;
  max?: Bound;
  multipleOf?: number;
  /** Rules that a value either has or has not to meet, such as `pattern "^a"`. */
  restrictions: Set<string>;
  fields: Map<string, Field>;
  /** What lies inside apart from fields, by the step that leads there: `[]`, `[0]`, `.*` or `./pattern/`. */
  contents: Map<string, Shape>;
  assumed: string[];
}

export interface Field {
  shape: Shape;
  required: boolean;
  /** Only parts whose `required` is an assumption require it. */
  requiredByAssumption: boolean;
}

export type Direction = "request" | "reply";

export function travels({ shape }: Field, direction: Direction): boolean {
  return direction === "request" ? !shape.readOnly : !shape.writeOnly;
}

export function isFreeForm({ type, fields, contents }: Variant): boolean {
  return type === "any" || (type === "object" && fields.size === 0 && contents.size === 0);
}

export const anyVariant: Variant = {
  type: "any",
  closed: false,
  restrictions: new Set(),
  fields: new Map(),
  contents: new Map(),
  assumed: [],
};

/** Stands for `items` or `additionalProperties` where a schema leaves them out. */
export const anything: Shape = {
  nullable: true,
  readOnly: false,
  writeOnly: false,
  isId: false,
  isPathId: false,
  assumed: [],
  variants: () => [anyVariant],
};
