import type { HeadersOptions } from "openapi-fetch";
import type { Pagination } from "./definition.ts";
import type { Hooks } from "./http/hooks.ts";
import type { Fetch, Transport } from "./http/transport.ts";

/** A secret, or a function that is asked for it before each attempt. */
export type Secret = string | (() => string | Promise<string>);

interface SharedOptions {
  /** The limit on one attempt, from connecting to the reply's last byte. The default is 30 000. */
  timeoutMs?: number | undefined;
  /** How often a failed attempt is repeated, where that is safe. The default is 2. */
  maxRetries?: number | undefined;
  /**
   * The wait before a first retry, which doubles for each later one. `Retry-After` replaces it. The default is 500,
   * and a test can set 0.
   */
  retryDelayMs?: number | undefined;
  /** More request headers. `null` removes one. `Authorization` is refused: it comes from `token`. */
  headers?: HeadersOptions | undefined;
}

export interface ClientOptions extends SharedOptions {
  /** The API's URL, with any path prefix. */
  baseUrl?: string;
  /** The secret for whichever one scheme an operation takes. For basic auth it is `user:password`. */
  token?: Secret;
  /** Secrets by the name of their security scheme, for an API that has several. */
  credentials?: Record<string, Secret> | undefined;
  /** How many requests may be in flight at once. Further calls wait their turn. The default is 64. */
  maxConcurrency?: number | undefined;
  /** The limit on a reply's size after decompression. The default is 64 MiB. */
  maxResponseBytes?: number | undefined;
  /** Allows plain `http:` to a host other than loopback, which exposes the token to the network. */
  allowInsecureHttp?: boolean | undefined;
  /** Observers for logs, metrics and progress. One that throws never fails a call. */
  hooks?: Hooks | readonly Hooks[] | undefined;
  /** Replaces the global `fetch`. Give this or `transport`. */
  fetch?: Fetch | undefined;
  /** Replaces `fetch` altogether. See `nodeTransport`. */
  transport?: Transport | undefined;
}

export interface CallOptions extends SharedOptions {
  /** Ends the call at once, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Query parameters that the spec doesn't describe. */
  extraQuery?: object | undefined;
  /** Body fields that the spec doesn't describe, merged in deeply. Their names are not checked. */
  extraBody?: object | undefined;
  /**
   * Lets a write send an empty list of ids, as to clear one. A server may take that list for "all".
   * @default false
   */
  allowEmptyIds?: boolean | undefined;
}

export interface WalkOptions extends CallOptions {
  /** Whether to fetch the next page while the caller works on this one. The default is true. */
  prefetch?: boolean | undefined;
  /** Where to start: the `resumeFrom` of the error that ended an earlier walk with the same input. */
  resumeFrom?: string | number | undefined;
}

export interface BulkOptions extends CallOptions {
  /** Resolve with the result when some items fail, instead of throwing `PartialFailureError`. */
  allowPartial?: boolean | undefined;
  /** Allow a call with no filter, which changes everything. */
  allowUnfiltered?: boolean | undefined;
}

export interface RawOptions extends CallOptions {
  /** A value for each `{placeholder}` in the path. Each is sent as one encoded segment. */
  path?: Record<string, string | number> | undefined;
  query?: object | undefined;
  /** Sent as JSON. */
  body?: unknown;
  /** Decides what is retried. The default is `read` for GET and HEAD, and `write` for the rest. */
  effect?: "read" | "write" | undefined;
  /** What the call resolves to: parsed JSON, which is the default, a string or a `Uint8Array`. */
  parseAs?: "json" | "text" | "bytes" | undefined;
}

export interface RawWalkOptions extends Omit<RawOptions, "parseAs">, WalkOptions {
  /** The fields of the walk. Left out, `in` is `query` for a GET, and `body` for other methods. */
  pagination: Omit<Pagination, "in" | "pageSize"> & { in?: Pagination["in"] };
}
