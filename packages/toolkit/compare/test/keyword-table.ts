import { compared as comparedInSchema, cosmetic as cosmeticInSchema } from "../src/shapes/keywords.ts";

const words = (list) => list.match(/\S+/g) ?? [];
const row = (compared, cosmetic = "", unjudged = "") => ({
  compared: words(compared),
  cosmetic: words(cosmetic),
  unjudged: words(unjudged),
});

const serialised = "required style explode allowReserved allowEmptyValue schema content";
const described = "description deprecated example examples";

/** Every field of OpenAPI and keyword of JSON Schema, by what a change to it gives. The manual shows this table. */
export const keywordTable = {
  Document: row(
    "servers paths webhooks security",
    "openapi info tags externalDocs components",
    "jsonSchemaDialect",
  ),
  Server: row("url variables", "name description"),
  "Server variable": row("default enum", "description"),
  "Path item": row(
    "$ref get put post delete options head patch trace query additionalOperations servers parameters",
    "summary description",
  ),
  Operation: row(
    "parameters requestBody responses callbacks security servers",
    "operationId tags summary description externalDocs deprecated",
  ),
  Parameter: row(`name in ${serialised}`, described),
  "Request body": row("required content", "description"),
  "Media type": row("schema itemSchema encoding", "example examples"),
  Encoding: row("contentType headers style explode allowReserved"),
  Response: row("content headers", "description", "links"),
  Header: row(serialised, described),
  Link: row("", "description", "operationRef operationId parameters requestBody server"),
  "Security scheme": row("type scheme in name flows openIdConnectUrl", "description bearerFormat"),
  "OAuth flow": row("authorizationUrl tokenUrl refreshUrl", "scopes"),
  Discriminator: row("propertyName mapping"),
  Schema: row(
    [...comparedInSchema].join(" "),
    [...cosmeticInSchema].join(" "),
    "xml $schema $vocabulary $dynamicRef $dynamicAnchor",
  ),
};
