import { type Fields, refuse } from "../checks.ts";
import { type Call, isSuccess, type Session } from "../http/call.ts";
import { decoder } from "../http/json.ts";
import type { RawOptions } from "../options.ts";
import { encode } from "./encode.ts";
import { pathValues, type Values } from "./input.ts";
import { parseSuccess, readJson } from "./reply.ts";
import { buildCall, effectOf } from "./request.ts";
import { callable, type Invocation, PLAIN, type Steps } from "./steps.ts";

type Text = RawOptions & { parseAs: "text" };
type Bytes = RawOptions & { parseAs: "bytes" };
type WithResponse<Result> = Promise<{ data: Result; response: Response }>;

/** Calls an endpoint by method and path. `Result` is the caller's word: the reply is not checked against it. */
export interface Raw {
  (method: string, path: string, options: Text): Promise<string>;
  (method: string, path: string, options: Bytes): Promise<Uint8Array>;
  <Result = unknown>(method: string, path: string, options?: RawOptions): Promise<Result>;
  /** Makes the same call, and also gives the HTTP response, for its status and headers. */
  withResponse: {
    (method: string, path: string, options: Text): WithResponse<string>;
    (method: string, path: string, options: Bytes): WithResponse<Uint8Array>;
    <Result = unknown>(method: string, path: string, options?: RawOptions): WithResponse<Result>;
  };
}

function checkChoice(label: string, value: string, choices: string[]): void {
  if (!choices.includes(value)) refuse(`${label} must be one of: ${choices.join(", ")}.`);
}

function sortRaw(invocation: Invocation): Values {
  const { route, options } = invocation;
  checkChoice("The HTTP method", route.method, ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH"]);
  checkChoice("effect", route.effect, ["read", "write"]);
  checkChoice("parseAs", options.parseAs ?? "json", ["json", "text", "bytes"]);
  return {
    path: pathValues(invocation, options.path ?? {}),
    query: encode(options.query ?? undefined, {}, { label: "query" }) as Fields,
    body: encode(options.body, "any", { label: "body" }),
  };
}

function buildRaw(invocation: Invocation, values: Values): Call {
  const { session, options } = invocation;
  const wantsJson = (options.parseAs ?? "json") === "json";
  if (wantsJson) return buildCall(invocation, values);
  const headers = { ...session.headers, accept: "*/*" };
  return buildCall({ ...invocation, session: { ...session, headers } }, values);
}

function readRaw(call: Call, { options: { parseAs } }: Invocation): unknown {
  const { bytes, status } = call.last;
  if (isSuccess(call.last) && parseAs === "text") return decoder.decode(bytes);
  // A copy, since a transport's bytes may be a view of a larger buffer.
  if (isSuccess(call.last) && parseAs === "bytes") return new Uint8Array(bytes as Uint8Array);
  // With no definition to go by, only a GET's 200 is known to promise a body.
  return call.method === "GET" && status === 200 ? readJson(call) : parseSuccess(call);
}

export const RAW: Steps = {
  options: [...PLAIN.options, "path", "query", "body", "effect", "parseAs"],
  sort: sortRaw,
  build: buildRaw,
  read: readRaw,
};

export function rawInvocation(session: Session, [verb, path, options = {}]: Parameters<Raw>): Invocation {
  const method = `${verb}`.toUpperCase();
  return { session, route: { method, path, effect: options.effect ?? effectOf(method) }, input: {}, options };
}

export function rawFor(session: Session): Raw {
  return callable(RAW, (...args: Parameters<Raw>) => rawInvocation(session, args)) as Raw;
}
