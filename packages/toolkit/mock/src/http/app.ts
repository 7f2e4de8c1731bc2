import { setTimeout as sleep } from "node:timers/promises";
import { type Model, messageOf, type Operation } from "@codesec/model";
import { Hono } from "hono";
import type { Answers } from "../answers/answers.ts";
import { isTokenUrl, tokenResponse } from "../answers/oauth.ts";
import { statusOf } from "../answers/success.ts";
import { type Call, readCall } from "../call/read-call.ts";
import { asRecorded, readBody } from "./body.ts";
import { localCors } from "./cors.ts";
import { errorBody } from "./error-body.ts";
import { type Fault, type Faults, faultHeaders, faultResponse } from "./faults.ts";
import { type OwnRoutes, type RouteHandler, type RouteName, toResponse } from "./own-routes.ts";
import type { RateLimit } from "./rate-limit.ts";
import { Refusal } from "./refusal.ts";
import type { ReceivedRequest, RoutedRequest } from "./request.ts";
import { createRouter, type Router } from "./router.ts";

/** What is written by hand for one API. Each part refuses a request by throwing a `Refusal`. */
export interface Behavior {
  /**
   * By function name. Each is given a checked call with its defaults filled in, and returns JSON or a `Response`.
   * @example { getOrder: ({ path }) => ({ id: path.orderId }) }
   */
  handlers?: Record<string, (call: Call) => unknown>;
  /**
   * Checks a request's credentials, before its operation or a route of the user's runs.
   * @default any credential passes
   */
  authorize?(request: RoutedRequest, operation: Operation | undefined): void;
  /**
   * Endpoints that stand for other services, so `authorize` does not see them.
   * @example { "GET /files/{name}": ({ params }) => new Response(params.name) }
   */
  publicRoutes?: Record<RouteName, RouteHandler>;
  /** @default 64 MiB */
  maxBodyBytes?: number;
}

export interface State {
  behavior: Behavior;
  answers: Answers;
  faults: Faults;
  ownRoutes: OwnRoutes;
  requests: ReceivedRequest[] | undefined;
  rateLimit: RateLimit | undefined;
}

/** One request's link to its transport, which alone can cut or stall a connection. */
export interface Connection {
  signal: AbortSignal | undefined;
  fault?: Fault;
}

export type App = Hono<{ Bindings: Connection }>;

interface Exchange {
  model: Model;
  state: State;
  url: URL;
  received: ReceivedRequest;
}

/** What a request has reached. */
interface Target {
  /** What `inject` calls it. */
  name: string;
  operation?: Operation;
  params: Record<string, string>;
  run(request: RoutedRequest, bytes: Buffer): Promise<Response>;
}

const MAX_BODY_BYTES = 64 * 1024 * 1024;

export function createApp(model: Model, currentState: () => State): App {
  let router: Router | undefined;
  const app: App = new Hono();
  app.use(localCors);
  app.all("*", async ({ req, env: connection }) => {
    const state = currentState();
    const url = new URL(req.url);
    const received: ReceivedRequest = {
      operationId: undefined,
      method: req.method,
      path: url.pathname,
      query: { ...req.query() },
      headers: { ...req.header() },
      body: undefined,
    };
    const exchange = { model, state, url, received };
    let target: Target | undefined;
    try {
      router ??= createRouter(model);
      target = ownTarget(exchange) ?? operationTarget(exchange, router) ?? tokenTarget(exchange);
      received.operationId = target?.operation?.name;
      // A request is recorded even when its body is refused.
      const bytes = await readBody(req.raw, state.behavior.maxBodyBytes ?? MAX_BODY_BYTES).finally(() =>
        state.requests?.push(received),
      );
      received.body = asRecorded(bytes);
      if (!target) throw new Refusal(404, `No such operation: ${req.method} ${req.path}`);
      return await respond(exchange, target, { bytes, connection });
    } catch (error) {
      return errorResponse(model, target?.operation, error);
    }
  });
  return app;
}

function ownTarget({ state, received }: Exchange): Target | undefined {
  const route = state.ownRoutes.find(received.method, received.path);
  if (!route) return undefined;
  async function run(request: RoutedRequest): Promise<Response> {
    if (!route?.isPublic) state.behavior.authorize?.(request, undefined);
    return toResponse(await route?.handler(request));
  }
  return { name: route.name, params: route.params, run };
}

function operationTarget({ model, state, url, received }: Exchange, router: Router): Target | undefined {
  const match = router({ ...received, url });
  if (!match) return undefined;
  const { operation, params } = match;
  const { authorize, handlers = {} } = state.behavior;
  const handler = Object.hasOwn(handlers, operation.name) ? handlers[operation.name] : undefined;
  async function run(request: RoutedRequest, bytes: Buffer): Promise<Response> {
    authorize?.(request, operation);
    const call = await readCall(model, { operation, request, url, bytes, fillDefaults: Boolean(handler) });
    return handler
      ? toResponse(await handler(call), statusOf(operation.successes[0]))
      : state.answers.to(call);
  }
  return { name: operation.name, operation, params, run };
}

function tokenTarget({ model, received }: Exchange): Target | undefined {
  if (received.method !== "POST" || !isTokenUrl(model, received.path)) return undefined;
  return { name: `POST ${received.path}`, params: {}, run: async () => tokenResponse() };
}

async function respond(
  { model, state, received }: Exchange,
  { name, operation, params, run }: Target,
  { bytes, connection }: { bytes: Buffer; connection: Connection },
): Promise<Response> {
  const overLimit = state.rateLimit?.refusal();
  if (overLimit) return errorResponse(model, operation, overLimit);

  const request = { ...received, params };
  const fault = state.faults.next(name, request);
  connection.fault = fault;
  if (fault.delayMs) await sleep(fault.delayMs, undefined, { signal: connection.signal });
  if ((fault.cut ?? fault.stall) === "request") return new Response(null);

  const injected = await faultResponse(fault, request, {
    successStatus: statusOf(operation?.successes[0]),
    errorBody: (status) => errorBody(model, operation, { status, message: "A fault was injected" }),
  });
  const response =
    injected ?? (await run(request, bytes).catch((error) => errorResponse(model, operation, error)));
  for (const [header, value] of faultHeaders(fault)) response.headers.set(header, value);
  return response;
}

function errorResponse(model: Model, operation: Operation | undefined, error: unknown): Response {
  const status = error instanceof Refusal ? error.status : 500;
  const message = messageOf(error);
  const headers = status === 429 ? { "retry-after": "1" } : undefined;
  return Response.json(errorBody(model, operation, { status, message }), { status, headers });
}
