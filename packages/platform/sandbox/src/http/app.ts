import { setTimeout as sleep } from "node:timers/promises";
import { type Context, Hono } from "hono";
import type { Store } from "../data/store.ts";
import { handlers } from "../handlers/index.ts";
import { checkAccess } from "./access.ts";
import { jsonOrText, parseBody, readBody } from "./body.ts";
import { localCors } from "./cors.ts";
import { type Fault, type Faults, faultHeaders, faultReply } from "./faults.ts";
import { type OwnRoute, type OwnRoutes, ownReply, paramsOf } from "./own-routes.ts";
import type { RateLimit } from "./rate-limit.ts";
import { errorBody, Refusal } from "./refusal.ts";
import type { ReceivedRequest, RoutedRequest } from "./request.ts";
import { type OperationId, type Route, routes } from "./routes.ts";
import { validateBody } from "./validation.ts";

export interface State {
  store: Store;
  faults: Faults;
  ownRoutes: OwnRoutes;
  requests: ReceivedRequest[] | undefined;
  rateLimit: RateLimit | undefined;
  strictAuth: boolean;
}

/** One request's link to its transport, which alone can cut or stall a connection. */
export interface Connection {
  signal: AbortSignal | undefined;
  fault?: Fault;
}

type Env = { Bindings: Connection };
export type App = Hono<Env>;

/** What a request has reached: an operation, or a route of the user's own. */
interface Target {
  /** What `inject` calls it. */
  name: string;
  operationId?: OperationId;
  params: Record<string, string>;
  successStatus: number;
  needsJwt: boolean;
  run(request: RoutedRequest, text: string): Response | Promise<Response>;
}

export function createApp(currentState: () => State): App {
  const app: App = new Hono();
  app.use(localCors);
  app.use(async (c, next) => {
    const state = currentState();
    const line = `${c.req.method} ${new URL(c.req.url).pathname}`;
    const own = state.ownRoutes.find(line);
    return own ? respond(c, state, ownTarget(own, line)) : next();
  });
  for (const route of routes) {
    app.on(route.method, route.path, (c) => {
      const state = currentState();
      return respond(c, state, operationTarget(route, state, c.req.param(), c.req.queries()));
    });
  }
  app.notFound(async (c) => {
    await receive(c, currentState(), undefined);
    throw new Refusal(404, `No such operation: ${c.req.method} ${c.req.path}`);
  });
  app.onError(errorReply);
  return app;
}

function ownTarget(route: OwnRoute, line: string): Target {
  return {
    name: route.name,
    params: paramsOf(route, line),
    successStatus: 200,
    needsJwt: false,
    run: (request) => ownReply(route, request),
  };
}

function operationTarget(
  route: Route,
  state: State,
  params: Record<string, string>,
  queries: Record<string, string[]>,
): Target {
  return {
    name: route.id,
    operationId: route.id,
    params,
    successStatus: route.successStatus,
    needsJwt: state.strictAuth && route.takesOnlyJwt,
    run({ query: sent, headers }, text) {
      const query = {
        ...sent,
        tags: queries.tags,
        page: Number(sent.page ?? 0),
        page_size: Number(sent.page_size ?? 100),
      };
      // Parsed again, because validation changes a body and the record must not.
      const body = route.bodySchema && parseBody(text, headers["content-type"]);
      if (route.bodySchema) validateBody(route, body, params);

      const handler = handlers[route.id];
      // The spec has vouched for the call's shape, which the compiler cannot tie to `route.id`.
      const reply = handler ? handler(state.store, { path: params, query, body } as never) : route.example;
      const init = { status: route.successStatus };
      return reply === undefined ? new Response(null, init) : Response.json(reply, init);
    },
  };
}

async function respond(c: Context<Env>, state: State, target: Target): Promise<Response> {
  const { received, text } = await receive(c, state, target.operationId);
  const refusal = state.rateLimit?.refusal();
  if (refusal) return refusal;

  const request = { ...received, params: target.params };
  const fault = state.faults.next(target.name, request);
  c.env.fault = fault;
  if (fault.delayMs) await sleep(fault.delayMs, undefined, { signal: c.env.signal });
  if ((fault.cut ?? fault.stall) === "request") return c.body(null);

  async function run(): Promise<Response> {
    checkAccess(request, target);
    return target.run(request, text);
  }
  const response =
    (await faultReply(fault, request, target.successStatus)) ?? (await run().catch(errorReply));
  for (const [name, value] of faultHeaders(fault)) response.headers.set(name, value);
  return response;
}

/** Reads a request, and records it even when its body is refused. */
async function receive(
  c: Context<Env>,
  state: State,
  operationId: OperationId | undefined,
): Promise<{ received: ReceivedRequest; text: string }> {
  const received: ReceivedRequest = {
    operationId,
    method: c.req.method,
    path: new URL(c.req.url).pathname,
    query: { ...c.req.query() },
    headers: { ...c.req.header() },
    body: undefined,
  };
  try {
    const text = c.req.method === "GET" ? "" : await readBody(c.req.raw);
    if (text !== "") received.body = jsonOrText(text);
    return { received, text };
  } finally {
    state.requests?.push(received);
  }
}

function errorReply(error: Error): Response {
  const status = error instanceof Refusal ? error.status : 500;
  return Response.json(errorBody(status, error.message), { status });
}
