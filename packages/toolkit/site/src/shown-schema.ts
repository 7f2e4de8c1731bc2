import {
  isOpenEnum,
  isPathId,
  knownValues,
  type Model,
  mapSubschemas,
  mapValues,
  resolve,
  type Schema,
} from "@codesec/model";
import { codeSpan } from "./escape.ts";

/** These hold values, in which Scalar takes a `$ref` for a field like any other. */
const DATA_KEYWORDS = new Set(["example", "examples", "default", "const", "enum"]);

/** A schema of the model, as Scalar should show it. */
export function shownSchema(model: Model, schema: Schema): Schema {
  const {
    $marks: _,
    $ref,
    discriminator,
    ...shown
  } = mapSubschemas(withoutRemoteRefs(schema), (inner) => shownSchema(model, inner));
  if ($ref) shown.$ref = componentRef($ref);
  if (discriminator)
    shown.discriminator = { ...discriminator, mapping: mapValues(discriminator.mapping, componentRef) };
  if (isPathId(schema)) shown["x-path-id"] = true;

  // A description beside a `$ref` hides its target's, so it needs the target's values too.
  const described = schema.description ? resolve(model, schema) : schema;
  const values = isOpenEnum(described) ? knownValues(described) : undefined;
  // Scalar would show an open enum as a choice between two strings, and hide its values behind it.
  if (values?.every((value) => typeof value === "string"))
    Object.assign(shown, { anyOf: undefined, type: "string" });
  const notes = [
    schema.description,
    values && `Known values: ${values.map(codeSpan).join(", ")}.`,
    // Scalar shows a default only under the pointer, and a phone has none.
    "default" in schema && `The default is ${codeSpan(JSON.stringify(schema.default))}.`,
  ].filter(Boolean);
  return notes.length ? { ...shown, description: notes.join(" ") } : shown;
}

/** The model leaves a `$ref` below an unknown keyword as it is, and Scalar would fetch it. */
function withoutRemoteRefs(schema: Schema): Schema {
  const remote = Object.entries(mapSubschemas(schema, () => ({})))
    .filter(([keyword, value]) => !DATA_KEYWORDS.has(keyword) && /"\$ref":"[^#]/.test(JSON.stringify(value)))
    .map(([keyword]) => keyword);
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !remote.includes(keyword)));
}

function componentRef(ref: string): string {
  return ref.replace("#/schemas/", "#/components/schemas/");
}
