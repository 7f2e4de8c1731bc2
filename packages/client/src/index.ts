export type { Middleware } from "openapi-fetch";
export { type Client, createClient } from "./client.ts";
export {
  ApiError,
  AuthenticationError,
  DeploymentMigratedError,
  NotFoundError,
  PermissionError,
  RateLimitError,
} from "./errors/api-error.ts";
export { CodesecError } from "./errors/codesec-error.ts";
export { ConnectionError } from "./errors/connection-error.ts";
export { InputError } from "./errors/input-error.ts";
export { PaginationError } from "./errors/pagination-error.ts";
export { PartialFailureError } from "./errors/partial-failure-error.ts";
export { ResponseError } from "./errors/response-error.ts";
export { TimeoutError } from "./errors/timeout-error.ts";
export type { Hooks, RequestEvent, ResponseEvent, RetryEvent } from "./http/hooks.ts";
export type { Transport } from "./http/transport.ts";
export type { Operation } from "./operations/operation.ts";
export type { PagedOperation } from "./operations/paged.ts";
export type { BulkOptions, CallOptions, ClientOptions, RawOptions, WalkOptions } from "./options.ts";
