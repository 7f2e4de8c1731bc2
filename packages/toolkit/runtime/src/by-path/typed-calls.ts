import type { Middleware, Client as OpenapiClient } from "openapi-fetch";
import { refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import type { Call, Route, Session } from "../http/call.ts";
import { withHeaders } from "../http/headers.ts";
import { withoutQuery } from "../http/path.ts";
import { responseOf } from "../http/response.ts";
import { send } from "../http/send.ts";
import { fetchTransport } from "../http/transport.ts";
import { abortable } from "../http/wait.ts";
import { placeholdersOf } from "../operations/input.ts";
import { buildCall, effectOf } from "../operations/request.ts";
import { checked } from "../operations/steps.ts";
import type { CallOptions } from "../options.ts";
import { snapshot } from "../snapshot.ts";
import type { RequestFetch } from "./middleware.ts";
import { METHODS, routeOf } from "./raw.ts";
import type { Init, Result, SessionWithMiddleware } from "./web-request.ts";

/** openapi-fetch's types take an open enum's `string & {}` for an object, so they are given `string`. */
type PlainStrings<T> = T extends string
  ? string extends T
    ? string
    : T
  : T extends object
    ? { [K in keyof T]: PlainStrings<T[K]> }
    : T;

/** The members that `typedCalls` adds, for the `paths` that openapi-typescript wrote. */
export type TypedCalls<Paths> = OpenapiClient<PlainStrings<Paths> & {}>;

/** Our sending, as the `fetch` that comes after the middleware. */
function fetchFor(call: Call): RequestFetch {
  return async (request) => {
    const { url, method } = request;
    checked({ ...call.route, method }, () => {
      if (!url.startsWith(`${call.baseUrl}/`)) {
        refuse("The request is outside baseUrl, where the token must not go.");
      }
      call.headers = withHeaders({}, request.headers);
    });
    // Middleware may have turned a read into a write.
    if (method !== call.method) call.effect = effectOf(method);
    call.method = method;
    call.target = url.slice(call.baseUrl.length);
    call.body = request.body ? await request.arrayBuffer() : undefined;
    call.signals.push(request.signal);
    await send(call);
    return responseOf(call);
  };
}

/** An abort must not wait for slow middleware. */
function withWebRequests<T>(
  call: Call,
  work: (module: typeof import("./web-request.ts")) => Promise<T>,
): Promise<T> {
  return abortable(import("./web-request.ts").then(work), call.signals);
}

/** `client.GET` and its siblings. */
async function typedCall(session: Session, route: Route, given: Init = {}): Promise<Result> {
  const options = snapshot(given);
  const { path: values = {}, header = {} } = options.params ?? {};
  const call = checked(route, () => {
    for (const name of placeholdersOf(withoutQuery(route.path))) {
      if (!(name in values)) refuse(`${name} is missing. Give it in params.path.`);
    }
    const call = buildCall({ session, route, input: {}, options: options as CallOptions }, { path: values });
    call.headers = withHeaders(call.headers, header);
    return call;
  });
  const { fetch: custom } = options;
  const transport = custom ? fetchTransport((url, init) => custom(new Request(url, init))) : call.send;
  // Options such as `cache` and `credentials` are for `fetch`.
  call.send = (url, request, sink) => transport(url, { ...options, ...request }, sink);
  return withWebRequests(call, ({ request }) => request(call, fetchFor(call), options));
}

const parts: ClientParts = {
  members(session: SessionWithMiddleware, parent: SessionWithMiddleware | undefined) {
    const middleware = new Set(parent?.middleware);
    session.middleware = middleware;
    // A web `Request` and `Response` are costly, so they are built only for middleware to see.
    session.dispatch = (call) =>
      middleware.size
        ? withWebRequests(call, ({ middlewareOnly }) => middlewareOnly(call, fetchFor(call)))
        : send(call);
    const verbs = [...METHODS, "TRACE"].map((method) => [
      method,
      (path: string, init?: Init) => typedCall(session, routeOf(method, path), init),
    ]);
    return {
      ...Object.fromEntries(verbs),
      request: (method: string, path: string, init?: Init) => typedCall(session, routeOf(method, path), init),
      use(...added: Middleware[]) {
        for (const each of added.filter(Boolean)) {
          const hasStep = each.onRequest ?? each.onResponse ?? each.onError;
          if (!hasStep) refuse("Middleware needs onRequest, onResponse or onError.");
          middleware.add(each);
        }
      },
      eject(...removed: Middleware[]) {
        for (const each of removed) middleware.delete(each);
      },
    };
  },
};

/** Makes the client an openapi-fetch client too: `client.GET` and its siblings, and middleware. */
export const typedCalls: ClientFeature = parts;
