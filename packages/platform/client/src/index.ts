export type {
  BulkOptions,
  CallOptions,
  Hooks,
  RawOptions,
  RawWalkOptions,
  RequestEvent,
  ResponseEvent,
  RetryEvent,
  Transport,
  WalkOptions,
} from "@codesec/runtime";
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
  rawItems,
  rawPages,
  TimeoutError,
} from "@codesec/runtime";
export type { Middleware } from "openapi-fetch";
export * from "./generated/client.ts";
export type { Operation, PagedOperation } from "./operation.ts";
