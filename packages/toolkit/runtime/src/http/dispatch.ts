import type { Attempt, Call } from "./call.ts";
import { send } from "./send.ts";
import { abortable } from "./wait.ts";

/** Sends a call, and gives its final attempt, whatever the status. It throws if no whole response came. */
export function dispatch(call: Call): Promise<Attempt> {
  const { middleware, sendThroughMiddleware } = call.session;
  // A web `Request` and `Response` are costly, so they are built only for middleware to see.
  if (!middleware.size || !sendThroughMiddleware) return send(call);
  // An abort must not wait for slow middleware.
  return abortable(sendThroughMiddleware(call), call.signals);
}
