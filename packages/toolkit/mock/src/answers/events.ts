import { branchesOf, essenceOf, flatten, objectView, record, type Schema, typeOf } from "@codesec/model";
import type { Values } from "./values.ts";

const EVENTS = 3;
const EVENT_FIELDS = ["data", "event", "id", "retry"];

/** A few events or lines, after which the stream ends. */
export function eventsOf(
  values: Values,
  stream: { subject: string; mediaType: string; schema: Schema },
): string[] {
  const flat = flatten(values.model, stream.schema);
  // A list stands for the whole stream.
  const schema = typeOf(flat) === "array" ? (flat.items ?? {}) : stream.schema;
  const essence = essenceOf(stream.mediaType);
  return Array.from({ length: EVENTS }, (_, index) => {
    const subject = `${stream.subject}/${index}`;
    if (essence === "text/event-stream")
      return eventText({ id: index + 1, ...eventOf(values, schema, { subject, index }) });
    const line = values.sample(typeOf(flat) === "string" ? { type: "object" } : schema, { subject });
    return `${essence.endsWith("json-seq") ? "\x1e" : ""}${JSON.stringify(line)}\n`;
  });
}

/** A document describes either an event's data, or the whole event. Each kind of a union takes its turn. */
function eventOf(
  values: Values,
  schema: Schema,
  { subject, index }: { subject: string; index: number },
): { event?: unknown; data: unknown } {
  const { model } = values;
  const kinds = branchesOf(flatten(model, schema)) ?? [schema];
  const kind = kinds[index % kinds.length] ?? schema;
  const { fields = new Map<string, Schema>() } = objectView(model, kind) ?? {};
  const dataSchema = fields.get("data");
  if (!dataSchema || [...fields.keys()].some((name) => !EVENT_FIELDS.includes(name)))
    return { data: values.sample(schema, { subject }) };

  const { event, data } = record(values.sample(kind, { subject }));
  const { contentSchema, contentMediaType } = flatten(model, dataSchema);
  const isJson = contentSchema || contentMediaType?.includes("json");
  return {
    event,
    data: isJson ? JSON.stringify(values.sample(contentSchema ?? { type: "object" }, { subject })) : data,
  };
}

function eventText({ event, id, data }: { event?: unknown; id: number; data: unknown }): string {
  const lines = (typeof data === "string" ? data : JSON.stringify(data ?? {})).split(/\r\n?|\n/);
  const fields = [
    ...(typeof event === "string" ? [`event: ${event}`] : []),
    `id: ${id}`,
    ...lines.map((line) => `data: ${line}`),
  ];
  return `${fields.join("\n")}\n\n`;
}
