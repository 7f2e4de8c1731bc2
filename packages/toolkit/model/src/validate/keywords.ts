// Ajv checks the keywords of one schema at a time. Compiling a whole schema would compile all that it refers to,
// which takes seconds in a large document, and most schemas share their few keywords with many others.
import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { cached } from "../maps.ts";
import { patternOf } from "../schema/pattern.ts";
import { standalone } from "../schema/standalone.ts";
import { isOpenEnum, typeOf } from "../schema/traits.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

/** All but those for fields, items and branches, which the validator follows itself. */
const KEYWORDS =
  `type enum const format minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
  maxLength pattern minItems maxItems uniqueItems contains minContains maxContains minProperties maxProperties
  propertyNames dependentRequired dependentSchemas not if then else`.split(/\s+/);

let ajv: Ajv2020 | undefined;
const checks = new WeakMap<Schema, ValidateFunction | undefined>();
const checksByText = new Map<string, ValidateFunction | undefined>();

export function keywordErrors(model: NamedSchemas, flat: Schema, value: unknown): ErrorObject[] {
  const check = cached(checks, flat, () => {
    const entries = KEYWORDS.filter((keyword) => flat[keyword] !== undefined).map((key) => [key, flat[key]]);
    const type = isOpenEnum(flat) ? "string" : flat.enum ? undefined : typeOf(flat);
    const text = JSON.stringify(standalone(model, { type, ...Object.fromEntries(entries) }));
    return cached(checksByText, text, () => compile(JSON.parse(text)));
  });
  return !check || check(value) ? [] : (check.errors ?? []);
}

/** Keywords that make no sense, such as an empty enum, rule nothing out. */
function compile(schema: object): ValidateFunction | undefined {
  ajv ??= new Ajv2020({
    allErrors: true,
    strict: false,
    meta: false,
    validateSchema: false,
    logger: false,
    ownProperties: true,
    multipleOfPrecision: 9,
    formats: fullFormats,
    code: { regExp: Object.assign((source: string) => patternOf(source) ?? /^/, { code: "patternOf" }) },
  });
  try {
    return ajv.compile(schema);
  } catch {
    return undefined;
  }
}
