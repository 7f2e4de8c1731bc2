import createOpenapiClient, { type Middleware, type Client as OpenapiClient } from "openapi-fetch";
import { type Fields, refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import { openBodyStream } from "../features/body-stream.ts";
import type { Route, Session } from "../http/call.ts";
import { withHeaders } from "../http/headers.ts";
import { withoutQuery } from "../http/path.ts";
import { responseOf } from "../http/response.ts";
import { sendRequest } from "../http/send-request.ts";
import { abortable } from "../http/wait.ts";
import { placeholdersOf } from "../operations/input.ts";
import { buildCall } from "../operations/request.ts";
import { checked } from "../operations/steps.ts";
import type { CallOptions } from "../options.ts";
import { METHODS, routeOf } from "./raw.ts";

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

/** `client.GET` and its siblings: openapi-fetch's own call, after our checks of its path, and with our sending as its `fetch`. */
async function typedCall(session: Session, route: Route, init: Init = {}): Promise<unknown> {
  const { params: { path = {} } = {}, middleware = [], fetch: custom } = init;
  const call = checked(route, () => {
    for (const name of placeholdersOf(withoutQuery(route.path))) {
      if (!(name in path)) refuse(`${name} is missing. Give it in params.path.`);
    }
    // openapi-fetch's own error for a bad header would repeat its value.
    withHeaders({}, init.params?.header ?? {});
    return buildCall({ session, route, input: {}, options: init }, { path });
  });
  call.fetchOptions = {
    ...(init as Fields),
    fetch: custom && ((url, options) => custom(new Request(url, options))),
  };
  if (init.parseAs === "stream") call.openStream = openBodyStream;

  const options = {
    ...init,
    headers: call.headers,
    middleware: [...session.middleware, ...middleware],
    // A `Request` keeps its listener on a signal until it is collected, so the call watches the signal itself.
    signal: undefined,
    fetch: (request: Request) => sendRequest(request, call).then(responseOf),
  };
  const library = createOpenapiClient({ baseUrl: call.baseUrl });
  return abortable(
    library.request(route.method as never, route.path as never, options as never),
    call.signals,
  );
}

const parts: ClientParts = {
  members(session) {
    const request = (method: string, path: string, init?: Init): Promise<unknown> =>
      typedCall(session, routeOf(method, path), init);
    const verbs = [...METHODS, "TRACE"].map((method) => [method, request.bind(undefined, method)]);
    return { ...Object.fromEntries(verbs), request };
  },
};

/** Makes the client an openapi-fetch client too: `client.GET` and its siblings. */
export const typedCalls: ClientFeature = parts;
