// For a client that is no openapi-fetch client. Its functions need nothing of that library but the order of its
// middleware, and the whole of it would take a quarter of a generated SDK's 12 kB.
import type { Middleware } from "openapi-fetch";
import { refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import type { Attempt, Call } from "../http/call.ts";
import { responseOf } from "../http/response.ts";
import { sendRequest } from "../http/send-request.ts";
import { middlewareMembers, withResponse } from "./middleware-members.ts";

type Subject<T> = [value: T, type: new (...args: never[]) => T];

/** What comes out of the middleware is the call's response. */
async function sendThroughMiddleware(call: Call): Promise<Attempt> {
  const { session, route, params, baseUrl, method, headers, body } = call;
  const middleware = [...session.middleware];
  const written = new Request(baseUrl + call.target, { method, headers, body });
  const options = { baseUrl, fetch };
  const context = { id: `${Math.random()}`, schemaPath: route.path, params, options, request: written };
  let attempt: Attempt = { call, number: 0, secrets: [] };

  async function fetch(request: Request): Promise<Response> {
    // Only a new `Request` can have another body. Reading the old one would load a whole upload into memory.
    attempt = await sendRequest(request, call, request === written ? body : undefined);
    return responseOf(attempt);
  }

  /** Each middleware may replace the step's subject with another of its `type`. A `Response` in its place ends the step. */
  async function run<T>(
    step: keyof Middleware,
    key: string,
    [subject, type]: Subject<T>,
  ): Promise<T | Response> {
    let current = subject;
    for (const each of middleware) {
      const result = await each[step]?.({ ...context, [key]: current } as never);
      if (result instanceof type) current = result;
      else if (result instanceof Response) return result;
      else if (result) refuse(`${step} must return the ${key}, a Response or nothing.`);
    }
    return current;
  }

  let response = await run("onRequest", "request", [written, Request]);
  if (response instanceof Request) {
    context.request = response;
    middleware.reverse();
    const received = await fetch(response).catch(async (error: Error) => {
      const result = await run("onError", "error", [error, Error]);
      if (result instanceof Response) return result;
      throw result;
    });
    response = await run("onResponse", "response", [received, Response]);
  }
  return withResponse(attempt, response);
}

function checkMiddleware({ onRequest, onResponse, onError }: Middleware): void {
  if (!(onRequest ?? onResponse ?? onError)) refuse("Middleware needs onRequest, onResponse or onError.");
}

const parts: ClientParts = {
  sendThroughMiddleware,
  members: (session) => middlewareMembers(session, checkMiddleware),
};

/** Gives a client `use` and `eject`. */
export const middleware: ClientFeature = parts;
