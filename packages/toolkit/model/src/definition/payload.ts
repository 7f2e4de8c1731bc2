import type { Encodings, Payload, Serialization } from "@codesec/runtime";
import { isJsonType } from "../http.ts";
import { defined, ifAny, isRecord, mapValues, own, put } from "../json.ts";
import { objectView, requestFields } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import type { Body, Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";
import { encodingsOf, fileEncoding, idEncoding } from "./encoding.ts";

export function bodyFields(model: Model, { schema }: Body): [string, Schema][] {
  const view = objectView(model, schema);
  return view ? requestFields(model, view) : [];
}

/** A definition's `body` and `payload`. */
export function payloadOf(
  model: Model,
  operation: Operation,
  strict: string[],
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
  const whole = layout === "whole" ? encodingsOf(model, [["body", body.schema]], strict).body : undefined;
  if (whole && format === "json") return { payload: { ...payload, whole } };

  const fields = bodyFields(model, body);
  const encodings = whole ? (isRecord(whole) ? whole : {}) : encodingsOf(model, fields, strict);
  for (const [name, schema] of fields) {
    const file = format === "multipart" && fileEncoding(model, schema);
    if (file) put(encodings, name, file);
    if (body.repeats?.includes(name)) put(encodings, name, idEncoding(flatten(model, schema)));
  }
  if (whole) return { payload: { ...payload, whole: encodings } };
  const isPlain = mediaType === "application/json" && required && !open;
  return isPlain ? { body: encodings } : { body: encodings, payload };
}

function fieldStyles(
  { requestBody }: Operation,
  { format, mediaType, styledParts }: Body,
): Payload["fields"] {
  if (format !== "form" && format !== "multipart") return undefined;
  const stated = own(requestBody?.content, mediaType)?.encoding ?? {};
  const fields = mapValues(stated, ({ style, explode, allowReserved, contentType }) => {
    const serialization = { style: style as Serialization["style"], explode, allowReserved };
    if (format === "form") return defined({ ...serialization, mediaType: contentType });
    if (styledParts && (style ?? explode ?? allowReserved) !== undefined)
      return defined({ style: serialization.style ?? "form", explode, mediaType: contentType });
    return defined({
      mediaType: contentType,
      json: (contentType && isJsonType(contentType) && !contentType.includes(",")) || undefined,
    });
  });
  return ifAny(Object.fromEntries(Object.entries(fields).filter(([, field]) => ifAny(field))));
}
