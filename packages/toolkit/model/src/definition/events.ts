import type { Definition } from "@codesec/runtime";
import { essenceOf } from "../http.ts";
import { fieldsOf, objectView } from "../schema/fields.ts";
import { flatten, kindsOf } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { Operation, Success } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

const EVENT_FIELDS = ["data", "event", "id", "retry"];

const isSse = ({ mediaType = "" }: Success): boolean => essenceOf(mediaType) === "text/event-stream";

/** Documents describe either an event's data, or the whole event, as OpenAPI 3.2's `itemSchema` does. */
function dataSchemasIn(model: NamedSchemas, schema: Schema): Schema[] {
  const views = kindsOf(model, schema).map((kind) => fieldsOf(model, kind));
  const isWholeEvent = views.every(
    (fields) => fields.has("data") && [...fields.keys()].every((name) => EVENT_FIELDS.includes(name)),
  );
  if (!isWholeEvent) return [schema];
  return views.map((fields) => {
    const written = fields.get("data") ?? {};
    const { contentSchema, contentMediaType } = flatten(model, written);
    return contentSchema ?? (contentMediaType?.includes("json") ? {} : written);
  });
}

type Streaming = Pick<Operation, "successes" | "replies">;

function dataSchemasOf(model: NamedSchemas, { replies }: Streaming, success: Success): Schema[] {
  const { status, mediaType = "", schema = {} } = success;
  const itemSchema = (replies[status] ?? replies.default)?.content[mediaType]?.itemSchema;
  if (itemSchema) return isSse(success) ? dataSchemasIn(model, itemSchema) : [itemSchema];
  const flat = flatten(model, schema);
  // A list stands for the whole stream.
  const item = typeOf(flat) === "array" ? (flat.items ?? {}) : schema;
  // So does text or a file, in JSON lines, and it says nothing of a line.
  if (!isSse(success)) return [typeOf(flat) === "string" ? {} : item];
  return flat.format === "binary" ? [{}] : dataSchemasIn(model, item);
}

/** The schema of the `data` that `.events` yields. Nothing for an operation that has no stream. */
export function eventSchemaOf(model: NamedSchemas, operation: Streaming): Schema | undefined {
  const schemas = operation.successes
    .filter(({ format }) => format === "stream")
    .flatMap((each) => dataSchemasOf(model, operation, each));
  return schemas.length > 1 ? { anyOf: schemas } : schemas[0];
}

/** How the data of server-sent events is read. Nothing where the document allows both JSON and text. */
export function eventDataOf(model: NamedSchemas, operation: Streaming): Definition["eventData"] {
  const types = operation.successes
    .filter(isSse)
    .flatMap((success) => dataSchemasOf(model, operation, success))
    .flatMap((schema) => kindsOf(model, schema))
    .map((kind) => (objectView(model, kind) ? "object" : typeOf(kind)));
  if (!types.length) return undefined;
  if (types.every((type) => type === "string")) return "text";
  return types.every((type) => type && type !== "string") ? "json" : undefined;
}

export function eventFieldsOf(model: NamedSchemas, operation: Streaming): string[] {
  return [...fieldsOf(model, eventSchemaOf(model, operation)).keys()];
}
