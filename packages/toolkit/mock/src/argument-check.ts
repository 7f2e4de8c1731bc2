import type { Schema } from "@codesec/model";
import { validatorFor } from "@codesec/model/validate";

type Fields = Record<string, Schema>;

export function closedObject(properties: Fields, required: string[] = []): Schema {
  return { type: "object", properties, required, additionalProperties: false };
}

export function wholeNumber(minimum: number, maximum: number = Number.MAX_SAFE_INTEGER): Schema {
  return { type: "integer", minimum, maximum };
}

/** Checks an argument at run time, since a misspelt option would let a test pass on the wrong set-up. */
export function argumentCheck(method: string, fields: Fields, required?: string[]): (value: unknown) => void {
  const validate = validatorFor({ schemas: {} }, closedObject(fields, required), { label: "the argument" });
  return (value) => {
    const [violation] = validate(value);
    if (violation) throw new TypeError(`${method}: ${violation.message}.`);
  };
}
