import type { Assumption, Schema } from "@codesec/model";

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

export const compared: Set<string> = words(
  `$ref allOf anyOf oneOf not if then else discriminator type nullable enum const default readOnly writeOnly format
   minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
   minLength maxLength pattern contentEncoding contentMediaType contentSchema
   items prefixItems unevaluatedItems contains minContains maxContains minItems maxItems uniqueItems
   properties required additionalProperties patternProperties unevaluatedProperties propertyNames
   minProperties maxProperties dependentRequired dependentSchemas`,
);
/** These change nothing on the wire. A keyword that is in neither list is unjudged. */
export const cosmetic: Set<string> = words(
  "title description deprecated example examples externalDocs $comment $id $anchor $defs definitions",
);

export const isCosmetic = (keyword: string): boolean => cosmetic.has(keyword);

export const isUnjudged = (keyword: string): boolean =>
  !compared.has(keyword) && !cosmetic.has(keyword) && keyword !== "$marks";

/** The keywords that apply to one type only, and so imply it where `type` is left out. */
const keywordsOfType = {
  object: [
    ...["properties", "additionalProperties", "patternProperties", "unevaluatedProperties"],
    ...["minProperties", "maxProperties"],
  ],
  array: ["items", "prefixItems", "unevaluatedItems", "minItems", "maxItems", "uniqueItems"],
  string: ["minLength", "maxLength", "pattern", "contentSchema"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
};

export function impliedTypes(parts: Schema[]): string[] {
  const used = (keyword: string): boolean => parts.some((part) => part[keyword] !== undefined);
  return Object.entries(keywordsOfType).flatMap(([type, keywords]) => (keywords.some(used) ? type : []));
}

/** The keywords that an author marked as guesses. */
export function assumedIn(holder: { assumptions?: Assumption[] } | undefined): string[] {
  return holder?.assumptions?.map(({ keyword }) => keyword) ?? [];
}

/** The values that the parts give a keyword. */
export function stated<Keyword extends string>(
  parts: Schema[],
  keyword: Keyword,
): Exclude<Schema[Keyword], undefined>[] {
  const values: Exclude<Schema[Keyword], undefined>[] = [];
  for (const part of parts) {
    if (part[keyword] !== undefined) values.push(part[keyword] as Exclude<Schema[Keyword], undefined>);
  }
  return values;
}

/** How the model writes the schema `false`. */
export const isNever = ({ not }: Schema): boolean => not !== undefined && Object.keys(not).length === 0;

export function typesIn(schema: Schema): string[] | undefined {
  if (isNever(schema)) return [];
  return typeof schema.type === "string" ? [schema.type] : schema.type;
}

/** An empty enum is a mistake of the tool that wrote the document, and is ignored. */
export function valuesIn(schema: Schema): unknown[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return schema.enum?.length ? schema.enum : undefined;
}

export function typeOfValue(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

export const fitsType = (type: string, wider: string): boolean =>
  type === wider || (type === "integer" && wider === "number");

export const isNumeric = (type: string): boolean => type === "number" || type === "integer";
