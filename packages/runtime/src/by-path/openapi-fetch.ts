// Imported on first use, so it imports only types from the rest: see core.ts.
import createClient, { type Middleware } from "openapi-fetch";
import type { Fields } from "../checks.ts";
import type { Call, Session } from "../http/call.ts";
import type { CallOptions } from "../options.ts";
import type { TypedCore } from "./core.ts";

export interface SessionWithMiddleware extends Session {
  middleware: Set<Middleware>;
}

type RequestFetch = (request: Request) => Promise<Response>;

/** openapi-fetch's options for one call, as far as we read them. */
export interface Init extends Pick<CallOptions, "signal" | "headers" | "timeoutMs" | "maxRetries"> {
  baseUrl?: string;
  params?: { path?: Fields };
  fetch?: RequestFetch;
  middleware?: Middleware[];
}

interface Result {
  response: Response;
  error?: unknown;
}

// The base URL and middleware come with each call, so one openapi-fetch client serves all of ours.
const openapiRequest = createClient().request as (method: string, path: string, init: object) => Promise<Result>;

/** Our sending, in the place of the `fetch` that openapi-fetch calls after its middleware. */
function fetchFor(core: TypedCore, call: Call): RequestFetch {
  return async (request) => {
    const { url, method } = request;
    core.checked({ ...call.route, method }, () => {
      if (!url.startsWith(`${call.baseUrl}/`)) {
        core.refuse("The request is outside baseUrl, where the token must not go.");
      }
      call.headers = core.withHeaders({}, request.headers);
    });
    // Middleware may have turned a read into a write.
    if (method !== call.method) call.effect = core.effectOf(method);
    call.method = method;
    call.target = url.slice(call.baseUrl.length);
    call.body = request.body ? await request.arrayBuffer() : undefined;
    call.signals.push(request.signal);
    await core.send(call);
    return core.responseOf(call);
  };
}

/** Lets openapi-fetch build the request, run the middleware and parse the reply. */
function request(call: Call, fetch: RequestFetch, init: Init): Promise<Result> {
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

/** `client.GET` and its siblings. */
export function typedCall(
  core: TypedCore,
  session: Session,
  [verb, path, options]: [method: string, path: string, init: Init],
): Promise<Result> {
  const method = verb.toUpperCase();
  const route = { method, path, effect: core.effectOf(method) };
  const call = core.checked(route, () => {
    const values = options.params?.path ?? {};
    for (const name of path.split("?")[0]?.match(/(?<={)[^}]+/g) ?? []) {
      if (values[name] === undefined) core.refuse(`${name} is missing. Give it in params.path.`);
    }
    return core.buildCall({ session, route, input: {}, options }, { path: values });
  });
  // Options such as `cache` and `credentials` are for `fetch`.
  call.init = options;
  const { fetch: custom } = options;
  if (custom) {
    call.session = { ...session, send: core.fetchTransport((url, init) => custom(new Request(url, init))) };
  }
  return request(call, fetchFor(core, call), options);
}

/** Runs only the middleware, for a call that is encoded already. What comes out of it is the call's reply. */
export async function viaMiddleware(core: TypedCore, call: Call): Promise<void> {
  // openapi-fetch reads and parses the body of a failure, so a copy keeps it exact.
  const copies = new Map<Response, Response>();
  const copying: RequestFetch = async (outgoing) => {
    const received = await fetchFor(core, call)(outgoing);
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
