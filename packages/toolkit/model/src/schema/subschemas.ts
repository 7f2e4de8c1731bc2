import { mapValues } from "../json.ts";
import type { Schema } from "../types/schema.ts";

/** JSON Schema's keywords that hold a schema, a list of schemas, and schemas by name. */
export const SUBSCHEMAS: Record<"one" | "list" | "named", string[]> = {
  one: [
    ...["items", "additionalItems", "contains", "unevaluatedItems", "contentSchema"],
    ...["not", "if", "then", "else", "additionalProperties", "unevaluatedProperties", "propertyNames"],
  ],
  list: ["allOf", "anyOf", "oneOf", "prefixItems"],
  named: ["properties", "patternProperties", "dependentSchemas"],
};

const HOLDS = new Map(Object.entries(SUBSCHEMAS).flatMap(([how, keys]) => keys.map((key) => [key, how])));

/** A copy in which each schema directly below is changed. It doesn't follow a `$ref`. */
export function mapSubschemas(schema: Schema, change: (below: Schema) => Schema): Schema {
  return mapValues(schema, (value, keyword) => {
    const how = typeof value === "object" && HOLDS.get(keyword);
    if (how === "one") return change(value as Schema);
    if (how === "list") return (value as Schema[]).map((below) => change(below));
    return how === "named" ? mapValues(value as Record<string, Schema>, (below) => change(below)) : value;
  });
}

/** The schemas directly below. It doesn't follow a `$ref`. */
export function subschemasOf(schema: Schema): Schema[] {
  return Object.entries(schema).flatMap(([keyword, value]) => {
    const how = typeof value === "object" && HOLDS.get(keyword);
    if (!how) return [];
    return how === "one" ? [value as Schema] : Object.values(value as Record<string, Schema>);
  });
}
