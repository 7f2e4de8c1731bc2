// OpenAPI 3.0's and older drafts' spellings, and slips whose meaning is clear, as JSON Schema 2020-12.
import { type Json, put } from "../json.ts";
import { typesIn } from "../schema/traits.ts";
import type { Schema, SchemaType } from "../types/schema.ts";

/** Keywords that say nothing of which values are valid. */
export const ANNOTATIONS = new Set([
  ...["title", "description", "deprecated", "readOnly", "writeOnly", "default", "examples", "$marks"],
]);

const TYPES = new Set(["string", "number", "integer", "boolean", "array", "object", "null"]);

/** Changes `schema`, which holds the keywords of `node` that needed no thought. */
export function respell(schema: Schema, node: Json): void {
  if (node.type !== undefined) respellType(schema, node.type);
  if (node.example !== undefined) schema.examples = [node.example, ...(schema.examples ?? [])];
  if (node.exclusiveMinimum === true) makeExclusive(schema, "minimum", "exclusiveMinimum");
  if (node.exclusiveMaximum === true) makeExclusive(schema, "maximum", "exclusiveMaximum");
  if (schema.enum) respellEnum(schema, schema.enum);
}

function respellType(schema: Schema, written: unknown): void {
  if (TYPES.has(written as string)) {
    schema.type = written as SchemaType;
    return;
  }
  // In YAML an unquoted null in the list is the value, not the word.
  const names = [written].flat().map((name) => String(name).toLowerCase());
  if (names.length === 1 && names[0] === "file") {
    Object.assign(schema, { type: "string", format: "binary" });
  } else if (names.every((name) => TYPES.has(name))) {
    schema.type = (Array.isArray(written) ? names : names[0]) as Schema["type"];
  } else {
    schema["invalid:type"] = written;
  }
}

function makeExclusive(schema: Schema, from: string, to: string): void {
  if (schema[from] === undefined) return;
  schema[to] = schema[from];
  delete schema[from];
}

function respellEnum(schema: Schema, values: unknown[]): void {
  const types = typesIn(schema)?.filter((type) => type !== "null");
  const type = types?.length === 1 ? types[0] : undefined;
  if (type !== "array") {
    schema.enum = values.map((value) => asType(value, type));
  } else if (values.length > 0 && !values.some(Array.isArray)) {
    // No list equals one of these values, so they are its items'.
    delete schema.enum;
    schema.items = { ...schema.items };
    const listed = schema.items.enum;
    respellEnum(schema.items, values);
    if (listed) schema.items.enum = listed.filter((value) => schema.items?.enum?.includes(value));
  }
}

function asType(value: unknown, type: SchemaType | undefined): unknown {
  if (type === "string")
    return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  if (typeof value !== "string") return value;
  if (type === "boolean" && /^(true|false)$/.test(value)) return value === "true";
  return (type === "integer" || type === "number") && String(Number(value)) === value ? Number(value) : value;
}

/** What `nullable: true` is meant to say. A type list alone would leave `null` refused by the other parts. */
export function withNull(schema: Schema): Schema {
  const types = typesIn(schema);
  if (types && !schema.$ref && !schema.allOf && !schema.anyOf && !schema.oneOf) {
    return types.includes("null") ? schema : { ...schema, type: [...types, "null"] };
  }
  const outer: Schema = {};
  const inner: Schema = {};
  for (const [keyword, value] of Object.entries(schema))
    put(ANNOTATIONS.has(keyword) ? outer : inner, keyword, value);
  return Object.keys(inner).length > 0 ? { ...outer, anyOf: [inner, { type: "null" }] } : outer;
}
