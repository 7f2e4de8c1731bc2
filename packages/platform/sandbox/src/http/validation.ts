import { isId, isPathId, type Schema, standalone } from "@codesec/model";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { schemaProblem } from "../schema-problem.ts";
import { Refusal } from "./refusal.ts";
import { model, type Route } from "./routes.ts";

type PathParams = Record<string, string>;

let ajv: Ajv2020 | undefined;
const validators = new Map<Route, ValidateFunction>();

/** Checks a body against the spec, fills in the spec's defaults, and drops unknown nested fields. */
export function validateBody(route: Route, body: unknown, path: PathParams): void {
  const validate = validators.get(route) ?? compile(route);
  if (!validate.call(path, body)) throw new Refusal(400, schemaProblem(validate.errors, "The body"));
}

function compile(route: Route): ValidateFunction {
  ajv ??= createAjv();
  const { bodySchema = {} } = route;
  const schema = standalone(model, bodySchema, (copy, original) =>
    // The root stays open: an added user's fields are undocumented.
    original === bodySchema ? copy : adapt(copy),
  );
  const validate = ajv.compile(schema);
  validators.set(route, validate);
  return validate;
}

function adapt(schema: Schema): Schema {
  const checked = isPathId(schema) ? { ...schema, sameAsPath: true } : schema;
  // JavaScript cannot hold an integer beyond 2^53, so clients send such an id as a string.
  if (isId(schema) && schema.type === "integer")
    return { if: { type: "string", format: "big-integer" }, else: checked };
  // A misspelt field must not be stored and read back.
  if (schema.type === "object" && schema.properties) return { additionalProperties: false, ...schema };
  return checked;
}

function createAjv(): Ajv2020 {
  return new Ajv2020({
    strict: false,
    validateSchema: false,
    useDefaults: true,
    removeAdditional: true,
    passContext: true,
  })
    .addFormat("date-time", fullFormats["date-time"])
    .addFormat("big-integer", (text) => /^\d+$/.test(text) && !Number.isSafeInteger(Number(text)))
    .addKeyword({
      keyword: "sameAsPath",
      errors: false,
      error: { message: "must be the same as in the path" },
      validate(this: PathParams, _on: boolean, value: unknown, _schema, place): boolean {
        return String(value) === this[String(place?.parentDataProperty)];
      },
    });
}
