import { Ajv, type SchemaObject, type ValidateFunction } from "ajv";
import { memo } from "../memo.ts";
import { isFreeForm, type Shape, travels, type Variant } from "../view/shape.ts";

/** Our own keyword, which tells where an error is without reading the keys of the reply. */
export interface Place {
  steps: string;
  types: string;
  closed: boolean;
}

let ajv: Ajv | undefined;
const validators = new Map<Shape, ValidateFunction>();

/** Checks a reply against a shape. It is lenient where the API is, and strict about what is new. */
export function validatorFor(shape: Shape): ValidateFunction {
  return memo(validators, shape, () => {
    ajv ??= new Ajv({
      allErrors: true,
      verbose: true,
      strict: false,
      validateSchema: false,
      ownProperties: true,
    });
    return ajv.compile(schemaOf(shape, "", [], false));
  });
}

const isList = (shape: Shape): boolean => shape.variants().some(({ type }) => type === "array");

function schemaOf(shape: Shape, steps: string, outer: Shape[], nullable: boolean): SchemaObject {
  const variants = shape.variants();
  const types = variants.map(({ type }) => type);
  // Where the spec only guesses that a free-form value is an object, it promises nothing at all.
  const unknown = variants.every(isFreeForm) && shape.assumed.includes("type");
  if (unknown || types.includes("any") || outer.includes(shape)) return {};
  const allowed = new Set([
    ...types,
    ...(shape.isId ? ["string", "integer"] : []),
    ...(nullable ? ["null"] : []),
  ]);
  const [only] = variants.length === 1 ? variants : [];
  const place: Place = { steps, types: types.join(" or "), closed: only?.closed ?? false };
  const schema: SchemaObject = {
    place,
    type: [...allowed],
    ...(only && inside(only, steps, [...outer, shape])),
  };
  if (!allowed.has("string") && (allowed.has("integer") || allowed.has("number"))) {
    // The client hands over an integer above 2^53 as its digits.
    return { if: { type: "string", pattern: "^-?\\d{16,}$" }, else: schema };
  }
  return schema;
}

function inside(variant: Variant, steps: string, outer: Shape[]): SchemaObject {
  const { type, values, contents } = variant;
  const inner = (step: string, shape: Shape | undefined, nullable = true): SchemaObject | undefined =>
    shape && schemaOf(shape, steps + step, outer, nullable);
  if (values) return { enum: [...[...values].map((value): unknown => JSON.parse(value)), null] };
  if (type === "array") return { items: inner("[]", contents.get("[]")) ?? {} };
  if (type !== "object" || isFreeForm(variant)) return {};
  const fields = [...variant.fields].filter(([, field]) => travels(field, "reply"));
  return {
    properties: Object.fromEntries(fields.map(([name, { shape }]) => [name, inner(`.${name}`, shape)])),
    // The API leaves empty lists out.
    required: fields.filter(([, { required, shape }]) => required && !isList(shape)).map(([name]) => name),
    additionalProperties: inner(".*", contents.get(".*")) ?? false,
  };
}
