import { itemSchemaOf, type Operation, type Success } from "@codesec/model";
import type { Context, Section } from "./emitter.ts";
import { type SchemaTypes, schemaTypes } from "./schema-types.ts";
import { docComment, prose } from "./source-text.ts";
import { alias, listOf, type TypeText, union } from "./type-text.ts";

const BY_FORMAT = {
  text: "string",
  bytes: "Uint8Array",
  stream: "ReadableStream<Uint8Array>",
  none: "undefined",
  redirect: "{ location: string }",
};

/** What servers send: a type for each named schema, and for each operation's result. */
export function emitResponses({ model, names, layout, openEnums }: Context): Section[] {
  const types = schemaTypes(model, {
    reference: (name) => ({ text: names.ofSchema(name) }),
    omits: (field) => field.writeOnly === true,
    // A provider may add a value on any day, and a `switch` should be ready for it.
    opensEnums: openEnums,
    scalar: (type) => ({ text: type }),
    list: listOf,
    optional: (type) => type,
    anyObject: { text: "{ [key: string]: unknown }" },
  });
  const schemas = Object.entries(model.schemas).map(
    ([name, { description, deprecated }]) =>
      docComment([prose(description), deprecated && "@deprecated"]) +
      alias(names.ofSchema(name), types.bodyOf(name)),
  );
  const results = model.operations.flatMap((operation) => resultTypes(operation, types));
  return [{ file: layout.modules.types.file, statements: [...schemas, ...results] }];

  function resultTypes(operation: Operation, { typeFor }: SchemaTypes): string[] {
    const { name, successes, pagination } = operation;
    const typeOf = ({ format, schema = {} }: Success): TypeText => {
      if (format === "none" && model.profile.envelopes) return { text: "Record<string, never>" };
      return format === "json" ? typeFor(schema) : { text: BY_FORMAT[format] };
    };
    const result =
      docComment([`What \`${name}\` resolves to.`]) +
      alias(names.ofOperation(operation, "Result"), union(successes.map(typeOf)));
    if (!pagination) return [result];
    const item = typeFor(itemSchemaOf(model, operation) ?? {});
    return [
      result,
      docComment([`What \`${name}.items\` yields.`]) + alias(names.ofOperation(operation, "Item"), item),
    ];
  }
}
