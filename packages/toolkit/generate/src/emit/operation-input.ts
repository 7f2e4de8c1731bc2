import {
  type Body,
  definitionOf,
  flatTypeOf,
  flatten,
  type Input,
  isFile,
  type Model,
  type Operation,
  objectView,
  requestFields,
  type Schema,
  withEachBody,
} from "@codesec/model";
import type { Encoding } from "@codesec/runtime";
import type { SchemaTypes } from "./schema-types.ts";
import { propertyKey } from "./source-text.ts";
import { block, intersection, readonlyListOf, type TypeText, UNKNOWN, union, unionOf } from "./type-text.ts";

export const ID = unionOf("string", "number");
const MARGIN = "  ";

/** Gives the type of an operation's flat input. `imports` collects the runtime's types that are used. */
export function operationInputs(
  model: Model,
  types: SchemaTypes,
  imports: Set<string>,
): (operation: Operation) => TypeText {
  function imported(name: string): TypeText {
    imports.add(name);
    return { text: name };
  }

  function parameter(input: Input): string {
    const { name, schema, required, fromClient } = input;
    const isIntegerId = input.in === "path" && flatTypeOf(model, schema) === "integer";
    const type = isIntegerId ? ID : cursorType(input);
    return types.member({ name, schema, required: required && !fromClient, type }, MARGIN);
  }

  /** A multipart field's type, where the runtime takes a file for it. */
  function fileType(schema: Schema, encoding: Encoding | undefined, margin: string): TypeText | undefined {
    const flat = flatten(model, schema);
    if (Array.isArray(encoding)) {
      const item = fileType(flat.items ?? {}, encoding[0], margin);
      return item && readonlyListOf(item);
    }
    if (encoding !== "file") return undefined;
    const otherwise = isFile(flat) ? [] : [types.typeFor(schema, margin)];
    return otherwise.includes(UNKNOWN) ? UNKNOWN : union([...otherwise, imported("FileInput")]);
  }

  /** The type of the input named `body`, where its schema does not say how the runtime takes it. */
  function wholeType({ format, schema }: Body, encodings: Map<string, Encoding>): TypeText | undefined {
    if (format === "bytes") return imported("BytesInput");
    if (format === "text") return { text: "string" };
    const view = format === "multipart" ? objectView(model, schema) : undefined;
    if (!view?.fields.size) return undefined;
    const inner = MARGIN + MARGIN;
    const members = requestFields(model, view).map(([name, field]) => {
      const type = fileType(field, encodings.get(name), inner);
      return types.member({ name, schema: field, required: view.required.has(name), type }, inner);
    });
    return block(members, MARGIN);
  }

  /** Only a multipart body's are needed, to tell its files. */
  function encodingsOf(operation: Operation): Map<string, Encoding> {
    const definition = operation.body?.format === "multipart" ? definitionOf(model, operation) : undefined;
    return new Map(Object.entries(definition?.payload?.whole ?? definition?.body ?? {}));
  }

  function withOneBody(operation: Operation): TypeText {
    const { body, inputs } = operation;
    const parameters = inputs.filter((input) => input.in !== "body").map(parameter);
    if (!body) return objectOf(parameters);

    const fields = inputs.filter((input) => input.in === "body");
    const encodings = encodingsOf(operation);
    function members(): string[] {
      const lines = fields.map((input) => {
        const { name, schema, required, requiredWithBody = false } = input;
        const type =
          body?.layout === "whole"
            ? wholeType(body, encodings)
            : (cursorType(input) ?? fileType(schema, encodings.get(name), MARGIN));
        return types.member({ name, schema, required: required || requiredWithBody, type }, MARGIN);
      });
      return body?.open ? [...lines, `${MARGIN}[field: string]: unknown;`] : lines;
    }

    // With files, a cursor or a repeated id, some fields are not as the schema has them, and the flat list must do.
    const keepsUnion =
      body.layout === "union" && !body.repeats && !encodings.size && !fields.some(cursorType);
    const isAllOrNothing = !body.required && (keepsUnion || fields.some((input) => input.requiredWithBody));
    if (!keepsUnion && !isAllOrNothing) return objectOf([...parameters, ...members()]);

    const sent = keepsUnion ? types.typeFor(body.schema) : objectOf(members());
    const unsent = objectOf(fields.map(({ name }) => `${MARGIN}${propertyKey(name)}?: undefined;`));
    return intersection([
      parameters.length ? objectOf(parameters) : UNKNOWN,
      isAllOrNothing && fields.length ? union([sent, unsent]) : sent,
    ]);
  }

  return (operation) => union(withEachBody(operation).map(withOneBody));
}

/** A cursor takes either type, so that an error's `resumeFrom` fits every operation. */
function cursorType({ paging }: Input): TypeText | undefined {
  return paging === "cursor" ? ID : undefined;
}

function objectOf(members: string[]): TypeText {
  return members.length ? block(members, "") : { text: "Record<string, never>" };
}
