export type { Middleware } from "openapi-fetch";
export type { Raw } from "./by-path/raw.ts";
export { rawItems, rawPages } from "./by-path/raw-pages.ts";
export { type TypedCalls, typedCalls } from "./by-path/typed-calls.ts";
export { type Client, type ClientFeature, createApiClient } from "./client.ts";
export type * from "./definition.ts";
export { clientFrom, operationFrom, walkFrom } from "./dynamic.ts";
export { translateAdvice } from "./errors/advice.ts";
export {
  ApiError,
  AuthenticationError,
  NotFoundError,
  PermissionError,
  RateLimitError,
} from "./errors/api-error.ts";
export { brandErrors } from "./errors/brand.ts";
export * from "./errors/call-errors.ts";
export { CodesecError } from "./errors/codesec-error.ts";
export { TaskFailedError } from "./errors/task-failed-error.ts";
export * from "./features/all.ts";
export type { BytesInput, FileInput } from "./features/binary.ts";
export type { StreamMethod } from "./features/download.ts";
export type { EventsMethod, ServerEvent } from "./features/events.ts";
export { middleware } from "./features/middleware.ts";
export type { MiddlewareMethods } from "./features/middleware-members.ts";
export { oauthFlows } from "./features/oauth.ts";
export { securitySchemes } from "./features/security.ts";
export { builderOf, clientFeaturesOf, featuresOf } from "./features/select.ts";
export type { WaitMethod } from "./features/wait.ts";
export type { Hooks, RequestEvent, ResponseEvent, RetryEvent } from "./http/hooks.ts";
export { parseJson } from "./http/json.ts";
export type { Transport } from "./http/transport.ts";
export { bulkOperation } from "./operations/bulk.ts";
export { type Operation, operation } from "./operations/operation.ts";
export type { AnyResult, TypedErrors, TypedMedia } from "./operations/response-types.ts";
export type { Feature } from "./operations/steps.ts";
export type * from "./options.ts";
export { type PagedOperation, pagedOperation } from "./paging/paged.ts";
export type { Cursor } from "./paging/pager.ts";
export type { Page } from "./paging/paginate.ts";
export { type SignOfMore, signOfMore } from "./paging/sign-of-more.ts";
export type * from "./profile.ts";
export type { ResponseProblem } from "./responses/envelope.ts";
export { responseProblem } from "./responses/problem.ts";
