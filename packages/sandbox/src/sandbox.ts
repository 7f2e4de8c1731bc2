import type { Project } from "@codesec/types";
import { argumentCheck, wholeNumber } from "./argument-check.ts";
import { addDependencies, addProject, type NewDependency, type NewProject } from "./data/additions.ts";
import { deployment, TOKEN } from "./data/deployment.ts";
import { seedStore } from "./data/seed.ts";
import type { Records } from "./data/store.ts";
import { toProject } from "./handlers/projects.ts";
import { createApp, type ReceivedRequest, type State } from "./http/app.ts";
import { type Fault, Faults } from "./http/faults.ts";
import { type ListenOptions, listen, type SandboxServer } from "./http/listen.ts";
import { localFetch } from "./http/local-fetch.ts";
import type { OperationId } from "./http/routes.ts";
import { type Readings, readingsSchema, withDefaultReadings } from "./readings.ts";

export interface SandboxOptions {
  /** The same seed gives the same data. Default 1. */
  seed?: number | undefined;
  /** How many projects to make up, from 0 to 2,000,000. Default 120. */
  projects?: number | undefined;
  /** Set to `false` to keep `requests` empty, so that a long run does not grow. */
  recordRequests?: boolean | undefined;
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
  /** The four values above: `createClient(sandbox.clientOptions)`. */
  readonly clientOptions: Pick<Sandbox, "baseUrl" | "token" | "deploymentId" | "fetch">;
  /** The requests received so far, oldest first. */
  readonly requests: readonly ReceivedRequest[];
  /** A copy of what the API stores but has no operation to list. */
  readonly records: Records;
  /** Serves the same data over HTTP. */
  listen(options?: ListenOptions): Promise<SandboxServer>;
  addProject(project: NewProject): Project;
  addDependencies(projectId: string | number, dependencies: readonly NewDependency[]): void;
  /** Makes an operation misbehave, or all of them with `"*"`. Returns a function that ends the fault. */
  inject(operationId: OperationId | "*", fault: Fault): () => void;
  /** Goes back to the seeded data, and forgets the requests and the faults. */
  reset(): void;
}

export const defaults = { seed: 1, projects: 120 };
export const limits = { seed: 2 ** 32 - 1, projects: 2_000_000 };

const checkOptions = argumentCheck("createSandbox", {
  seed: wholeNumber(0, limits.seed),
  projects: wholeNumber(0, limits.projects),
  recordRequests: { type: "boolean" },
  readings: readingsSchema,
});

/** Makes a stateful stand-in for the API, filled with seeded data. */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  checkOptions(options);
  const { seed = defaults.seed, projects = defaults.projects, recordRequests = true } = options;
  const readings = withDefaultReadings(options.readings);
  const freshState = (): State => ({
    store: seedStore(seed, projects, readings),
    faults: new Faults(),
    requests: recordRequests ? [] : undefined,
  });
  let state = freshState();
  const app = createApp(() => state);
  const clientOptions = {
    baseUrl: "https://sandbox.invalid",
    token: TOKEN,
    deploymentId: deployment.id,
    fetch: localFetch(app),
  };

  return {
    ...clientOptions,
    clientOptions,
    get requests() {
      return [...(state.requests ?? [])];
    },
    get records() {
      return state.store.records();
    },
    listen: (where) => listen(app, where),
    addProject: (project) => toProject(addProject(state.store, project)),
    addDependencies: (projectId, dependencies) => addDependencies(state.store, projectId, dependencies),
    inject: (operationId, fault) => state.faults.add(operationId, fault),
    reset() {
      state = freshState();
    },
  };
}
