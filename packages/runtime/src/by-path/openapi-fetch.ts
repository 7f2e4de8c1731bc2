// Imported on first use: a program that calls only generated functions never loads it.
// It imports only types from the rest, which keeps bundlers from splitting the rest into a second file.
import createClient, { type Middleware } from "openapi-fetch";
import type { Fields } from "../checks.ts";
import type { Call, Session } from "../http/call.ts";
import type { CallOptions } from "../options.ts";

export interface SessionWithMiddleware extends Session {
  middleware: Set<Middleware>;
}

/** openapi-fetch's options for one call, as far as we read them. */
export interface Init extends Pick<CallOptions, "signal" | "headers" | "timeoutMs" | "maxRetries"> {
  baseUrl?: string;
  params?: { path?: Fields };
  fetch?: RequestFetch;
  middleware?: Middleware[];
}

export interface Result {
  response: Response;
  error?: unknown;
}

export type RequestFetch = (request: Request) => Promise<Response>;

// The base URL and middleware come with each call, so one openapi-fetch client serves all of ours.
const openapiRequest = createClient().request as (
  method: string,
  path: string,
  init: object,
) => Promise<Result>;

/** Lets openapi-fetch build the request, run the middleware and parse the reply. */
export function request(call: Call, fetch: RequestFetch, init: Init): Promise<Result> {
  const { session, route, method, target, headers } = call;
  return openapiRequest(method, route.path, {
    ...init,
    baseUrl: init.baseUrl ?? call.baseUrl,
    middleware: [...(session as SessionWithMiddleware).middleware, ...(init.middleware ?? [])],
    headers,
    // A `Request` keeps its listener on a signal until it is collected, so the call watches the signal itself.
    signal: undefined,
    // The path is already filled and checked. openapi-fetch asks for it only when there are path parameters.
    params: { ...init.params, path: call.params.path },
    pathSerializer: (url: string) => url.slice(0, -route.path.length) + target,
    fetch,
  });
}

/** Runs only the middleware, for a call that is encoded already. What comes out of it is the call's reply. */
export async function middlewareOnly(call: Call, fetch: RequestFetch): Promise<void> {
  // openapi-fetch reads and parses the body of a failure, so a copy keeps it exact.
  const copies = new Map<Response, Response>();
  const copying: RequestFetch = async (outgoing) => {
    const received = await fetch(outgoing);
    copies.set(received, received.clone());
    return received;
  };
  const { params, body } = call;
  const init = { params, body, bodySerializer: String, querySerializer: () => "", parseAs: "stream" };
  const { response, error } = await request(call, copying, init);
  const source = copies.get(response) ?? (response.ok ? response : new Response(JSON.stringify(error)));
  call.last.status = response.status;
  call.last.headers = () => response.headers;
  call.last.bytes = new Uint8Array(await source.arrayBuffer());
}
