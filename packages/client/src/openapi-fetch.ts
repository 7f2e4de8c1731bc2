import type { Client as OpenapiClient } from "openapi-fetch";
import { type Fields, refuse } from "./checks.ts";
import type { Call, Session } from "./http/call.ts";
import { responseOf, send } from "./http/send.ts";
import { fetchTransport } from "./http/transport.ts";
import { MAX_TIMER_MS, race } from "./http/wait.ts";
import { callOf, checked, effectOf } from "./operations/request.ts";
import type { CallOptions } from "./options.ts";
import { withHeaders } from "./settings.ts";

/** openapi-fetch's options for one call, as far as we read them. */
export interface Init extends Pick<CallOptions, "signal" | "headers" | "timeoutMs" | "maxRetries"> {
  params?: { path?: Fields };
  fetch?: (request: Request) => Promise<Response>;
}

interface Result {
  response: Response;
  error?: unknown;
}

type Api = OpenapiClient<object>;

/** Lets openapi-fetch build the request and run middleware, with `sendCall` in the place of `fetch`. */
function through(
  api: Api,
  baseUrl: string,
  call: Call,
  init: Init & Fields,
  sendCall: () => Promise<Response>,
): Promise<Result> {
  const { operationId: id, template, target, effect } = call;
  const result = (api.request as (method: string, path: string, init: object) => Promise<Result>)(
    call.method,
    template,
    {
      ...init,
      headers: call.headers,
      // A `Request` keeps its listener on a signal until it is collected, so the call watches the signal itself.
      signal: undefined,
      pathSerializer: (url: string) => url.slice(0, -template.length) + target,
      async fetch(request: Request): Promise<Response> {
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
      },
    },
  );
  // An abort must not wait for slow middleware.
  return race(MAX_TIMER_MS, call.signals, result) as Promise<Result>;
}

/** `client.GET` and its siblings. */
export async function typedCall(
  api: Api,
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
  return through(api, session.baseUrl, call, { ...init, params }, async () =>
    responseOf(session, call, await send(sender, call)),
  );
}

/** Sends a generated function's or `raw`'s call through middleware, and reads what comes back out of it. */
export async function viaMiddleware(api: Api, session: Session, call: Call): Promise<Uint8Array> {
  let bytes: Uint8Array | undefined;
  let received: Response | undefined;
  const init = {
    params: call.params,
    body: call.body,
    bodySerializer: String,
    querySerializer: () => "",
    parseAs: "stream",
  };
  const { response, error } = await through(api, session.baseUrl, call, init, async () => {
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
