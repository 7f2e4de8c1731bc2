import { checkModel, type Model } from "@codesec/model";
import { Answers } from "./answers/answers.ts";
import { argumentCheck } from "./argument-check.ts";
import { clientValuesOf, type SandboxClientOptions, variablesOf } from "./client-options.ts";
import { type Behavior, createApp, type State } from "./http/app.ts";
import { type Fault, Faults } from "./http/faults.ts";
import { type ListenOptions, listen, type SandboxServer } from "./http/listen.ts";
import { localFetch } from "./http/local-fetch.ts";
import { OwnRoutes, type RouteHandler, type RouteName } from "./http/own-routes.ts";
import { RateLimit } from "./http/rate-limit.ts";
import type { ReceivedRequest, RoutedRequest } from "./http/request.ts";
import { type CommonOptions, commonOptionSchemas, DEFAULT_SEED } from "./options.ts";

export interface SandboxOptions extends CommonOptions {
  /**
   * The API's `model.json`.
   * @example readModel("./acme")
   */
  model: Model;
  /**
   * Makes hand-written behavior. It is called at the start and by each `reset`, so keep its data inside it.
   * @example () => ({ handlers: { getStatus: () => ({ status: "up" }) } })
   */
  behavior?: (() => Behavior) | undefined;
}

export interface Sandbox {
  /** Answers in this process, with no socket. */
  readonly fetch: SandboxClientOptions["fetch"];
  /** The base URL to use with `fetch`. Its host exists nowhere, so a request cannot stray. */
  readonly baseUrl: string;
  readonly token: string;
  /** All that a client needs: `createClient(sandbox.clientOptions)`. */
  readonly clientOptions: SandboxClientOptions;
  /** The requests received so far, oldest first. */
  readonly requests: readonly ReceivedRequest[];
  /** Serves the same data over HTTP. */
  listen(options?: ListenOptions): Promise<SandboxServer>;
  /** The environment variables that point a client at the sandbox that listens on this URL. */
  variables(url: string): Record<string, string>;
  /**
   * Serves an endpoint that the document lacks, or takes over one that it has. Returns a function that removes it.
   *
   * @example
   * sandbox.route("GET /teams/{teamId}", ({ params }) => ({ team: { id: params.teamId } }));
   */
  route(name: RouteName, handler: RouteHandler): () => void;
  /** Makes an operation or a route of yours answer with a body made from the request. */
  inject(operationId: string, fault: Fault & { body: (request: RoutedRequest) => unknown }): () => void;
  /** Makes an operation or a route of yours misbehave, or all with `"*"`. Returns a function that ends the fault. */
  inject(operationId: string, fault: Fault): () => void;
  /** Goes back to the seeded data, and forgets the requests, the faults and your routes. */
  reset(): void;
}

const checkOptions = argumentCheck("createSandbox", { ...commonOptionSchemas, model: {}, behavior: {} }, [
  "model",
]);

/** Makes a stateful stand-in for an API, filled with seeded data. It opens no socket. */
export function createSandbox(options: SandboxOptions): Sandbox {
  checkOptions(options);
  const { seed = DEFAULT_SEED, recordRequests = true, rateLimit } = options;
  const model = checkModel(options.model, "createSandbox: model");
  function freshState(): State {
    const behavior = options.behavior?.() ?? {};
    return {
      behavior,
      answers: new Answers(model, seed),
      faults: new Faults(),
      ownRoutes: new OwnRoutes(behavior.publicRoutes),
      requests: recordRequests ? [] : undefined,
      rateLimit: rateLimit ? new RateLimit(rateLimit) : undefined,
    };
  }
  let state = freshState();
  const app = createApp(model, () => state);
  const values = clientValuesOf(model);
  const clientOptions = { baseUrl: "https://sandbox.invalid", ...values, fetch: localFetch(app) };

  /** An operation goes by its function's name, or by its `operationId` in the document. */
  function faultTarget(name: string): string {
    const { operations } = model;
    const known = ["*", ...operations.map((operation) => operation.name), ...state.ownRoutes.names];
    const target = known.includes(name) ? name : operations.find((each) => each.operationId === name)?.name;
    if (target) return target;
    const some = known.slice(1, 41).join(", ") + (known.length > 41 ? ", …" : "");
    throw new TypeError(`inject: there is no operation ${name}. Use "*" or one of ${some}.`);
  }

  return {
    ...clientOptions,
    clientOptions,
    get requests() {
      return [...(state.requests ?? [])];
    },
    listen: (where) => listen(app, where),
    variables: (url) => variablesOf(model, { ...values, baseUrl: url }),
    route: (name, handler) => state.ownRoutes.add(name, handler),
    inject: (name: string, fault: Fault) => state.faults.add(faultTarget(name), fault),
    reset() {
      state = freshState();
    },
  };
}
