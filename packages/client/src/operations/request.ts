import { checkNames, type Fields, isObject, refuse } from "../checks.ts";
import { InputError } from "../errors/input-error.ts";
import type { Call, Session } from "../http/call.ts";
import { fillPath } from "../http/path.ts";
import type { Effect } from "../http/retry.ts";
import type { CallOptions } from "../options.ts";
import { LIMITS, limitsOf } from "../settings.ts";
import { encode, merge } from "./encode.ts";

export interface Route {
  id?: string;
  method: string;
  path: string;
  effect: Effect;
}

/** A request's values, in wire types. */
export interface Parts {
  path: Fields;
  query?: unknown;
  body?: unknown;
}

export const CALL_OPTIONS = ["signal", ...LIMITS, "extraQuery", "extraBody"];

export function effectOf(method: string): Effect {
  return method === "GET" || method === "HEAD" ? "read" : "write";
}

/** Runs the checks that come before sending, and makes any failure an `InputError` that names the call. */
export function checked<T>({ id, method, path }: Omit<Route, "effect">, check: () => T): T {
  try {
    return check();
  } catch (cause) {
    const details = {
      operationId: id,
      method,
      path,
      attempts: 0,
      cause: cause instanceof InputError ? undefined : cause,
    };
    throw new InputError(`${id ?? `${method} ${path}`}: ${(cause as Error).message}`, details);
  }
}

export function withExtras({ path, query, body }: Parts, options: CallOptions, names: string[]): Parts {
  checkNames("options", options, names);
  return {
    path,
    query: merge(query, encode("extraQuery", options.extraQuery ?? undefined, {})),
    body: merge(body, encode("extraBody", options.extraBody ?? undefined, {})),
  };
}

export function callOf(
  session: Session,
  route: Route,
  { body, ...params }: Parts,
  options: CallOptions,
): Call {
  const { path, query } = params;
  const { signal } = options;
  if (signal && !signal.addEventListener) refuse("signal must be an AbortSignal.");
  let target = fillPath(route.path, path);
  for (const [name, values] of Object.entries(query ?? {})) {
    for (const value of [values].flat()) {
      if (isObject(value)) refuse(`The query's ${name} can't be an object.`);
      if (value !== undefined && value !== null)
        target += (target.includes("?") ? "&" : "?") + new URLSearchParams({ [name]: value });
    }
  }
  const call: Call = {
    operationId: route.id,
    method: route.method,
    template: route.path,
    params,
    target,
    effect: route.effect,
    signals: [signal],
    attempts: 0,
    last: {},
    // Last, because V8 is many times slower at adding fields after a spread.
    ...limitsOf(session, options),
  };
  if (body !== undefined) {
    if (effectOf(route.method) === "read") refuse(`A ${route.method} has no body. Use extraQuery.`);
    call.body = JSON.stringify(body);
    call.headers = { "content-type": "application/json", ...call.headers };
  }
  return call;
}
