import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { type Document, follow, requiredOf, type Schema, targetOf } from "./document.ts";

const ONE_SCHEMA = ["items", "additionalProperties", "not", "propertyNames"];
const SCHEMA_LISTS = ["allOf", "anyOf", "oneOf", "prefixItems"];
const LIMITS =
  `const enum type pattern minLength maxLength minimum maximum multipleOf minItems maxItems uniqueItems
  minProperties maxProperties`.split(/\s+/);

/** Documents write patterns in several dialects, and JavaScript has two. */
export function patternOf(source: string): RegExp {
  return new RegExp(source, /\\p{/.test(source) ? "u" : "");
}

export type Validator = (schema: Schema, value: unknown) => boolean;

/** Says whether ajv accepts a value for a schema of the source document. One that ajv can't compile accepts none. */
export function validatorOf(document: Document): Validator {
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    messages: false,
    code: {
      optimize: false,
      regExp: Object.assign((source: string) => patternOf(source), { code: "unused" }),
    },
  });
  const compiled = new Map<object, ValidateFunction>();

  function validate(schema: Schema, value: unknown): boolean {
    const check = compiled.get(schema) ?? ajv.compile(jsonSchemaOf(document, schema));
    compiled.set(schema, check);
    return check(value);
  }
  // A reference is compiled only when a value reaches it: some documents link thousands of schemas to each.
  ajv.addKeyword({
    keyword: "reference",
    errors: false,
    validate: (reference: string, value: unknown) => validate(targetOf(document, reference), value),
  });

  return (schema, value) => {
    try {
      return validate(schema, value);
    } catch {
      return false;
    }
  };
}

function jsonSchemaOf(document: Document, schema: Schema): object {
  if (typeof schema !== "object") return schema;
  const convert = (child: unknown): object => jsonSchemaOf(document, child as Schema);
  const converted: Record<string, unknown> = { reference: schema.$ref };
  for (const [keyword, value] of Object.entries(schema)) {
    if (LIMITS.includes(keyword)) converted[keyword] = value;
    if (ONE_SCHEMA.includes(keyword)) converted[keyword] = convert(value);
    if (SCHEMA_LISTS.includes(keyword)) converted[keyword] = (value as unknown[]).map(convert);
  }
  const { properties = {}, required, exclusiveMinimum, exclusiveMaximum, minimum, maximum } = schema;
  converted.properties = Object.fromEntries(
    Object.entries(properties).map(([name, field]) => [name, convert(field)]),
  );
  // A field that goes one way is required only on that way.
  const goesBothWays = (name: string): boolean => {
    const { readOnly, writeOnly } = follow(document, Object(properties[name]) as Schema);
    return !readOnly && !writeOnly;
  };
  if (Array.isArray(required)) converted.required = requiredOf(schema).filter(goesBothWays);
  converted.exclusiveMinimum = exclusiveMinimum === true ? minimum : numberIn(exclusiveMinimum);
  converted.exclusiveMaximum = exclusiveMaximum === true ? maximum : numberIn(exclusiveMaximum);
  return schema.nullable ? { anyOf: [{ type: "null" }, converted] } : converted;
}

function numberIn(bound: number | boolean | undefined): number | undefined {
  return typeof bound === "number" ? bound : undefined;
}
