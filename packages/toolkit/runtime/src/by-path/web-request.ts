// Imported on first use: a program that calls only generated functions, with no middleware, never loads it.
// It imports only types from the rest, which keeps bundlers from splitting the rest into a second file.
import type { FetchOptions, Middleware, MiddlewareCallbackParams } from "openapi-fetch";
import type { Fields } from "../checks.ts";
import type { Call, Session } from "../http/call.ts";
import type { CallOptions } from "../options.ts";
import { type RequestFetch, throughMiddleware } from "./middleware.ts";
import { querySerializerFor } from "./query-serializer.ts";

export interface SessionWithMiddleware extends Session {
  middleware: Set<Middleware>;
}

/** openapi-fetch's options for one call. */
export interface Init
  extends Pick<CallOptions, "signal" | "headers" | "timeoutMs" | "maxRetries">,
    Pick<FetchOptions<unknown>, "baseUrl" | "parseAs" | "querySerializer" | "middleware"> {
  params?: { path?: Fields; query?: unknown; header?: CallOptions["headers"] };
  body?: unknown;
  bodySerializer?(body: unknown, headers: Headers): unknown;
  fetch?: RequestFetch;
  Request?: typeof Request;
}

export interface Result {
  response: Response;
  data?: unknown;
  error?: unknown;
}

function writeBody(body: unknown, headers: Headers): unknown {
  if (body instanceof FormData) return body;
  const isForm = headers.get("content-type") === "application/x-www-form-urlencoded";
  return isForm ? new URLSearchParams(body as string) : JSON.stringify(body);
}

/** Writes a call as a web `Request`, as openapi-fetch would, and sends it through the middleware. */
function respond(call: Call, fetch: RequestFetch, init: Init): Promise<Response> {
  const { session, route, method, target } = call;
  const { params, body, middleware = [], querySerializer: style, Request: Class = Request, ...rest } = init;
  const { baseUrl = call.baseUrl, parseAs = "json", bodySerializer = writeBody } = init;
  const querySerializer = typeof style === "function" ? style : querySerializerFor(style);
  const query = querySerializer((params?.query ?? {}) as never).replace(/^\?/, "");

  const headers = new Headers(call.headers);
  const written = (body === undefined ? body : bodySerializer(body, headers)) as BodyInit | undefined;
  // The platform writes a form's type itself, with its boundary.
  const needsType = written !== undefined && !(written instanceof FormData) && !headers.has("content-type");
  if (needsType) headers.set("content-type", "application/json");
  const url = baseUrl.replace(/\/$/, "") + target;
  const request = new Class(url + (query && `?${query}`), {
    ...rest,
    method,
    headers,
    body: written,
    // A `Request` keeps its listener on a signal until it is collected, so the call watches the signal itself.
    signal: undefined,
  });
  // Middleware may read options of the caller's own.
  for (const name in rest)
    if (!(name in request)) (request as Request & Fields)[name] = (rest as Fields)[name];

  return throughMiddleware([...(session as SessionWithMiddleware).middleware, ...middleware], {
    id: `${Math.random()}`,
    request,
    schemaPath: route.path,
    params: { ...params, path: call.params.path },
    options: { baseUrl, fetch, parseAs, querySerializer, bodySerializer, pathSerializer: () => url },
  } as unknown as MiddlewareCallbackParams);
}

/** Gives openapi-fetch's result: `data` for a success and `error` for a failure, each `undefined` with no body. */
export async function request(call: Call, fetch: RequestFetch, init: Init): Promise<Result> {
  const response = await respond(call, fetch, init);
  const { ok, status, headers } = response;
  const hasBody = status !== 204 && call.method !== "HEAD" && headers.get("content-length") !== "0";
  return { [ok ? "data" : "error"]: hasBody ? await parse(response, init) : undefined, response };
}

async function parse(response: Response, { parseAs = "json" }: Init): Promise<unknown> {
  const { ok } = response;
  if (ok && parseAs !== "json") return parseAs === "stream" ? response.body : response[parseAs]();
  const text = await response.text();
  if (ok) return text ? JSON.parse(text) : undefined;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Runs only the middleware, for a call that is encoded already. What comes out of it is the call's reply. */
export async function middlewareOnly(call: Call, fetch: RequestFetch): Promise<void> {
  const { params, body } = call;
  const init: Init = { params, body, bodySerializer: (same) => same, querySerializer: () => "" };
  const response = await respond(call, fetch, init);
  call.last.status = response.status;
  call.last.headers = () => response.headers;
  call.last.bytes = new Uint8Array(await response.arrayBuffer());
}
