import { refuse } from "../checks.ts";
import type { Effect } from "../definition.ts";
import type { Call } from "../http/call.ts";
import { fillPath } from "../http/path.ts";
import { withQuery } from "../http/query.ts";
import { checkSignal } from "../http/watch.ts";
import { limitsOf } from "../settings.ts";
import type { Values } from "./input.ts";
import type { Invocation } from "./steps.ts";

/** What a method does when nothing says otherwise. */
export function effectOf(method: string): Effect {
  return method === "GET" || method === "HEAD" ? "read" : "write";
}

/** The second step of a plain call. */
export function buildCall({ session, route, options }: Invocation, { path, query, body }: Values): Call {
  const { signal } = options;
  checkSignal(signal);
  const call: Call = {
    session,
    route,
    method: route.method,
    effect: route.effect,
    baseUrl: session.baseUrl,
    target: withQuery(fillPath(route.path, path), query),
    params: { path, query },
    signals: [signal],
    // Last, because V8 is many times slower at adding fields after a spread.
    ...limitsOf(session.options, options),
  };
  if (body !== undefined) attachBody(call, JSON.stringify(body), "application/json");
  return call;
}

export function attachBody(call: Call, body: Call["body"], mediaType: string): void {
  if (effectOf(call.method) === "read") refuse(`A ${call.method} has no body. Use extraQuery.`);
  call.body = body;
  call.headers = { "content-type": mediaType, ...call.headers };
}
