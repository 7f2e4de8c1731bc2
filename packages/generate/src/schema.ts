import { type Document, resolve, type Schema } from "./document.ts";

/** Resolves a schema and folds its `allOf` parts into it. */
export function flatten(document: Document, schema: Schema): Schema {
  const { allOf, ...own } = resolve(document, schema);
  if (!allOf) return own;
  const parts = [...allOf.map((part) => flatten(document, part)), own];
  const fields = parts.flatMap(({ properties = {} }) => Object.entries(properties));
  return Object.assign({}, ...parts, {
    properties: fields.length ? Object.fromEntries(fields) : undefined,
    required: parts.flatMap(({ required = [] }) => required),
  });
}

/** The one type of a flattened schema, leaving `null` aside. */
export function typeOf(schema: Schema): string | undefined {
  if (knownValues(schema)?.every((value) => typeof value === "string")) return "string";
  const types = [schema.type ?? (schema.properties ? "object" : [])].flat().filter((type) => type !== "null");
  return types.length === 1 ? types[0] : undefined;
}

export function isOpenEnum({ anyOf }: Schema): boolean {
  return (
    anyOf?.length === 2 &&
    anyOf.every(({ type }) => type === "string") &&
    anyOf.filter((branch) => branch.enum).length === 1
  );
}

/** The listed values of an enum, open or closed. */
export function knownValues(schema: Schema): unknown[] | undefined {
  return isOpenEnum(schema) ? schema.anyOf?.flatMap((branch) => branch.enum ?? []) : schema.enum;
}

/** The fields that a request may set. */
export function writableFields(document: Document, schema: Schema): [string, Schema][] {
  return Object.entries(schema.properties ?? {}).filter(([, field]) => !flatten(document, field).readOnly);
}
