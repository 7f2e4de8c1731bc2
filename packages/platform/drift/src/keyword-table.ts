/**
 * Every field of OpenAPI 3.0 and 3.1 and every keyword of JSON Schema 2020-12, by what a change to it gives.
 * Whatever is not listed is unjudged too. docs/drift.md shows this table.
 */
export interface Keywords {
  compared: string[];
  /** It changes nothing on the wire, or matters only through what refers to it. */
  cosmetic: string[];
  /** A change is reported, with no verdict. */
  unjudged: string[];
}

const row = (compared: string, cosmetic = "", unjudged = ""): Keywords => {
  const words = (list: string): string[] => list.match(/\S+/g) ?? [];
  return { compared: words(compared), cosmetic: words(cosmetic), unjudged: words(unjudged) };
};

const serialised = "required style explode allowReserved allowEmptyValue schema content";
const described = "description deprecated example examples";

export const keywordTable = {
  Document: row(
    "servers paths webhooks security",
    "openapi info tags externalDocs components",
    "jsonSchemaDialect",
  ),
  Server: row("url variables", "description"),
  "Server variable": row("default enum", "description"),
  "Path item": row(
    "$ref get put post delete options head patch trace servers parameters",
    "summary description",
  ),
  Operation: row(
    "parameters requestBody responses callbacks security servers",
    "operationId tags summary description externalDocs deprecated",
  ),
  Parameter: row(`name in ${serialised}`, described),
  "Request body": row("required content", "description"),
  "Media type": row("schema encoding", "example examples"),
  Encoding: row("contentType headers style explode allowReserved"),
  Response: row("content headers", "description", "links"),
  Header: row(serialised, described),
  Link: row("", "description", "operationRef operationId parameters requestBody server"),
  "Security scheme": row("type scheme in name flows openIdConnectUrl", "description bearerFormat"),
  "OAuth flow": row("authorizationUrl tokenUrl refreshUrl", "scopes"),
  Discriminator: row("propertyName mapping"),
  Schema: row(
    `$ref allOf anyOf oneOf not if then else discriminator type nullable enum const default readOnly writeOnly format
     minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
     minLength maxLength pattern contentEncoding contentMediaType contentSchema
     items prefixItems unevaluatedItems contains minContains maxContains minItems maxItems uniqueItems
     properties required additionalProperties patternProperties unevaluatedProperties propertyNames
     minProperties maxProperties dependentRequired dependentSchemas`,
    `title ${described} externalDocs $comment $id $anchor $defs definitions`,
    "xml $schema $vocabulary $dynamicRef $dynamicAnchor",
  ),
} satisfies Record<string, Keywords>;
