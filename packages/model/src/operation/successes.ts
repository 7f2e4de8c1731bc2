import { essenceOf, isJsonType, isTextType } from "../http.ts";
import { defined } from "../json.ts";
import { objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { branchesOf, isFile, typeOf } from "../schema/traits.ts";
import type { Reply, Route } from "../types/contract.ts";
import type { Success } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { skip } from "./skip.ts";

const STREAM = /^text\/event-stream$|[/+](x-)?(ndjson|jsonl|jsonlines|json-seq|json-stream)$|\/stream\+json$/;

/** For a route that describes no success, whatever comes is read by its media type. */
const ANYTHING: Success[] = [
  { status: "2XX", format: "json", mediaType: "application/json" },
  { status: "2XX", format: "text", mediaType: "text/*" },
  { status: "2XX", format: "bytes", mediaType: "*/*" },
];

export function successesOf(model: NamedSchemas, { method, replies }: Route): Success[] {
  const statuses = Object.keys(replies);
  let listed = Object.entries(replies).filter(([status]) => /^2(\d\d|XX)$/.test(status));
  if (listed.length === 0) {
    const redirects = statuses.filter((status) => /^3(0[12378]|XX)$/.test(status));
    if (redirects.length > 0) return redirects.map((status) => ({ status, format: "redirect" }));
    if (statuses.includes("101")) skip("it switches to another protocol");
    if (!replies.default || Object.keys(replies.default.content).length === 0) {
      return method === "HEAD" ? [{ status: "2XX", format: "none" }] : ANYTHING;
    }
    listed = [["2XX", replies.default]];
  }
  return listed.flatMap(([status, reply]): Success[] => {
    const hasBody = method !== "HEAD" && status !== "204" && status !== "205";
    const offered = hasBody ? offeredBy(model, status, reply) : [];
    return offered.length > 0 ? offered : [{ status, format: "none" }];
  });
}

function offeredBy(model: NamedSchemas, status: string, { content }: Reply): Success[] {
  const all = Object.entries(content).map(([written, { schema }]): Success => {
    const format = formatOf(model, essenceOf(written), schema ?? {});
    const mediaType = format === "json" && written.includes("*") ? "application/json" : written;
    return defined({ status, format, mediaType, schema });
  });
  const json = all.filter(({ format }) => format === "json");
  if (json.length === 0) return all;
  // A stream beside JSON is asked for in the input, as by `stream: true`, so it can come whatever is accepted.
  const streams = all.filter(({ format }) => format === "stream");
  const plain = json.find(({ mediaType = "" }) => essenceOf(mediaType) === "application/json");
  return [...(plain ? [plain] : json), ...streams];
}

function formatOf(model: NamedSchemas, essence: string, schema: Schema): Success["format"] {
  const flat = flatten(model, schema);
  if (STREAM.test(essence)) return "stream";
  if (flat.format === "binary" && isFile(flat)) return "bytes";
  if (isJsonType(essence)) return "json";
  if (isTextType(essence)) return "text";
  if (!/^(\*|application)\/\*$/.test(essence)) return "bytes";
  // A range says nothing, so the schema decides.
  if (typeOf(flat) === "string") return flat.format === "byte" ? "bytes" : "text";
  return typeOf(flat) || branchesOf(flat) || objectView(model, schema) ? "json" : "bytes";
}
