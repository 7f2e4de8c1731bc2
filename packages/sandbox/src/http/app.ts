import { setTimeout as sleep } from "node:timers/promises";
import { type Context, Hono } from "hono";
import { deployment, TOKEN } from "../data/deployment.ts";
import type { Store } from "../data/store.ts";
import { handlers } from "../handlers/index.ts";
import { jsonOrText, parseBody, readBody } from "./body.ts";
import { localCors } from "./cors.ts";
import { type Fault, type Faults, faultHeaders, faultReply } from "./faults.ts";
import { errorBody, Refusal } from "./refusal.ts";
import { type OperationId, type Route, routes } from "./routes.ts";
import { validateBody } from "./validation.ts";

export interface ReceivedRequest {
  /** Undefined when the path is no operation's. */
  operationId: OperationId | undefined;
  method: string;
  /** As it was sent, percent-encoded. */
  path: string;
  query: Record<string, string>;
  /** With names in lower case. */
  headers: Record<string, string>;
  /** The parsed JSON, or the text when it is not JSON, or undefined when it is empty or too large. */
  body: unknown;
}

export interface State {
  store: Store;
  faults: Faults;
  requests: ReceivedRequest[] | undefined;
}

/** One request's link to its transport, which alone can cut or stall a connection. */
export interface Connection {
  signal: AbortSignal | undefined;
  fault?: Fault;
}

type Env = { Bindings: Connection };
export type App = Hono<Env>;

export function createApp(currentState: () => State): App {
  const app: App = new Hono();
  app.use(localCors);
  for (const route of routes) app.on(route.method, route.path, (c) => respond(c, currentState(), route));
  app.notFound(async (c) => {
    await receive(c, currentState(), undefined);
    throw new Refusal(404, `No such operation: ${c.req.method} ${c.req.path}`);
  });
  app.onError(errorReply);
  return app;
}

async function respond(c: Context<Env>, state: State, route: Route): Promise<Response> {
  const text = await receive(c, state, route.id);
  const fault = state.faults.next(route.id);
  c.env.fault = fault;
  if (fault.delayMs) await sleep(fault.delayMs, undefined, { signal: c.env.signal });
  if ((fault.cut ?? fault.stall) === "request") return c.body(null);

  const response =
    faultReply(fault, route.successStatus) ?? (await run(c, state, route, text).catch(errorReply));
  for (const [name, value] of faultHeaders(fault)) response.headers.set(name, value);
  return response;
}

async function receive(c: Context<Env>, state: State, operationId: OperationId | undefined): Promise<string> {
  let text = "";
  try {
    if (c.req.method !== "GET") text = await readBody(c.req.raw);
    return text;
  } finally {
    state.requests?.push({
      operationId,
      method: c.req.method,
      path: new URL(c.req.url).pathname,
      query: { ...c.req.query() },
      headers: { ...c.req.header() },
      body: text === "" ? undefined : jsonOrText(text),
    });
  }
}

async function run(c: Context<Env>, { store }: State, route: Route, text: string): Promise<Response> {
  if (/^bearer +(.+)$/i.exec(c.req.header("authorization") ?? "")?.[1] !== TOKEN) {
    throw new Refusal(401, "The token is missing or wrong. Send the sandbox's token as a bearer token");
  }
  const path: Record<string, string> = c.req.param();
  if (path.deploymentId !== undefined && path.deploymentId !== deployment.id) {
    throw new Refusal(404, `No such deployment: ${path.deploymentId}. The sandbox's is ${deployment.id}`);
  }
  const body = route.bodySchema && parseBody(text, c.req.header("content-type"));
  if (route.bodySchema) validateBody(route, body, path);

  // The spec has vouched for the call's shape, which the compiler cannot tie to `route.id`.
  const reply = handlers[route.id](store, { path, query: c.req.query(), body } as never);
  return Response.json(reply, { status: route.successStatus });
}

function errorReply(error: Error): Response {
  const status = error instanceof Refusal ? error.status : 500;
  return Response.json(errorBody(status, error.message), { status });
}
