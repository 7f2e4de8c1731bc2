import type { Document, Schema } from "./document.ts";
import { inputFields, type Operation } from "./operations.ts";
import { CLIENT_ID } from "./sample.ts";
import { flatten, isOpenEnum, knownValues, typeOf, writableFields } from "./schema.ts";
import { docComment, indent, literal, propertyKey, prose, typeName } from "./source-text.ts";

const ID = "string | number";

/**
 * What callers write. It is wider than the wire (any id, a `Date`, a readonly list) and leaves out what the
 * SDK fills in, so it can't be openapi-typescript's request types.
 */
export function emitInputs(document: Document, operations: Operation[]): string {
  const named = new Map<string, string>();

  function member(name: string, schema: Schema, required: boolean, type: string = typeFor(schema)): string {
    const { description, minimum, maximum, default: fallback, deprecated } = flatten(document, schema);
    const bounds = [
      minimum !== undefined && `at least ${minimum}`,
      maximum !== undefined && `at most ${maximum}`,
    ];
    const comment = docComment(
      description && prose(description),
      bounds.some(Boolean) && `Must be ${bounds.filter(Boolean).join(" and ")}.`,
      fallback !== undefined && `@default ${literal(fallback)}`,
      deprecated && "@deprecated",
    );
    return `${comment}${propertyKey(name)}${required ? `: ${type}` : `?: ${type} | undefined`};`;
  }

  function objectType(schema: Schema): string {
    const fields = writableFields(document, schema).filter(([, field]) => !field["x-path-id"]);
    return block(
      fields.map(([name, field]) => member(name, field, schema.required?.includes(name) ?? false)),
    );
  }

  function typeFor(reference: Schema): string {
    const schema = flatten(document, reference);
    const type = nonNullType(schema, reference.$ref?.match(/^#\/components\/schemas\/([^/]+)$/));
    return [schema.type].flat().includes("null") ? `${type} | null` : type;
  }

  function nonNullType(schema: Schema, component: RegExpMatchArray | null | undefined): string {
    const values = knownValues(schema)?.map((value) => literal(value));
    if (values) return [...values, ...(isOpenEnum(schema) ? ["(string & {})"] : [])].join(" | ");
    if (schema["x-id"]) return ID;
    const branches = schema.anyOf ?? schema.oneOf;
    if (branches) return branches.map(typeFor).join(" | ");
    const type = typeOf(schema);
    if (type === "array") return `ReadonlyArray<${typeFor(schema.items ?? {})}>`;
    if (type === "string") return schema.format === "date-time" ? "string | Date" : "string";
    if (type === "integer" || type === "number") return "number";
    if (type === "boolean") return type;
    if (type !== "object") return schema.type === "null" ? "null" : "unknown";
    // An index signature would refuse a value whose type is an interface.
    if (!schema.properties) return "object";
    if (!component?.[1]) return objectType(schema);

    const name = `${typeName(component[1])}Input`;
    if (!named.has(name)) {
      // Claimed first, so that a recursive schema finds its own name.
      named.set(name, "");
      const target = flatten(document, { $ref: component[0] });
      named.set(
        name,
        `${docComment(prose(target.description ?? ""))}export interface ${name} ${objectType(target)}`,
      );
    }
    return name;
  }

  const inputs = operations.map((operation) => {
    const members = inputFields(operation).map(({ name, place, schema, required }) => {
      if (place === "path") return member(name, schema, name !== CLIENT_ID, pathType(schema));
      // A cursor takes either type, so that an error's `resumeFrom` fits every operation.
      const isCursor = name === operation.source["x-pagination"]?.cursor;
      return member(name, schema, required, isCursor ? ID : undefined);
    });
    const name = `${operation.typeName}Input`;
    const declaration = members.length
      ? `export interface ${name} ${block(members)}`
      : `export type ${name} = Record<string, never>;`;
    return docComment(`What \`${operation.id}\` takes.`) + declaration;
  });

  function pathType(schema: Schema): string {
    return typeOf(flatten(document, schema)) === "integer" ? ID : typeFor(schema);
  }

  return `${[...inputs, ...named.values()].join("\n\n")}\n`;
}

function block(members: string[]): string {
  return `{\n${indent(members.join("\n"))}\n}`;
}
