import createOpenapiClient, { type Middleware, type Client as OpenapiClient } from "openapi-fetch";
import type { Fields } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import { middlewareMembers, withResponse } from "../features/middleware-members.ts";
import type { Attempt, Call, Route, Session } from "../http/call.ts";
import { withHeaders } from "../http/headers.ts";
import { parseJson } from "../http/json.ts";
import { responseOf } from "../http/response.ts";
import { sendRequest } from "../http/send-request.ts";
import { abortable } from "../http/wait.ts";
import { buildCall } from "../operations/request.ts";
import { checked } from "../operations/steps.ts";
import type { CallOptions } from "../options.ts";
import { METHODS, routeOf } from "./raw.ts";
import { checkPathIsFilled, streamIfAsked } from "./typed-extras.ts";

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

/** Those of openapi-fetch's options for one call that our sending reads too. */
interface Init extends CallOptions, Fields {
  params?: { path?: Fields; header?: CallOptions["headers"] };
  middleware?: Middleware[];
  fetch?(request: Request): Promise<Response>;
}

/** What openapi-fetch resolves to. */
interface Result {
  response: Response;
  data?: unknown;
  error?: unknown;
}

/** Has openapi-fetch's client make a call, with the client's headers and middleware. */
function callLibrary({ session, route, baseUrl, headers }: Call, init: Init): Promise<Result> {
  const middleware = [...session.middleware, ...(init.middleware ?? [])];
  // A `Request` keeps its listener on a signal until it is collected, so the call watches the signal itself.
  const options = { ...init, headers, middleware, signal: undefined };
  return createOpenapiClient({ baseUrl }).request(
    route.method as never,
    route.path as never,
    options as never,
  );
}

/** `client.GET` and its siblings: openapi-fetch's own call, after our checks, and with our sending as its `fetch`. */
async function typedCall(session: Session, route: Route, init: Init = {}): Promise<Result> {
  const { params: { path = {}, header = {} } = {}, fetch: custom, parseAs = "json" } = init;
  const call = checked(route, () => {
    checkPathIsFilled(route, path);
    // openapi-fetch's own error for a bad header would repeat its value.
    withHeaders({}, header);
    return buildCall({ session, route, input: {}, options: init }, { path });
  });
  call.fetchOptions = {
    ...(init as Fields),
    fetch: custom && ((url, options) => custom(new Request(url, options))),
  };
  streamIfAsked(call, parseAs);
  const fetch = (request: Request): Promise<Response> => sendRequest(request, call).then(responseOf);
  // openapi-fetch would round an integer past 2^53, so it hands JSON over as text.
  const isJson = parseAs === "json";
  const called = callLibrary(call, { ...init, fetch, parseAs: isJson ? "text" : parseAs });
  const result = await abortable(called, call.signals);
  if (isJson && "data" in result) result.data = result.data ? parseJson(result.data as string) : undefined;
  return result;
}

/** For a generated function, whose call is encoded already. */
async function sendThroughMiddleware(call: Call): Promise<Attempt> {
  const { params, body, baseUrl, target } = call;
  let attempt: Attempt = { call, number: 0, secrets: [] };
  const { response, error } = await callLibrary(call, {
    params,
    body,
    pathSerializer: () => baseUrl + target,
    querySerializer: () => "",
    bodySerializer: () => body,
    parseAs: "stream",
    async fetch(request) {
      attempt = await sendRequest(request, call);
      return responseOf(attempt);
    },
  });
  // openapi-fetch parses a failure's body whatever `parseAs` says, so that one is written out again.
  const text = typeof error === "string" ? error : JSON.stringify(error);
  return withResponse(attempt, response.bodyUsed ? new Response(text, response) : response);
}

const parts: ClientParts = {
  sendThroughMiddleware,
  members(session) {
    const request = (method: string, path: string, init?: Init): Promise<Result> =>
      typedCall(session, routeOf(method, path), init);
    const verbs = [...METHODS, "TRACE"].map((method) => [method, request.bind(undefined, method)]);
    return {
      ...middlewareMembers(session, createOpenapiClient().use),
      ...Object.fromEntries(verbs),
      request,
    };
  },
};

/** Makes the client an openapi-fetch client too: `client.GET` and its siblings, and middleware. */
export const typedCalls: ClientFeature = parts;
