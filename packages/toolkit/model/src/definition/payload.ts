import type { BodyChoice, Definition, Payload, Serialization } from "@codesec/runtime";
import { serverFieldsOf } from "../conventions/server-fields.ts";
import { isJsonType } from "../http.ts";
import { defined, ifAny, isRecord, mapValues, own, put } from "../json.ts";
import { withEachBody } from "../operation/bodies.ts";
import { isNeeded } from "../operation/inputs.ts";
import { objectView, requestFields } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import type { Body, Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";
import { encodingsOf, fileEncoding, idEncoding } from "./encoding.ts";
import { readOnlyShapes } from "./read-only.ts";

export function bodyFields(model: Model, { schema }: Body): [string, Schema][] {
  const view = objectView(model, schema);
  return view ? requestFields(model, view) : [];
}

/** What a definition says of its body, or of each where there are several. */
export function bodiesOf(
  model: Model,
  operation: Operation,
  strict: string[],
): Pick<Definition, "body" | "payload" | "readOnly" | "bodies"> {
  const { body, bodies } = operation;
  if (!body) return {};
  if (!bodies) {
    const { body: fields, payload, readOnly } = choiceOf(model, operation, strict);
    const isPlain = fields && payload.mediaType === "application/json" && !payload.optional && !payload.open;
    return { body: fields, payload: isPlain ? undefined : payload, readOnly };
  }
  return {
    bodies: withEachBody(operation).map((variant, index) => {
      const { inputs = [], onRequest } = bodies[index] ?? {};
      const needs = inputs.filter(isNeeded).map(({ name }) => name);
      return defined({
        ...choiceOf(model, variant, strict),
        needs: onRequest ? undefined : ifAny(needs),
        onRequest,
      });
    }),
  };
}

function choiceOf(model: Model, operation: Operation, strict: string[]): BodyChoice {
  const body = operation.body as Body;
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
  const readOnly = readOnlyOf(model, operation, body);
  if (whole && format === "json") return { payload: { ...payload, whole }, readOnly };

  const fields = bodyFields(model, body);
  const encodings = whole ? (isRecord(whole) ? whole : {}) : encodingsOf(model, fields, strict);
  for (const [name, schema] of fields) {
    const file = format === "multipart" && fileEncoding(model, schema);
    if (file) put(encodings, name, file);
    if (body.repeats?.includes(name)) put(encodings, name, idEncoding(flatten(model, schema)));
  }
  // The runtime takes these, and then leaves them out.
  for (const name of readOnly?.[0]?.omit ?? []) put(encodings, name, "any");
  return whole
    ? { payload: { ...payload, whole: encodings }, readOnly }
    : { body: encodings, payload, readOnly };
}

function readOnlyOf(model: Model, operation: Operation, { schema }: Body): Definition["readOnly"] {
  const marked = readOnlyShapes(model, schema);
  const unmarked = serverFieldsOf(model, operation);
  if (unmarked.length === 0) return marked;
  const [top, ...nested] = marked ?? [];
  return [{ ...top, omit: [...(top?.omit ?? []), ...unmarked] }, ...nested];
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
