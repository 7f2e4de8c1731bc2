import type { Middleware } from "openapi-fetch";
import { type Fields, refuse } from "../checks.ts";
import type { Call, Session } from "../http/call.ts";
import { withHeaders } from "../http/headers.ts";
import { responseOf, send } from "../http/send.ts";
import { fetchTransport } from "../http/transport.ts";
import { MAX_TIMER_MS, race } from "../http/wait.ts";
import { callOf, checked, effectOf } from "../operations/request.ts";
import type { CallOptions } from "../options.ts";
import type { Result } from "./runtime.ts";

/** openapi-fetch's options for one call, as far as we read them. */
interface Init extends Pick<CallOptions, "signal" | "headers" | "timeoutMs" | "maxRetries"> {
  params?: { path?: Fields };
  fetch?: (request: Request) => Promise<Response>;
  middleware?: Middleware[];
}

/** Lets openapi-fetch build the request and run middleware, with `sendCall` in the place of `fetch`. */
function through(
  session: Session,
  call: Call,
  init: Init & Fields,
  sendCall: () => Promise<Response>,
): Promise<Result> {
  const { baseUrl } = session;
  const { operationId: id, template, target, effect } = call;

  async function fetch(request: Request): Promise<Response> {
    const { url, method } = request;
    checked({ id, method, path: template, effect }, () => {
      if (!url.startsWith(`${baseUrl}/`))
        refuse("The request is outside baseUrl, where the token must not go.");
      call.headers = withHeaders({}, request.headers);
    });
    // Middleware may have turned a read into a write.
    if (method !== call.method) call.effect = effectOf(method);
    call.method = method;
    call.target = url.slice(baseUrl.length);
    call.body = request.body ? await request.arrayBuffer() : undefined;
    call.signals.push(request.signal);
    return sendCall();
  }

  const options = {
    // The caller may change `init` for its next call before the import below resolves.
    ...(snapshot(init) as Init),
    baseUrl: init.baseUrl ?? baseUrl,
    middleware: [...session.middleware, ...(init.middleware ?? [])],
    headers: call.headers,
    // A `Request` keeps its listener on a signal until it is collected, so the call watches the signal itself.
    signal: undefined,
    pathSerializer: (url: string) => url.slice(0, -template.length) + target,
    fetch,
  };
  const result = import("./runtime.ts").then(({ request }) => request(call.method, template, options));
  // An abort must not wait for slow middleware.
  return race(MAX_TIMER_MS, call.signals, result) as Promise<Result>;
}

/** `client.GET` and its siblings. */
export async function typedCall(
  session: Session,
  verb: string,
  path: string,
  init: Init = {},
): Promise<Result> {
  const method = verb.toUpperCase();
  const route = { method, path, effect: effectOf(method) };
  const { fetch: custom } = init;
  const params = { ...init.params, path: init.params?.path ?? {} };
  const call = checked(route, () => callOf(session, route, { path: params.path }, init));
  call.init = init;
  const sender = custom
    ? { ...session, send: fetchTransport((url, options) => custom(new Request(url, options))) }
    : session;
  return through(session, call, { ...init, params }, async () =>
    responseOf(session, call, await send(sender, call)),
  );
}

/** Sends a generated function's or `raw`'s call through middleware, and reads what comes back out of it. */
export async function viaMiddleware(session: Session, call: Call): Promise<Uint8Array> {
  let bytes: Uint8Array | undefined;
  let received: Response | undefined;
  const { params, body } = call;
  const init = { params, body, bodySerializer: String, querySerializer: () => "", parseAs: "stream" };
  const { response, error } = await through(session, call, init, async () => {
    bytes = await send(session, call);
    received = responseOf(session, call, bytes);
    return received;
  });
  if (bytes && response === received) return bytes;
  call.last.status = response.status;
  call.last.headers = () => response.headers;
  // openapi-fetch has already read and parsed the body of a failure.
  const source = response.ok ? response : new Response(JSON.stringify(error));
  return new Uint8Array(await source.arrayBuffer());
}

/** Copies lists and plain objects, and keeps signals, functions and other instances as they are. */
function snapshot(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snapshot);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, snapshot(item)]));
}
