import * as mock from "@codesec/mock";
import type { Model } from "@codesec/model";
import type { Project } from "@codesec/types";
import stored from "@codesec/types/model.json" with { type: "json" };
import { checkAccess, JWT } from "./access.ts";
import { addDependencies, addProject, type NewDependency, type NewProject } from "./data/additions.ts";
import { deployment } from "./data/deployment.ts";
import { seedStore } from "./data/seed.ts";
import type { Records, Store } from "./data/store.ts";
import { handlersFor } from "./handlers/index.ts";
import { toProject } from "./handlers/projects.ts";
import { DOWNLOAD_ROUTE, downloadSbom } from "./handlers/sboms.ts";
import { DEFAULT_PROJECTS, MAX_DEPENDENCIES, MAX_PROJECTS } from "./limits.ts";
import { type Readings, readingsSchema, withDefaultReadings } from "./readings.ts";
import type { AnyRequest, BodyOf, Fault, OperationId, RoutedRequest, RouteHandler } from "./request-types.ts";

type FaultTarget = OperationId | mock.RouteName | "*";

export interface SandboxOptions extends mock.CommonOptions {
  /**
   * How many projects to make up, from 0 to 2,000,000.
   * @default 120
   */
  projects?: number | undefined;
  /**
   * Gives every made-up project this many dependencies, up to 10,000, for a test of a large estate.
   * @example 800
   */
  dependenciesPerProject?: number | undefined;
  /**
   * Answer 401 to `token` where the platform takes only a user's JWT. Send `jwt` there.
   * @default false
   */
  strictAuth?: boolean | undefined;
  /**
   * How to behave where the API may be read in more than one way. `READINGS` describes each.
   * @example { includeArchived: "too" }
   */
  readings?: Partial<Readings> | undefined;
}

export interface Sandbox extends Omit<mock.Sandbox, "clientOptions" | "requests" | "route" | "inject"> {
  readonly deploymentId: string;
  readonly deploymentSlug: string;
  /** All that a client needs: `createClient(sandbox.clientOptions)`. */
  readonly clientOptions: Pick<Sandbox, "baseUrl" | "token" | "deploymentId" | "deploymentSlug" | "fetch">;
  /** Stands for a signed-in user's JWT, which every operation takes in place of `token`. */
  readonly jwt: string;
  /** The requests received so far, oldest first. A check of `operationId` narrows the type of `body`. */
  readonly requests: readonly AnyRequest[];
  /** A copy of what the API stores but has no operation to list. */
  readonly records: Records;
  addProject(project: NewProject): Project;
  addDependencies(projectId: string | number, dependencies: readonly NewDependency[]): void;
  /**
   * Serves an endpoint that the spec lacks. Returns a function that removes it.
   *
   * @example
   * sandbox.route("GET /api/teams/{teamId}", ({ params }) => ({ team: { id: params.teamId } }));
   */
  route(name: mock.RouteName, handler: RouteHandler): () => void;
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
}

const model = stored as unknown as Model;

const MAX_BODY_BYTES = 1024 * 1024;
const MIGRATED = {
  status: 410,
  body: { code: "DEPLOYMENT_MIGRATED", message: "The deployment has migrated to the unified policies model" },
};

const checkOptions = mock.argumentCheck("createSandbox", {
  ...mock.commonOptionSchemas,
  projects: mock.wholeNumber(0, MAX_PROJECTS),
  dependenciesPerProject: mock.wholeNumber(1, MAX_DEPENDENCIES),
  strictAuth: { type: "boolean" },
  readings: readingsSchema,
});

/** Makes a stateful stand-in for the API, filled with seeded data. */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  checkOptions(options);
  const { projects = DEFAULT_PROJECTS, dependenciesPerProject, strictAuth, readings, ...common } = options;
  let store: Store;

  function behavior(): mock.Behavior {
    store = seedStore(common.seed ?? 1, { projects, dependenciesPerProject }, withDefaultReadings(readings));
    return {
      handlers: handlersFor(store),
      authorize(request, operation) {
        const takesOnlyJwt = model.securitySchemes[operation?.onlyScheme ?? ""]?.bearerFormat === "JWT";
        checkAccess(request, { needsJwt: Boolean(strictAuth) && takesOnlyJwt });
      },
      publicRoutes: { [DOWNLOAD_ROUTE]: (request) => downloadSbom(store, request) },
      maxBodyBytes: MAX_BODY_BYTES,
    };
  }
  const sandbox = mock.createSandbox({ ...common, model, behavior });
  const clientOptions = {
    ...sandbox.clientOptions,
    deploymentId: deployment.id,
    deploymentSlug: deployment.slug,
  };

  return {
    ...sandbox,
    ...clientOptions,
    clientOptions,
    jwt: JWT,
    get requests() {
      return sandbox.requests as AnyRequest[];
    },
    get records() {
      return store.records();
    },
    addProject: (project) => toProject(addProject(store, project)),
    addDependencies: (projectId, dependencies) => addDependencies(store, projectId, dependencies),
    route: (name, handler) => sandbox.route(name, handler as mock.RouteHandler),
    inject: (target: FaultTarget, { migrated, ...fault }: Fault) =>
      sandbox.inject(target, { ...fault, ...(migrated && MIGRATED) }),
  };
}
