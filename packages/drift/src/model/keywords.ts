import type { Json } from "../json.ts";

/** Keywords that are compared only for sameness, since what a change to one allows cannot be worked out. */
export const conditions = [
  ...["not", "if", "then", "else", "contains", "minContains", "maxContains", "propertyNames"],
  ...["dependentRequired", "dependentSchemas"],
];

/** The keywords that apply to one type only, and so imply it where `type` is left out. */
export const keywordsOfType = {
  object: ["properties", "additionalProperties", "patternProperties", "minProperties", "maxProperties"],
  array: ["items", "prefixItems", "minItems", "maxItems", "uniqueItems"],
  string: ["minLength", "maxLength", "pattern"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
};

/** Every keyword that the normal form reads. A schema with none of them adds nothing to its parts. */
export const meaningful = new Set([
  ...["type", "enum", "const", "format", "required", "default", "readOnly", "writeOnly"],
  ...["unevaluatedProperties", "x-assumption", "x-id", "x-path-id"],
  ...conditions,
  ...Object.values(keywordsOfType).flat(),
]);

export function typesIn({ type }: Json): string[] | undefined {
  // In YAML an unquoted null in the list is the value, not the word.
  return type === undefined
    ? undefined
    : (Array.isArray(type) ? type : [type]).map((name) => String(name).toLowerCase());
}

export function valuesIn(node: Json): unknown[] | undefined {
  if (node.const !== undefined) return [node.const];
  return Array.isArray(node.enum) ? node.enum : undefined;
}

export function typeOfValue(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

export const fitsType = (type: string, wider: string): boolean =>
  type === wider || (type === "integer" && wider === "number");
