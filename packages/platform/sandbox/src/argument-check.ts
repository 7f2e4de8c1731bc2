import { Ajv, type SchemaObject } from "ajv";
import { schemaProblem } from "./schema-problem.ts";

let ajv: Ajv | undefined;

type Fields = Record<string, SchemaObject>;

export function closedObject(properties: Fields, required: string[] = []): SchemaObject {
  return { type: "object", properties, required, additionalProperties: false };
}

export function wholeNumber(minimum: number, maximum = Number.MAX_SAFE_INTEGER): SchemaObject {
  return { type: "integer", minimum, maximum };
}

/** Checks an argument at run time, since a misspelt option would let a test pass on the wrong set-up. */
export function argumentCheck(method: string, fields: Fields, required?: string[]): (value: unknown) => void {
  const schema = closedObject(fields, required);
  return (value) => {
    ajv ??= new Ajv({ verbose: true, validateSchema: false });
    const validate = ajv.compile(schema);
    if (!validate(value))
      throw new TypeError(`${method}: ${schemaProblem(validate.errors, "the argument")}.`);
  };
}
