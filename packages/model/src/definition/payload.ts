import type { Encodings, Payload, Serialization } from "@codesec/runtime";
import { isJsonType } from "../http.ts";
import { defined, ifAny, mapValues, own, put } from "../json.ts";
import { objectView, requestFields } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import type { Body, Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";
import { encodingsOf, fileEncoding, idEncoding } from "./encoding.ts";

interface Use {
  placeholders: string[];
  /** The inputs in which every name is checked. */
  strict: string[];
}

export function bodyFields(model: Model, { schema }: Body): [string, Schema][] {
  const view = objectView(model, schema);
  return view ? requestFields(model, view) : [];
}

/** The encodings of inputs, in their order. */
export function inputEncodings(
  model: Model,
  fields: [string, Schema][],
  { placeholders, strict }: Use,
): Encodings {
  const encodings = encodingsOf(model, fields, { placeholders });
  for (const field of fields.filter(([name]) => strict.includes(name))) {
    put(
      encodings,
      field[0],
      own(encodingsOf(model, [field], { placeholders, strict: true }), field[0]) ?? "any",
    );
  }
  return encodings;
}

/** A definition's `body` and `payload`. */
export function payloadOf(
  model: Model,
  operation: Operation,
  use: Use,
): { body?: Encodings; payload?: Payload } {
  const { body } = operation;
  if (!body) return {};
  const { format, mediaType, layout, required, open } = body;
  const payload: Payload = defined({
    format,
    mediaType,
    optional: !required || undefined,
    open,
    fields: fieldStyles(operation, body),
  });
  if (format === "text" || format === "bytes")
    return { payload: { ...payload, whole: format === "text" ? "string" : "file" } };
  if (layout === "whole" && format === "json") {
    return { payload: { ...payload, whole: inputEncodings(model, [["body", body.schema]], use).body } };
  }

  const fields = bodyFields(model, body);
  const strict =
    layout === "whole" && use.strict.includes("body") ? fields.map(([name]) => name) : use.strict;
  const encodings = inputEncodings(model, fields, { ...use, strict });
  for (const [name, schema] of fields) {
    const file = format === "multipart" && fileEncoding(model, schema);
    if (file) put(encodings, name, file);
    if (body.repeats?.includes(name)) put(encodings, name, idEncoding(flatten(model, schema)));
  }
  if (layout === "whole") return { payload: { ...payload, whole: encodings } };
  const isPlain = mediaType === "application/json" && required && !open;
  return isPlain ? { body: encodings } : { body: encodings, payload };
}

function fieldStyles({ requestBody }: Operation, { format, mediaType }: Body): Payload["fields"] {
  if (format !== "form" && format !== "multipart") return undefined;
  const stated = own(requestBody?.content, mediaType)?.encoding ?? {};
  const fields = mapValues(stated, ({ style, explode, allowReserved, contentType }) => {
    const serialization = { style: style as Serialization["style"], explode, allowReserved };
    if (format === "form") return defined({ ...serialization, mediaType: contentType });
    return defined({
      mediaType: contentType,
      json: (contentType && isJsonType(contentType) && !contentType.includes(",")) || undefined,
    });
  });
  return ifAny(Object.fromEntries(Object.entries(fields).filter(([, field]) => ifAny(field))));
}
