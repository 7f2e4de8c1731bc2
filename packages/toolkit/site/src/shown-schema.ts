import {
  isOpenEnum,
  isPathId,
  knownValues,
  type Model,
  mapSubschemas,
  resolve,
  type Schema,
} from "@codesec/model";

/** A schema of the model, as Scalar should show it. */
export function shownSchema(model: Model, schema: Schema): Schema {
  const {
    $marks: _,
    $ref,
    discriminator,
    ...shown
  } = mapSubschemas(schema, (inner) => shownSchema(model, inner));
  if ($ref) shown.$ref = componentRef($ref);
  if (discriminator) {
    const mapping = Object.entries(discriminator.mapping).map(([value, ref]) => [value, componentRef(ref)]);
    shown.discriminator = { ...discriminator, mapping: Object.fromEntries(mapping) };
  }
  if (isPathId(schema)) shown["x-path-id"] = true;

  // A description beside a `$ref` hides its target's, so it needs the target's values too.
  const described = schema.description ? resolve(model, schema) : schema;
  const values = isOpenEnum(described) ? knownValues(described) : undefined;
  // Scalar would show an open enum as a choice between two strings, and hide its values behind it.
  if (values?.every((value) => typeof value === "string"))
    Object.assign(shown, { anyOf: undefined, type: "string" });
  const notes = [
    schema.description,
    values && `Known values: ${values.map((value) => `\`${value}\``).join(", ")}.`,
    // Scalar shows a default only under the pointer, and a phone has none.
    "default" in schema && `The default is \`${JSON.stringify(schema.default)}\`.`,
  ].filter(Boolean);
  return notes.length ? { ...shown, description: notes.join(" ") } : shown;
}

function componentRef(ref: string): string {
  return ref.replace("#/schemas/", "#/components/schemas/");
}
