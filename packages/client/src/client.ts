import type { paths } from "@codesec/types";
import type { Middleware, Client as OpenapiClient } from "openapi-fetch";
import { refuse } from "./checks.ts";
import type { Session } from "./http/call.ts";
import { send } from "./http/send.ts";
import { typedCall, viaMiddleware } from "./openapi-fetch/bridge.ts";
import { raw } from "./operations/raw.ts";
import type { ClientOptions, RawOptions } from "./options.ts";
import { environment, inherit, settingsOf } from "./settings.ts";

/** openapi-fetch's types take an open enum's `string & {}` for an object, so they are given `string`. */
type PlainStrings<T> = T extends string
  ? string extends T
    ? string
    : T
  : T extends object
    ? { [K in keyof T]: PlainStrings<T[K]> }
    : T;

/** The first argument of every operation. It is also an openapi-fetch client, with our auth, timeouts and retries. */
export interface Client extends OpenapiClient<PlainStrings<paths>> {
  readonly baseUrl: string;
  readonly deploymentId: string | undefined;
  /**
   * A client that differs by these options. Headers are added to this client's, and other options replace its
   * own. It starts with this client's middleware, and the two share the pause after a 429.
   */
  with(options: ClientOptions): Client;
  /** Calls an endpoint that the spec doesn't describe, and resolves to its JSON. */
  raw(method: string, path: string, options?: RawOptions): Promise<unknown>;
  /** Private. A function, so that printing a client can't print its token. */
  "~session"(): unknown;
}

const METHODS = ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"];

/**
 * Makes a client. A key that is left out falls back on `CODESEC_BASE_URL`, `CODESEC_TOKEN` or
 * `CODESEC_DEPLOYMENT_ID`. One that is given as `undefined` or empty is an `InputError`.
 *
 * @example
 * const client = createClient({ baseUrl: "https://platform.example", token, deploymentId: 1 });
 */
export function createClient(options: ClientOptions = {}): Client {
  return build(inherit(environment(), options), { until: 0 }, new Set());
}

function build(options: ClientOptions, pause: Session["pause"], middleware: Set<Middleware>): Client {
  const session: Session = {
    ...settingsOf(options),
    pause,
    middleware,
    // A web `Request` and `Response` are costly, so they are built only for middleware to see.
    dispatch: (call) => (middleware.size ? viaMiddleware : send)(session, call),
  };
  const request = typedCall.bind(undefined, session);

  return {
    baseUrl: session.baseUrl,
    deploymentId: session.deploymentId,
    ...Object.fromEntries(METHODS.map((method) => [method, request.bind(undefined, method)])),
    request,
    raw: raw.bind(undefined, session),
    with: (overrides: ClientOptions) => build(inherit(options, overrides), pause, new Set(middleware)),
    use(...added: Middleware[]) {
      for (const each of added.filter(Boolean)) {
        if (!(each.onRequest ?? each.onResponse ?? each.onError))
          refuse("Middleware needs onRequest, onResponse or onError.");
        middleware.add(each);
      }
    },
    eject(...removed: Middleware[]) {
      for (const each of removed) middleware.delete(each);
    },
    "~session": () => session,
  } as Client;
}
