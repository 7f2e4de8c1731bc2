import type { Project } from "@codesec/types";
import { argumentCheck, wholeNumber } from "./argument-check.ts";
import { addDependencies, addProject, type NewDependency, type NewProject } from "./data/additions.ts";
import { deployment, TOKEN } from "./data/deployment.ts";
import { seedStore } from "./data/seed.ts";
import type { Records } from "./data/store.ts";
import { toProject } from "./handlers/projects.ts";
import { JWT } from "./http/access.ts";
import { createApp, type State } from "./http/app.ts";
import { type Fault, Faults } from "./http/faults.ts";
import { type ListenOptions, listen, type SandboxServer } from "./http/listen.ts";
import { localFetch } from "./http/local-fetch.ts";
import { OwnRoutes, type RouteHandler, type RouteName } from "./http/own-routes.ts";
import { RateLimit } from "./http/rate-limit.ts";
import type { AnyRequest, BodyOf, RoutedRequest } from "./http/request.ts";
import type { OperationId } from "./http/routes.ts";
import { type Readings, readingsSchema, withDefaultReadings } from "./readings.ts";

type FaultTarget = OperationId | RouteName | "*";

export interface SandboxOptions {
  /** The same seed gives the same data. Default 1. */
  seed?: number | undefined;
  /** How many projects to make up, from 0 to 2,000,000. Default 120. */
  projects?: number | undefined;
  /**
   * Gives every made-up project this many dependencies, up to 10,000, for a test of a large estate.
   * @example 800
   */
  dependenciesPerProject?: number | undefined;
  /** Set to `false` to keep `requests` empty, so that a long run does not grow. */
  recordRequests?: boolean | undefined;
  /** Requests a second, past which the answer is 429. By default there is no limit. */
  rateLimit?: number | undefined;
  /** Answer 401 to `token` where the platform takes only a user's JWT. Send `jwt` there. */
  strictAuth?: boolean | undefined;
  /** How to behave where the API may be read in more than one way. `READINGS` describes each. */
  readings?: Partial<Readings> | undefined;
}

export interface Sandbox {
  /** Answers in this process, with no socket. */
  readonly fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** The base URL to use with `fetch`. Its host exists nowhere, so a request cannot stray. */
  readonly baseUrl: string;
  readonly token: string;
  readonly deploymentId: string;
  readonly deploymentSlug: string;
  /** The five values above: `createClient(sandbox.clientOptions)`. */
  readonly clientOptions: Pick<Sandbox, "baseUrl" | "token" | "deploymentId" | "deploymentSlug" | "fetch">;
  /** Stands for a signed-in user's JWT, which every operation takes in place of `token`. */
  readonly jwt: string;
  /** The requests received so far, oldest first. A check of `operationId` narrows the type of `body`. */
  readonly requests: readonly AnyRequest[];
  /** A copy of what the API stores but has no operation to list. */
  readonly records: Records;
  /** Serves the same data over HTTP. */
  listen(options?: ListenOptions): Promise<SandboxServer>;
  addProject(project: NewProject): Project;
  addDependencies(projectId: string | number, dependencies: readonly NewDependency[]): void;
  /**
   * Serves an endpoint that the spec lacks. Returns a function that removes it.
   *
   * @example
   * sandbox.route("GET /api/teams/{teamId}", ({ params }) => ({ team: { id: params.teamId } }));
   */
  route(name: RouteName, handler: RouteHandler): () => void;
  /** Makes an operation or a route of yours answer with a body made from the request. */
  inject<Target extends FaultTarget = FaultTarget>(
    operationId: Target,
    fault: Fault<BodyOf<Target>> & { body: (request: RoutedRequest<BodyOf<Target>>) => unknown },
  ): () => void;
  /** Makes an operation or a route of yours misbehave, or all with `"*"`. Returns a function that ends the fault. */
  inject<Target extends FaultTarget = FaultTarget>(
    operationId: Target,
    fault: Fault<BodyOf<Target>>,
  ): () => void;
  /** Goes back to the seeded data, and forgets the requests, the faults and your routes. */
  reset(): void;
}

export const defaults = { seed: 1, projects: 120 };
export const limits: Record<"seed" | "projects" | "rateLimit", number> = {
  seed: 2 ** 32 - 1,
  projects: 2_000_000,
  rateLimit: 1_000_000,
};

const checkOptions = argumentCheck("createSandbox", {
  seed: wholeNumber(0, limits.seed),
  projects: wholeNumber(0, limits.projects),
  dependenciesPerProject: wholeNumber(1, 10_000),
  recordRequests: { type: "boolean" },
  rateLimit: wholeNumber(1, limits.rateLimit),
  strictAuth: { type: "boolean" },
  readings: readingsSchema,
});

/** Makes a stateful stand-in for the API, filled with seeded data. */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  checkOptions(options);
  const { seed = defaults.seed, projects = defaults.projects, recordRequests = true } = options;
  const readings = withDefaultReadings(options.readings);
  const freshState = (): State => ({
    store: seedStore(seed, { projects, dependenciesPerProject: options.dependenciesPerProject }, readings),
    faults: new Faults(),
    requests: recordRequests ? [] : undefined,
    ownRoutes: new OwnRoutes(),
    rateLimit: options.rateLimit ? new RateLimit(options.rateLimit) : undefined,
    strictAuth: options.strictAuth ?? false,
  });
  let state = freshState();
  const app = createApp(() => state);
  const clientOptions = {
    baseUrl: "https://sandbox.invalid",
    token: TOKEN,
    deploymentId: deployment.id,
    deploymentSlug: deployment.slug,
    fetch: localFetch(app),
  };

  return {
    ...clientOptions,
    clientOptions,
    jwt: JWT,
    get requests() {
      return [...(state.requests ?? [])] as AnyRequest[];
    },
    get records() {
      return state.store.records();
    },
    listen: (where) => listen(app, where),
    addProject: (project) => toProject(addProject(state.store, project)),
    addDependencies: (projectId, dependencies) => addDependencies(state.store, projectId, dependencies),
    route: (name, handler) => state.ownRoutes.add(name, handler),
    inject: (target: FaultTarget, fault: Fault) => state.faults.add(target, fault, state.ownRoutes),
    reset() {
      state = freshState();
    },
  };
}
