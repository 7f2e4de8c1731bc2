/** A choice that the document's author made for want of a fact, and the keyword that it covers. */
export interface Assumption {
  keyword: string;
  reason: string;
}

/** What a document's extensions say of a schema. */
export interface Marks {
  /** An id, which callers may give as a string or a number. */
  id?: boolean;
  /** The field repeats the path parameter of its name. `false` says that it only shares the name. */
  pathId?: boolean;
  /** An unknown name inside it is refused, since a server would ignore it and match everything. */
  filter?: boolean;
  /** The boolean beside this field, without which a server ignores it. */
  switch?: string;
  refuse?: { pattern: string; reason: string };
  assumptions?: Assumption[];
}

export interface Discriminator {
  propertyName: string;
  /** Each value's `$ref`. Those that a document leaves implicit, subtypes included, are written out. */
  mapping: Record<string, string>;
}

export type SchemaType = "string" | "number" | "integer" | "boolean" | "array" | "object" | "null";

/**
 * JSON Schema 2020-12, whichever version of OpenAPI it came from. Keywords that are not listed here are kept too.
 * `true` is written `{}` and `false` is `{ not: {} }`, except where a boolean is listed below.
 */
export interface Schema {
  /** Always `#/schemas/<name>`. The keywords beside it apply as well. */
  $ref?: string;
  $marks?: Marks;
  title?: string;
  description?: string;
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  default?: unknown;
  examples?: unknown[];
  type?: SchemaType | SchemaType[];
  format?: string;
  enum?: unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  contentMediaType?: string;
  contentEncoding?: string;
  contentSchema?: Schema;
  items?: Schema;
  prefixItems?: Schema[];
  contains?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  unevaluatedItems?: Schema | boolean;
  properties?: Record<string, Schema>;
  required?: string[];
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  unevaluatedProperties?: Schema | boolean;
  propertyNames?: Schema;
  dependentSchemas?: Record<string, Schema>;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
  discriminator?: Discriminator;
  [keyword: string]: unknown;
}

/** Whatever holds the schemas that a `$ref` names: a model or a contract. */
export interface NamedSchemas {
  schemas: Record<string, Schema>;
}
