// Questions about a schema that `flatten` gave.
import type { Schema, SchemaType } from "../types/schema.ts";

export function typesIn({ type }: Schema): SchemaType[] | undefined {
  return typeof type === "string" ? [type] : type;
}

export function typeOfValue(value: unknown): SchemaType {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : (typeof value as SchemaType);
}

function impliedTypes(schema: Schema): SchemaType[] {
  const values = knownValues(schema);
  if (values) return [...new Set(values.map(typeOfValue))];
  if (schema.properties || schema.additionalProperties || schema.patternProperties) return ["object"];
  return schema.items || schema.prefixItems ? ["array"] : [];
}

/** Its one type, stated or implied, leaving `null` aside. */
export function typeOf(schema: Schema): SchemaType | undefined {
  if (typeof schema.type === "string") return schema.type === "null" ? undefined : schema.type;
  const types = (typesIn(schema) ?? impliedTypes(schema)).filter((type) => type !== "null");
  if (types.length === 2 && types.includes("integer") && types.includes("number")) return "number";
  return types.length === 1 ? types[0] : undefined;
}

/** It takes `null` and nothing else. */
export function isNull(schema: Schema): boolean {
  const types = typesIn(schema) ?? knownValues(schema)?.map(typeOfValue);
  return types !== undefined && types.length > 0 && types.every((type) => type === "null");
}

/** It names `null` among its values. One that says nothing, such as `{}`, does not. */
export function allowsNull(schema: Schema): boolean {
  const stated = typesIn(schema)?.includes("null") ?? knownValues(schema)?.includes(null);
  return stated ?? (schema.anyOf ?? schema.oneOf)?.some(allowsNull) ?? false;
}

/** The branches of its union, which are not flattened. An open enum has none. */
export function branchesOf(schema: Schema): Schema[] | undefined {
  return isOpenEnum(schema) ? undefined : (schema.anyOf ?? schema.oneOf);
}

/** Some known strings, or any other. */
export function isOpenEnum({ anyOf }: Schema): boolean {
  return (
    anyOf?.length === 2 &&
    anyOf.every(({ type }) => type === "string") &&
    anyOf.filter((branch) => branch.enum).length === 1
  );
}

/** The listed values of an enum, open or closed, or of a `const`. */
export function knownValues(schema: Schema): unknown[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return isOpenEnum(schema) ? schema.anyOf?.flatMap((branch) => branch.enum ?? []) : schema.enum;
}

/** A caller may give it as a string or as a number. */
export function isId(schema: Schema): boolean {
  const type = typeOf(schema);
  const isMarked = Boolean(schema.$marks?.id || schema.$marks?.pathId);
  if (isMarked) return type === "string" || type === "integer" || type === "number" || type === undefined;
  return type === "integer" && /^u?int64$/.test(schema.format ?? "") && !knownValues(schema);
}

/** The SDK fills it in from the path parameter of its name. */
export function isPathId(schema: Schema): boolean {
  return schema.$marks?.pathId === true;
}

/** Bytes, where it is a whole body or a part of a multipart one. Anywhere else it is a string. */
export function isFile(schema: Schema): boolean {
  if ((typeOf(schema) ?? "string") !== "string") return false;
  if (schema.format === "binary") return true;
  return schema.contentMediaType !== undefined && schema.contentEncoding === undefined;
}
