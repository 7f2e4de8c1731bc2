import { isObject } from "../checks.ts";
import type { ResponseFormat } from "../definition.ts";
import { type Attempt, type Call, isSuccess, type Route } from "../http/call.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { envelopeFor, type Reading, refused, reportsFailure, UNLISTED_STATUS } from "./envelope.ts";
import { invalidResponse, parseAny, type Received } from "./read.ts";

const TEXT = /^text\/|[/+](xml|yaml|x-yaml|javascript|x-www-form-urlencoded)\b/i;

/** A media type without its parameters. */
export const essence = (mediaType: string): string => mediaType.replace(/;.*/, "").trim().toLowerCase();

export const isJsonType = (type: string): boolean => /[/+]json$/.test(essence(type));

/** A 202 says that the answer is not ready, and a 204 that there is none. Unlisted, neither may pass for a file. */
export function isNoAnswer(
  { responses = {}, effect }: Route,
  status: number,
  format: ResponseFormat,
): boolean {
  if (responses[status] ?? responses["2XX"]) return false;
  if (status === 204) return effect === "read" && (format === "bytes" || format === "text");
  return status === 202 && (effect === "read" || format !== "any");
}

/** How the definition says to read a response. A media type that it doesn't list gives nothing. */
export function formatOf(
  { responses = {} }: Route,
  status: number,
  type: string,
): ResponseFormat | undefined {
  // A 304 is no redirect, so `3XX` doesn't cover it.
  const listed = responses[status] ?? (status === 304 ? undefined : responses[`${`${status}`[0]}XX`]);
  // Servers often send a success other than the one that they document, such as 200 for 201.
  const isUnlisted = !listed && isSuccess({ status });
  const formats = Object.entries<ResponseFormat>(
    isUnlisted ? Object.assign({}, ...Object.values(responses)) : (listed ?? {}),
  );
  // An operation that promises no body may still be sent one, which is then the caller's to judge.
  if (!formats.length) return listed ? "none" : isUnlisted ? "any" : undefined;

  const sent = essence(type);
  for (const range of [sent, sent.replace(/\/.*/, "/*"), "*/*"]) {
    const match = formats.find(([mediaType]) => essence(mediaType) === range);
    if (match) return match[1];
  }
  const others = formats.map(([, format]) => format);
  // JSON proves itself by parsing. A login page, or an error in JSON, would pass for text or bytes.
  if (others.includes("json")) return "json";
  const mayBeJson = formats.some(([mediaType]) => /octet-stream|text\/plain|json/i.test(mediaType));
  const isForeign = sent === "text/html" || (isJsonType(sent) && !mayBeJson);
  return isForeign && others[0] !== "redirect" ? undefined : others[0];
}

/** Text in place of an archive, a PDF or a picture is a server's complaint, unless it is sent as the file. */
export function isTextForBinary({ responses = {} }: Route, headers: Headers | undefined): boolean {
  const promised = Object.values(responses).flatMap(Object.keys);
  const isBinary = (type: string): boolean => /zip|pdf|x-tar|^(audio|video|image)\/(?!svg|\*)/.test(type);
  const isText = TEXT.test(headers?.get("content-type") ?? "");
  return isText && promised.length > 0 && promised.every(isBinary) && !isAttachment(headers);
}

/** A range of a file that nobody asked for must not pass for all of it. */
export function isUnaskedRange({ call, status, headers }: Attempt): boolean {
  return status === 206 && !call.headers.range && /^bytes/.test(headers?.().get("content-range") ?? "");
}

/** The server says that this is the file, whatever it holds. */
export function isAttachment(headers: Headers | undefined): boolean {
  return /^attachment/i.test(headers?.get("content-disposition") ?? "");
}

function decodeText(bytes: Uint8Array | undefined, type: string): string {
  return new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1]).decode(bytes);
}

function accepting(call: Call): Call {
  const types = Object.values(call.route.responses ?? {}).flatMap(Object.keys);
  // Offered a choice, a server must answer with JSON where it can: that is the response that has types.
  const json = types.filter((type) => /json/.test(type));
  const accept = [...new Set(json.length ? json : types)].join(", ") || "*/*";
  if (call.headers.accept === "application/json") call.headers = { ...call.headers, accept };
  return call;
}

/**
 * Where the document promises any JSON or a scalar, servers often send bare text. Frameworks also promise any JSON
 * for a route that declares nothing, and then send a file. Returns undefined for all else.
 */
function readInPlaceOfJson(route: Route, received: Received, type: string): Reading | undefined {
  const types = (route.envelopes && envelopeFor(route, received.status)?.types) ?? [];
  if (!types.some((each) => /any|string|number/.test(each))) return undefined;
  const { body, problem } = parseAny(route, received);
  const text = decodeText(received.bytes, "");
  const isJson = /json/.test(type);
  // Decoding marks each byte that is not UTF-8, and such text would be a corrupt file.
  const isCorrupt = problem && text.includes("\ufffd");
  const isFile = isCorrupt || (problem && type && !TEXT.test(type));
  if (isFile && !isJson && types.includes("any") && !/html/.test(type)) return { body: received.bytes };
  if (isCorrupt && !TEXT.test(type)) return undefined;
  // An integer past 2^53 was parsed as a string.
  if (typeof body === "string" && !problem) return /^\s*"/.test(text) ? undefined : { body };
  const isText = types.includes("string") ? problem || !isJson || !text : types.includes("any") && problem;
  // A login page, or JSON that was cut short, must not pass for text.
  const isOther = /^\s*<(!doctype html|html)/i.test(text) || (isJson && /^\s*["[{]/.test(text));
  return isText && !isOther ? { body: text } : undefined;
}

/** Reads a response that need not be JSON. Returns undefined for one that must be, and for a failure. */
export function parseVaried(route: Route, received: Received, accept = ""): Reading | undefined {
  const { status = 0, bytes } = received;
  const headers = received.headers?.();
  const type = headers?.get("content-type") ?? "";
  let format = formatOf(route, status, type);
  const location = headers?.get("location");
  if (format === "redirect") return location ? { body: { location } } : undefined;
  if (format === "none") return { body: undefined };
  if (!isSuccess(received)) return undefined;
  if (!format && isJsonType(type))
    return refused(parseAny(route, received).body, "is JSON, which the document doesn't promise");
  if (!format) return refused(decodeText(bytes, ""), "is a web page");
  if (isTextForBinary(route, headers)) return refused(decodeText(bytes, ""), "is text in place of the file");
  // XML that nobody asked for would pass for the JSON beside it, and have none of its fields.
  const isUnasked =
    /xml|yaml/.test(type) && !accept.includes(essence(type)) && formatOf(route, status, "") === "json";
  if (format === "json") return readInPlaceOfJson(route, received, type);
  if (isUnasked) return undefined;
  if (isNoAnswer(route, status, format)) return refused(undefined, UNLISTED_STATUS);
  if (format !== "any" && isJsonType(type) && !isAttachment(headers)) {
    const { body } = parseAny(route, received);
    if (isObject(body) && reportsFailure(body, [])) return refused(body, "holds an error");
  }
  if (format === "any") {
    if (!bytes?.length) return { body: undefined };
    const json = isJsonType(type) ? parseAny(route, received) : undefined;
    if (json && !json.problem) return json;
    format = json || TEXT.test(type) ? "text" : "bytes";
  }
  try {
    return { body: format === "text" ? decodeText(bytes, type) : bytes };
  } catch {
    return refused(undefined, "is text in an unknown charset");
  }
}

/** Successes that are not all JSON: none, text, bytes or a redirect, by status and media type. */
export const variedResponses: Feature = ((inner) => ({
  build: (invocation, values) => accepting(inner.build(invocation, values)),
  read(attempt, invocation) {
    if (isUnaskedRange(attempt)) invalidResponse(attempt, "is only a part of the file", undefined);
    const reading = parseVaried(invocation.route, attempt, attempt.call.headers.accept);
    if (!reading) return inner.read(attempt, invocation);
    return reading.problem ? invalidResponse(attempt, reading.problem.says, reading.body) : reading.body;
  },
})) satisfies Wrapper;
