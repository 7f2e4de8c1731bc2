import { cached, isId, isPathId, type Schema, subschemasOf } from "@codesec/model";
import { withSubtypes } from "./discriminators.ts";
import type { Context, Section } from "./emitter.ts";
import { ID, operationInputs } from "./operation-input.ts";
import { schemaTypes } from "./schema-types.ts";
import { docComment, literal, prose } from "./source-text.ts";
import { declaration, readonlyListOf, type TypeText, UNKNOWN, union, unionOf } from "./type-text.ts";

/** Up to this length a named scalar or enum is written out where it is used, so that a hover shows its values. */
const SHORT = 1000;

/**
 * What callers write. It is wider than the wire (any id, a `Date`, a readonly list) and leaves out what the
 * SDK fills in, so it can't share the responses' types.
 */
export function emitInputs({ model, names, layout }: Context): Section[] {
  const imports = new Set<string>();
  const { schemas } = withSubtypes(model);
  const references = new Map<string, TypeText | undefined>();
  const mentioned: string[] = [];

  const types = schemaTypes(model, {
    reference,
    omits: (field) => field.readOnly === true || isPathId(field),
    opensEnums: false,
    scalar: scalarType,
    list: readonlyListOf,
    tuple: (text) => ({ text: `readonly ${text}` }),
    optional: (type) => (type === UNKNOWN ? type : union([type, { text: "undefined" }])),
    // An index signature would refuse a value whose type is an interface.
    anyObject: { text: "object" },
  });

  function reference(name: string): TypeText {
    const inline = cached(references, name, () => {
      const type = isLeaf(schemas[name] ?? {}) ? types.bodyOf(name) : undefined;
      return type && type.text.length <= SHORT && !type.text.includes("\n") ? type : undefined;
    });
    if (inline) return inline;
    mentioned.push(name);
    return { text: names.ofSchemaInput(name) };
  }

  const inputTypeOf = operationInputs(model, types, imports);
  const declarations = model.operations.map(
    (operation) =>
      docComment([`What \`${operation.name}\` takes.`]) +
      declaration(names.ofOperation(operation, "Input"), inputTypeOf(operation)),
  );

  // Depth first, so that a type stands near its user, and with a stack of its own, since chains run to thousands.
  const declared = new Set<string>();
  const waiting = mentioned.splice(0).reverse();
  for (let name = waiting.pop(); name !== undefined; name = waiting.pop()) {
    if (declared.has(name)) continue;
    declared.add(name);
    const comment = docComment([prose(schemas[name]?.description)]);
    declarations.push(comment + declaration(names.ofSchemaInput(name), types.bodyOf(name)));
    waiting.push(...mentioned.splice(0).reverse());
  }
  const imported = `import type { ${[...imports].sort().join(", ")} } from ${literal(layout.runtime)};`;
  return [
    { file: layout.modules.types.file, imports: imports.size ? [imported] : [], statements: declarations },
  ];
}

function scalarType(type: "string" | "number", schema: Schema): TypeText {
  if (isId(schema)) return ID;
  return type === "string" && schema.format === "date-time" ? unionOf("string", "Date") : { text: type };
}

/** Whether a schema has no fields and names no other, and so can't come round to itself. */
function isLeaf(schema: Schema): boolean {
  const { $ref, properties, patternProperties, additionalProperties } = schema;
  if ($ref || properties || patternProperties || typeof additionalProperties === "object") return false;
  return subschemasOf(schema).every(isLeaf);
}
