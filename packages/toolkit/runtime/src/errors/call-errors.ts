// The ways in which a call can fail, other than by its status.
import { brandErrors } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** The call or the client's settings were refused, and nothing was sent. */
export class InputError extends CodesecError {}

/** The connection could not be opened, or broke before the response's last byte. */
export class ConnectionError extends CodesecError {}

/** An attempt took longer than `timeoutMs`. */
export class TimeoutError extends CodesecError {}

/** A response that can't be trusted: too large, not JSON, or without the operation's envelope. */
export class ResponseError extends CodesecError {
  /** The response as JSON or else as text, unless it was too large to read. */
  declare readonly body?: unknown;
}

/** The server's pages contradict each other, so the list is incomplete and there is no place to go on from. */
export class PaginationError extends CodesecError {}

/** A bulk call succeeded for some items and failed for others. */
export class PartialFailureError extends CodesecError {
  /** The whole response: what changed, and what did not. */
  declare readonly result: unknown;
}

brandErrors({
  InputError,
  ConnectionError,
  TimeoutError,
  ResponseError,
  PaginationError,
  PartialFailureError,
});
