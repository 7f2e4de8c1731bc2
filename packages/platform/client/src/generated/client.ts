// Generated from the OpenAPI document by `npm run generate`. Do not edit.

import * as runtime from "@codesec/runtime";

export {
  ApiError,
  AuthenticationError,
  CodesecError,
  ConnectionError,
  InputError,
  NotFoundError,
  PaginationError,
  PermissionError,
  RateLimitError,
  ResponseError,
  TaskFailedError,
  TimeoutError,
  rawItems,
  rawPages,
} from "@codesec/runtime";

export type {
  BulkOptions,
  BytesInput,
  CallOptions,
  FileInput,
  Hooks,
  Middleware,
  PaginationOptions,
  RawOptions,
  RawPaginationOptions,
  RequestEvent,
  ResponseEvent,
  RetryEvent,
  Transport,
  WaitOptions,
} from "@codesec/runtime";

const profile: runtime.Profile = {
  envPrefix: "CODESEC",
  advice: {
    "401": "Check the token, and that the token has the Web API permission.",
    "403": "Check that the token has the Web API permission.",
    "404": "Check the ids, and that the token has the Web API permission.",
    reply: "Check baseUrl and any proxy or login page, or run codesec-drift.",
  },
  clientParameters: [
    { name: "deploymentId", variable: "CODESEC_DEPLOYMENT_ID" },
    { name: "deploymentSlug", variable: "CODESEC_DEPLOYMENT_SLUG" },
  ],
  errorCodes: [
    {
      status: 410,
      code: "DEPLOYMENT_MIGRATED",
      name: "DeploymentMigratedError",
      advice: "The deployment has migrated: use policies V2.",
    },
  ],
  nodeEntry: "@codesec/sdk/node",
};

/** 410 with `DEPLOYMENT_MIGRATED`: the deployment has moved to policies V2. */
export class DeploymentMigratedError extends runtime.ApiError {}

/** A bulk call succeeded for some items and failed for others. */
export class PartialFailureError extends runtime.PartialFailureError {
  /** The whole response: what changed, and what did not. */
  declare readonly result: runtime.AnyResult<import("@codesec/types").BulkEditProjectsResult | import("@codesec/types").TriageFindingsResult | import("@codesec/types").CreateCombinedTaskResult>;
}

runtime.brandErrors({ DeploymentMigratedError, PartialFailureError });

export interface ClientOptions extends Omit<runtime.ClientOptions, "credentials"> {
  /**
   * The API's URL, with any path prefix.
   *
   * @default the variable `CODESEC_BASE_URL`
   */
  baseUrl?: string;
  /**
   * The token, or a function that is asked before each attempt. `false` sends none.
   *
   * @default the variable `CODESEC_TOKEN`
   */
  token?: runtime.Secret | false;
  /**
   * The deployment that calls are scoped by. `listDeployments` finds it.
   *
   * For calls whose input has no `deploymentId`.
   *
   * @default the variable `CODESEC_DEPLOYMENT_ID`
   */
  deploymentId?: string | number;
  /**
   * The same deployment's slug, which some calls take in place of its id.
   *
   * For calls whose input has no `deploymentSlug`.
   *
   * @default the variable `CODESEC_DEPLOYMENT_SLUG`
   */
  deploymentSlug?: string | number;
}

/**
 * The first argument of every operation.
 *
 * It is also an openapi-fetch client, with the same auth, timeouts and retries.
 */
export interface Client extends runtime.Client, runtime.TypedCalls<import("@codesec/types").paths> {
  readonly deploymentId: string | undefined;
  readonly deploymentSlug: string | undefined;
  /**
   * A client that differs by these options. Headers are added to this client's, and other options replace its
   * own. The two share what they learn of the server's rate limit. Secrets don't follow to another origin.
   *
   * It starts with this client's middleware.
   */
  with(options: ClientOptions): Client;
}

/**
 * Makes a client. A key that is left out falls back on its variable:
 * `CODESEC_BASE_URL`, `CODESEC_TOKEN`, `CODESEC_DEPLOYMENT_ID`, `CODESEC_DEPLOYMENT_SLUG`.
 * One that is given as `undefined` or empty is an `InputError`.
 */
export function createClient(options: ClientOptions = {}): Client {
  return runtime.createApiClient(profile, options, [runtime.typedCalls]) as Client;
}
