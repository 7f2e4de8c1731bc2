import { isDeepStrictEqual } from "node:util";
import { ANY_TYPE, essenceOf, isJsonType, isTextType } from "../http.ts";
import { defined, ifAny } from "../json.ts";
import { fieldAt, isStructured, objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { branchesOf, isFile, typeOf } from "../schema/traits.ts";
import type { Route } from "../types/contract.ts";
import type { Operation, Success } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { skip } from "./skip.ts";

const STREAM = /^text\/event-stream$|[/+](x-)?(ndjson|jsonl|jsonlines|json-seq|json-stream)$|\/stream\+json$/;

/** How a success is read for which the document gives no content. */
export function formatWithoutContent(method: string, status: string): Success["format"] {
  return method === "HEAD" || ["204", "205", "304"].includes(status) ? "none" : "any";
}

/** The schema of the first JSON response that has one. */
export function jsonSchemaOf({ successes }: Pick<Operation, "successes">): Schema | undefined {
  return successes.find(({ format, schema }) => format === "json" && schema)?.schema;
}

/** The field that a dotted name leads to, in the first response that has it. */
export function responseField(model: NamedSchemas, successes: Success[], dotted: string): Schema | undefined {
  return successes.map(({ schema }) => schema && fieldAt(model, schema, dotted)).find(Boolean);
}

export function successesOf(
  model: NamedSchemas,
  route: Route,
): Pick<Operation, "successes" | "alternatives"> {
  const offered = offeredBy(model, route);
  const successes = offered.filter((success) => isAskedFor(success, offered));
  // Some frameworks list `text/plain` for what is still their JSON.
  const isJsonInDisguise = ({ mediaType = "", schema = {} }: Success): boolean =>
    !/xml|yaml|csv/.test(mediaType) && isStructured(model, schema);
  // Frameworks list one schema under several names for JSON. Only another schema is another answer.
  const isOtherJson = ({ schema }: Success): boolean =>
    schema !== undefined && !successes.some((each) => isDeepStrictEqual(each.schema, schema));
  const alternatives = offered.filter(
    (each) =>
      !successes.includes(each) && (each.format === "json" ? isOtherJson(each) : !isJsonInDisguise(each)),
  );
  if (route.replies[304]) {
    // A 304 answers only a conditional request, so it is in the result's type only where the input can make one.
    const isConditional = route.parameters.some(({ name }) => /^if-(none-match|modified-since)$/i.test(name));
    (isConditional ? successes : alternatives).push({ status: "304", format: "none" });
  }
  return { successes, alternatives: ifAny(alternatives) };
}

function offeredBy(model: NamedSchemas, { method, replies }: Route): Success[] {
  const statuses = Object.keys(replies);
  let listed = Object.entries(replies).filter(([status]) => /^2(\d\d|XX)$/.test(status));
  if (listed.length === 0) {
    const redirects = statuses.filter((status) => /^3(0[12378]|XX)$/.test(status));
    if (redirects.length > 0) return redirects.map((status) => ({ status, format: "redirect" }));
    if (statuses.includes("101")) skip("it switches to another protocol");
    if (!replies.default || Object.keys(replies.default.content).length === 0) {
      return [{ status: "2XX", format: formatWithoutContent(method, "2XX") }];
    }
    listed = [["2XX", replies.default]];
  }
  // A range takes in 204, which has no body and is a DELETE's usual answer.
  const range = listed.find(([status, { content }]) => status === "2XX" && ifAny(content));
  if (range && method === "DELETE" && !replies[204]) listed.push(["204", range[1]]);
  return listed.flatMap(([status, { content }]): Success[] => {
    const without = formatWithoutContent(method, status);
    if (without === "none" || !ifAny(content)) return [{ status, format: without }];
    return Object.entries(content).map(([written, { schema }]) => {
      const format = formatOf(model, essenceOf(written), schema ?? {});
      const mediaType = format === "json" && written.includes("*") ? "application/json" : written;
      return defined({ status, format, mediaType, schema });
    });
  });
}

function isAskedFor(success: Success, offered: Success[]): boolean {
  const json = offered.filter(({ status, format }) => status === success.status && format === "json");
  // A stream beside JSON is chosen in the input, as by `stream: true`, so it can come whatever is accepted.
  if (json.length === 0 || success.format === "stream") return true;
  const plain = json.find(({ mediaType = "" }) => essenceOf(mediaType) === "application/json");
  return plain ? success === plain : success.format === "json";
}

function formatOf(model: NamedSchemas, essence: string, schema: Schema): Success["format"] {
  const flat = flatten(model, schema);
  if (STREAM.test(essence)) return "stream";
  if (flat.format === "binary" && isFile(flat)) return "bytes";
  if (isJsonType(essence)) return "json";
  if (isTextType(essence)) return "text";
  if (!ANY_TYPE.test(essence)) return "bytes";
  // A range says nothing, so the schema decides.
  if (typeOf(flat) === "string") return flat.format === "byte" ? "bytes" : "text";
  return typeOf(flat) || branchesOf(flat) || objectView(model, schema) ? "json" : "bytes";
}
