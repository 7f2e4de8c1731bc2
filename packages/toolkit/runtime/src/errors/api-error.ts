import { brandErrors } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** The server answered with a status other than a success. */
export class ApiError extends CodesecError {
  declare readonly status: number;
  /** The error code in the body, if there is one. */
  declare readonly code?: string | number;
  /** The body as JSON, or else as text. */
  declare readonly body: unknown;
  declare readonly headers: Headers;
  /** How long the server's `Retry-After` asked callers to wait. */
  declare readonly retryAfterMs?: number;
}

/** 401: the token was not accepted. */
export class AuthenticationError extends ApiError {}

/** 403: the token may not do this. */
export class PermissionError extends ApiError {}

/** 404: there is no such record, or the token may not see it. */
export class NotFoundError extends ApiError {}

/** 429: too many requests, after any retries. */
export class RateLimitError extends ApiError {}

brandErrors({ ApiError, AuthenticationError, PermissionError, NotFoundError, RateLimitError });
