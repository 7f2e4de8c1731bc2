import type { CodesecError } from "../errors/codesec-error.ts";

export interface RequestEvent {
  /** The function that was called. A `raw` or `client.GET` call has none. */
  operationId: string | undefined;
  method: string;
  /** The path below the base URL, without the query. */
  path: string;
  /** Counts from 1. */
  attempt: number;
}

export interface ResponseEvent extends RequestEvent {
  status: number;
  durationMs: number;
  /** The hook's own copy of the body as it arrived: JSON, or else text, or `undefined` when it is empty. */
  readonly body: unknown;
}

export interface RetryEvent extends RequestEvent {
  /** How long the failed attempt took. */
  durationMs: number;
  /** How long the client waits before the next one. */
  delayMs: number;
  error: CodesecError;
}

export interface Hooks {
  /**
   * Called before each attempt.
   * @example ({ method, path }) => console.log(method, path)
   */
  onRequest?(event: RequestEvent): unknown;
  /**
   * Called for each response that arrives whole, whatever its status.
   * @example ({ status, path }) => console.log(status, path)
   */
  onResponse?(event: ResponseEvent): unknown;
  /**
   * Called when an attempt has failed and another will follow.
   * @example ({ delayMs }) => console.warn("Retrying in", delayMs, "ms")
   */
  onRetry?(event: RetryEvent): unknown;
}
