import {
  definitionOf,
  flatten,
  type Input,
  isId,
  isPathId,
  type Model,
  type Operation,
  type Schema,
  typeOf,
} from "@codesec/model";
import type { Encoding } from "@codesec/runtime";
import { schemaTypes } from "./schema-types.ts";
import { docComment, prose } from "./source-text.ts";
import type { TypeNames } from "./type-names.ts";
import { block, declaration, intersection, type TypeText, UNKNOWN, union, unionOf } from "./type-text.ts";

const ID = unionOf("string", "number");
const MARGIN = "  ";
/** Up to this length a named scalar or enum is written out where it is used, so that a hover shows its values. */
const SHORT = 1000;

export interface Inputs {
  declarations: string[];
  /** The runtime's types that they use. */
  imports: string[];
}

/**
 * What callers write. It is wider than the wire (any id, a `Date`, a readonly list) and leaves out what the
 * SDK fills in, so it can't share the replies' types.
 */
export function emitInputs(model: Model, names: TypeNames): Inputs {
  const imports = new Set<string>();
  const references = new Map<string, TypeText | undefined>();
  const mentioned: string[] = [];

  const types = schemaTypes(model, {
    reference,
    omits: (field) => field.readOnly === true || isPathId(field),
    opensEnums: false,
    scalar: scalarType,
    list: listOf,
    optional: (type) => (type === UNKNOWN ? type : union([type, { text: "undefined" }])),
    // An index signature would refuse a value whose type is an interface.
    anyObject: { text: "object" },
  });

  function reference(name: string): TypeText {
    if (!references.has(name)) {
      const type = isLeaf(model.schemas[name] ?? {}) ? types.bodyOf(name) : undefined;
      references.set(name, type && type.text.length <= SHORT && !type.text.includes("\n") ? type : undefined);
    }
    const inline = references.get(name);
    if (inline) return inline;
    mentioned.push(name);
    return { text: names.ofSchemaInput(name) };
  }

  function imported(name: string): TypeText {
    imports.add(name);
    return { text: name };
  }

  /** The type of an input whose schema does not tell how the runtime takes it. */
  function specialType(
    { body }: Operation,
    input: Input,
    encoding: Encoding | undefined,
  ): TypeText | undefined {
    // A cursor takes either type, so that an error's `resumeFrom` fits every operation.
    if (input.paging === "cursor") return ID;
    if (input.in === "path") return typeOf(flatten(model, input.schema)) === "integer" ? ID : undefined;
    if (input.in !== "body") return undefined;
    if (body?.format === "bytes") return imported("BytesInput");
    if (body?.format === "text") return { text: "string" };
    if (encoding === "file") return imported("FileInput");
    return Array.isArray(encoding) && encoding[0] === "file" ? listOf(imported("FileInput")) : undefined;
  }

  function inputType(operation: Operation): TypeText {
    const { body, inputs } = operation;
    const encodings = body?.format === "multipart" ? definitionOf(model, operation).body : undefined;
    // Otherwise some fields are not as the schema has them, and the flat list stands in for the union.
    const keepsUnion = body?.layout === "union" && body.required && !body.repeats?.length && !encodings;
    const members = inputs
      .filter((input) => !keepsUnion || input.in !== "body")
      .map((input) => {
        const { name, schema, required, fromClient } = input;
        const type = specialType(operation, input, encodings?.[name]);
        return types.member({ name, schema, required: required && !fromClient, type }, MARGIN);
      });
    if (keepsUnion)
      return intersection([members.length ? block(members, "") : UNKNOWN, types.typeFor(body.schema)]);
    if (body?.open && body.layout !== "whole") members.push(`${MARGIN}[field: string]: unknown;`);
    return members.length ? block(members, "") : { text: "Record<string, never>" };
  }

  const declarations = model.operations.map(
    (operation) =>
      docComment([`What \`${operation.name}\` takes.`]) +
      declaration(names.ofOperation(operation, "Input"), inputType(operation)),
  );

  // Depth first, so that a type stands near its user, and with a stack of its own, since chains run to thousands.
  const declared = new Set<string>();
  const waiting = mentioned.splice(0).reverse();
  for (let name = waiting.pop(); name !== undefined; name = waiting.pop()) {
    if (declared.has(name)) continue;
    declared.add(name);
    const comment = docComment([prose(model.schemas[name]?.description)]);
    declarations.push(comment + declaration(names.ofSchemaInput(name), types.bodyOf(name)));
    waiting.push(...mentioned.splice(0).reverse());
  }
  return { declarations, imports: [...imports].sort() };
}

function scalarType(type: "string" | "number", schema: Schema): TypeText {
  if (isId(schema)) return ID;
  return type === "string" && schema.format === "date-time" ? unionOf("string", "Date") : { text: type };
}

function listOf(item: TypeText): TypeText {
  return { text: `ReadonlyArray<${item.text}>` };
}

/** Whether a schema has no fields and names no other, and so can't come round to itself. */
function isLeaf(schema: Schema): boolean {
  const { $ref, properties, patternProperties, additionalProperties, items, prefixItems = [] } = schema;
  if ($ref || properties || patternProperties || typeof additionalProperties === "object") return false;
  const { allOf = [], anyOf = [], oneOf = [] } = schema;
  return [...allOf, ...anyOf, ...oneOf, ...prefixItems, ...(items ? [items] : [])].every(isLeaf);
}
