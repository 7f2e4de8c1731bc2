import type { Middleware, Client as OpenapiClient } from "openapi-fetch";
import { refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import { send } from "../http/send.ts";
import { abortable, type Signals } from "../http/wait.ts";
import { snapshot } from "../snapshot.ts";
import { typedCore } from "./core.ts";
import type { Init, SessionWithMiddleware } from "./openapi-fetch.ts";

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

/** An abort must not wait for slow middleware. */
function onLoading<T>(signals: Signals, work: (loaded: typeof import("./openapi-fetch.ts")) => Promise<T>): Promise<T> {
  return abortable(import("./openapi-fetch.ts").then(work), signals);
}

const parts: ClientParts = {
  members(session: SessionWithMiddleware, parent: SessionWithMiddleware | undefined) {
    const middleware = new Set(parent?.middleware);
    session.middleware = middleware;
    // A web `Request` and `Response` are costly, so they are built only for middleware to see.
    session.dispatch = (call) =>
      middleware.size ? onLoading(call.signals, ({ viaMiddleware }) => viaMiddleware(typedCore, call)) : send(call);

    async function request(method: string, path: string, given: Init = {}): Promise<unknown> {
      const init = snapshot(given);
      return onLoading([init.signal], ({ typedCall }) => typedCall(typedCore, session, [method, path, init]));
    }
    const methods = ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"];
    return {
      ...Object.fromEntries(methods.map((method) => [method, request.bind(undefined, method)])),
      request,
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
