import { refuse } from "../checks.ts";
import type { Call, Session } from "../http/call.ts";
import { withHeaders } from "../http/headers.ts";
import { responseOf, send } from "../http/send.ts";
import { fetchTransport } from "../http/transport.ts";
import { MAX_TIMER_MS, race } from "../http/wait.ts";
import { callOf, checked, effectOf } from "../operations/request.ts";
import { snapshot } from "../snapshot.ts";
import type { Init, RequestFetch, Result } from "./runtime.ts";

/** Our sending, in the place of the `fetch` that openapi-fetch calls after its middleware. */
function fetchFor(session: Session, call: Call): RequestFetch {
  return async (request) => {
    const { url, method } = request;
    checked({ id: call.operationId, method, path: call.template }, () => {
      if (!url.startsWith(`${session.baseUrl}/`))
        refuse("The request is outside baseUrl, where the token must not go.");
      call.headers = withHeaders({}, request.headers);
    });
    // Middleware may have turned a read into a write.
    if (method !== call.method) call.effect = effectOf(method);
    call.method = method;
    call.target = url.slice(session.baseUrl.length);
    call.body = request.body ? await request.arrayBuffer() : undefined;
    call.signals.push(request.signal);
    return responseOf(session, call, await send(session, call));
  };
}

function withRuntime<T>(
  call: Call,
  work: (runtime: typeof import("./runtime.ts")) => Promise<T>,
): Promise<T> {
  // An abort must not wait for slow middleware.
  return race(MAX_TIMER_MS, call.signals, import("./runtime.ts").then(work)) as Promise<T>;
}

/** `client.GET` and its siblings. */
export async function typedCall(
  session: Session,
  verb: string,
  path: string,
  given: Init = {},
): Promise<Result> {
  const method = verb.toUpperCase();
  const route = { method, path, effect: effectOf(method) };
  const init = snapshot(given);
  const call = checked(route, () => callOf(session, route, { path: init.params?.path ?? {} }, init));
  // Options such as `cache` and `credentials` are for `fetch`.
  call.init = init;
  const { fetch: custom } = init;
  const sender = custom
    ? { ...session, send: fetchTransport((url, options) => custom(new Request(url, options))) }
    : session;
  return withRuntime(call, ({ request }) => request(session, call, fetchFor(sender, call), init));
}

/** Sends a generated function's or `raw`'s call through the client's middleware. */
export function viaMiddleware(session: Session, call: Call): Promise<Uint8Array> {
  return withRuntime(call, ({ middlewareOnly }) => middlewareOnly(session, call, fetchFor(session, call)));
}
