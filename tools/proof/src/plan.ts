// What to send to one operation, and what to answer. The values come from the source document alone.
import { type Body, formatOf } from "./server/body.ts";
import type { Intent } from "./server/check-request.ts";
import type { Answer } from "./server/server.ts";
import { canCarry } from "./server/styles.ts";
import type { Content, Parameter, Route, Schema } from "./source/document.ts";
import { merged, type Source, sample, typeOf } from "./source/sample.ts";

/** The little that is taken from `model.json`: what things are called, and which body of several is sent. */
export interface Entry {
  name: string;
  method: string;
  path: string;
  maturity: string;
  inputs: { name: string; wireName: string; in: string; paging?: string }[];
  body?: { mediaType: string; format: string; layout: string; repeats?: string[] };
}

export interface PlannedResponse {
  answer: Answer;
  kind: "json" | "raw" | "none" | "redirect";
  value?: unknown;
  valid: boolean;
}

export interface Plan {
  input: Record<string, unknown>;
  intent: Intent;
  /** Whether ajv accepted every value of the input. */
  valid: boolean;
  /** One for each status that is a success. */
  responses: PlannedResponse[];
}

/** Each needs escaping somewhere. A header can hold less. */
const AWKWARD = "é/?&=#%+,'";
const PLAIN = "v=/";

export function planFor(source: Source, route: Route, entry: Entry): Plan {
  const plan: Plan = {
    input: {},
    intent: { route, parameters: [] },
    valid: true,
    responses: responsesOf(source, route),
  };
  for (const parameter of route.parameters) addParameter(plan, source, { parameter, entry });
  if (entry.body) addBody(plan, source, { ...entry.body, inputs: entry.inputs });
  // No client can send a GET's body. One that an operation can't do without shows as a skip.
  else if (Object.keys(route.body).length && !["GET", "HEAD"].includes(route.method)) {
    throw new Error("The function takes no body.");
  }
  return plan;
}

function addParameter(
  plan: Plan,
  source: Source,
  { parameter, entry }: { parameter: Parameter; entry: Entry },
): void {
  const { name, in: place, content, required = place === "path" } = parameter;
  const { route } = plan.intent;
  if (place === "path" && !route.path.includes(`{${name}}`)) return;
  const isSecret = route.security
    .flat()
    .some(([, scheme]) => scheme.in === place && scheme.name?.toLowerCase() === name.toLowerCase());
  if (isSecret) return;

  const schema = parameter.schema ?? Object.values(content ?? {})[0]?.schema ?? {};
  const { value, valid } = sample(source, schema, {
    without: "readOnly",
    text: place === "header" ? PLAIN : AWKWARD,
  });
  if (!required && (!valid || !(content || canCarry(parameter, value)))) return;
  const input = entry.inputs.find((each) => each.wireName === name && each.in === place);
  if (!input) throw new Error(`The function has no input for the ${place} parameter ${name}.`);
  // Documents type page sizes as `number`, but the SDK takes only whole ones.
  const given = input.paging === "pageSize" && typeof value === "number" ? Math.ceil(value) : value;
  plan.input[input.name] = given;
  plan.intent.parameters.push([parameter, given]);
  plan.valid &&= valid;
}

function addBody(
  plan: Plan,
  source: Source,
  chosen: NonNullable<Entry["body"]> & Pick<Entry, "inputs">,
): void {
  const [mediaType, { schema = {}, encoding = {} }] = contentFor(plan.intent.route.body, chosen.mediaType);
  // Under a range such as `*/*`, the SDK's choice of JSON is as good as any.
  const format = mediaType.includes("*") && chosen.format === "json" ? "json" : formatOf(mediaType);
  if (format === "other" || chosen.format === "bytes" || chosen.format === "text") {
    plan.input.body = chosen.format === "bytes" ? new TextEncoder().encode(AWKWARD) : AWKWARD;
    plan.intent.body = { mediaType, format: "other", encoding, value: AWKWARD, files: [] };
    return;
  }

  const { value, valid } = sample(source, schema, { without: "readOnly", text: AWKWARD });
  const body: Body = { mediaType, format, encoding, value, files: [] };
  plan.intent.body = body;
  plan.valid &&= valid;
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    plan.input.body = value;
    return;
  }

  const fields = value as Record<string, unknown>;
  const given: Record<string, unknown> = {};
  const { properties = {} } = merged(source.document, schema);
  for (const [name, field] of Object.entries(fields)) {
    const { style, explode } = encoding[name] ?? {};
    const isStyled = format === "form" && (style !== undefined || explode !== undefined);
    const isEmptyList = format !== "json" && Array.isArray(field) && !field.length;
    if (isEmptyList || (isStyled && !canCarry({ style }, field))) delete fields[name];
    else if (chosen.repeats?.includes(name)) fields[name] = repeatPathId(plan, name, field);
    else if (format === "multipart" && holdsFiles(source, properties[name] ?? {})) {
      body.files.push(name);
      given[name] = Array.isArray(field) ? field.map((text) => new Blob([text])) : new Blob([`${field}`]);
    } else given[name] = field;
  }
  Object.assign(plan.input, chosen.layout === "whole" ? { body: given } : given);
}

function contentFor(content: Content, sent: string): [string, Content[string]] {
  const entries = Object.entries(content);
  const found =
    entries.find(([type]) => type === sent) ??
    entries.find(([type]) => type.toLowerCase().startsWith(sent.toLowerCase())) ??
    entries.find(([type]) => type.includes("*"));
  if (!found) throw new Error(`The document has no body of type ${sent}.`);
  return [found[0], found[1] ?? {}];
}

/** The path's value, in the type that the body has for it. */
function repeatPathId(plan: Plan, name: string, like: unknown): unknown {
  const given = plan.intent.parameters.find(
    ([parameter]) => parameter.in === "path" && parameter.name === name,
  );
  if (!given) throw new Error(`The body's ${name} repeats no path parameter.`);
  if (typeof like !== "number") return `${given[1]}`;
  if (typeof given[1] === "string") plan.input[name] = given[1] = "7";
  return Number(given[1]);
}

function holdsFiles(source: Source, reference: Schema): boolean {
  const schema = merged(source.document, reference);
  if (typeOf(schema) === "array")
    return holdsFiles(source, { ...merged(source.document, schema.items ?? {}), items: undefined });
  return (
    schema.format === "binary" ||
    schema.type === "file" ||
    (!!schema.contentMediaType && !schema.contentEncoding)
  );
}

function responsesOf(source: Source, { method, responses }: Route): PlannedResponse[] {
  const statuses = Object.keys(responses);
  const successes = statuses.filter((status) => status.startsWith("2"));
  const redirect = statuses.find((status) => /^30[12378]$/.test(status));
  if (!successes.length && redirect) {
    const answer = { status: Number(redirect), headers: { location: "/elsewhere" } };
    return [{ answer, kind: "redirect", valid: true }];
  }
  return (successes.length ? successes : ["default"]).map((declared): PlannedResponse => {
    const status = Number(declared) || (statuses.includes("200") ? 203 : 200);
    const content = Object.entries(responses[declared] ?? {});
    // Where a document describes no success, a server may send anything, and most send JSON.
    if (declared === "default" && !content.length)
      content.push(["application/json", { schema: { type: "object" } }]);
    const [mediaType, media] =
      content.find(([type]) => type.startsWith("application/json")) ??
      content.find(([type]) => formatOf(type) === "json") ??
      content[0] ??
      [];
    if (!mediaType || method === "HEAD" || status === 204 || status === 205) {
      return { answer: { status, headers: {} }, kind: "none", valid: true };
    }
    const schema = media?.schema ?? {};
    const flat = merged(source.document, schema);
    const isJson = mediaType.startsWith("*/*") ? typeOf(flat) !== "string" : formatOf(mediaType) === "json";
    // A download is bytes, even where the file is JSON.
    if (isJson && flat.format !== "binary") {
      const { value, valid } = sample(source, schema, { without: "writeOnly", text: AWKWARD });
      const headers = { "content-type": mediaType.includes("*") ? "application/json" : mediaType };
      return { answer: { status, headers, body: JSON.stringify(value) }, kind: "json", value, valid };
    }
    const headers = {
      "content-type": mediaType.replace("*/*", "application/octet-stream").replace("*", "plain"),
    };
    return { answer: { status, headers, body: "raw text" }, kind: "raw", value: "raw text", valid: true };
  });
}
