import type { HeadersOptions } from "openapi-fetch";
import type { Pagination } from "./definition.ts";
import type { Hooks } from "./http/hooks.ts";
import type { Fetch, Transport } from "./http/transport.ts";

/** A secret, or a function that is asked for it before each attempt. */
export type Secret = string | (() => string | Promise<string>);

/** What OAuth's client-credentials flow needs, or with `username` and `password`, its password flow. */
export type OAuthLogin = (
  | { clientId: string; clientSecret: string }
  | { username: string; password: string; clientId?: string; clientSecret?: string }
) & {
  /**
   * The scopes to ask for. Left out, the server chooses.
   *
   * @example ["orders:read"]
   */
  scopes?: readonly string[];
  /**
   * Takes the place of the document's.
   *
   * @example "https://login.staging.example/token"
   */
  tokenUrl?: string;
};

interface SharedOptions {
  /**
   * The limit on one attempt, from connecting to the response's last byte. It starts again while a large upload moves on.
   *
   * @default 30_000
   */
  timeoutMs?: number | undefined;
  /**
   * How often a failed attempt is repeated, where that is safe.
   *
   * @default 2
   */
  maxRetries?: number | undefined;
  /**
   * The wait before a first retry, which doubles for each later one. `Retry-After` replaces it. A test can set 0.
   *
   * @default 500
   */
  retryDelayMs?: number | undefined;
  /**
   * More request headers. `null` removes one. `Authorization` is refused: it comes from `token`.
   *
   * @example { "x-job": "nightly" }
   */
  headers?: HeadersOptions | undefined;
}

export interface ClientOptions extends SharedOptions {
  /**
   * The API's URL, with any path prefix. In a browser, a path alone means the page's origin.
   *
   * @example "https://api.example/v1"
   */
  baseUrl?: string;
  /**
   * The secret for whichever one scheme an operation takes. For basic auth it is `user:password`. `false` sends none.
   *
   * @example () => vault.read("api-token")
   */
  token?: Secret | false;
  /**
   * Secrets by the name of their security scheme, for an API that has several or uses OAuth.
   *
   * @example { OAuth: { clientId, clientSecret } }
   */
  credentials?: Record<string, Secret | OAuthLogin> | undefined;
  /**
   * How many requests may be in flight at once. Further calls wait their turn.
   *
   * @default 64
   */
  maxConcurrency?: number | undefined;
  /**
   * Earlier runs or other programs may have used up a limit by the minute. A refusal that names no wait is then
   * retried for over a minute, even before any request of this client has got through. The command sets it.
   *
   * @default false
   */
  sharesRateLimit?: boolean | undefined;
  /**
   * The limit on the size, after decompression, of a response that is held in memory.
   *
   * @default 67_108_864 (64 MiB)
   */
  maxResponseBytes?: number | undefined;
  /**
   * Allows plain `http:` to a host other than loopback, which exposes the token to the network.
   *
   * @default false
   */
  allowInsecureHttp?: boolean | undefined;
  /**
   * Observers for logs, metrics and progress. One that throws never fails a call.
   *
   * @example { onRetry: ({ error }) => console.warn(error.message) }
   */
  hooks?: Hooks | readonly Hooks[] | undefined;
  /**
   * Replaces the global `fetch`. Give this or `transport`.
   *
   * @default globalThis.fetch
   */
  fetch?: Fetch | undefined;
  /**
   * Replaces `fetch` altogether.
   *
   * @example nodeTransport()
   */
  transport?: Transport | undefined;
}

export interface CallOptions extends SharedOptions {
  /**
   * Ends the call at once, which then rejects with the signal's reason.
   *
   * @example AbortSignal.timeout(60_000)
   */
  signal?: AbortSignal | undefined;
  /**
   * Query parameters that the spec doesn't describe.
   *
   * @example { details: true }
   */
  extraQuery?: object | undefined;
  /**
   * Body fields that the spec doesn't describe, merged in deeply. Their names are not checked.
   *
   * @example { filter: { newField: true } }
   */
  extraBody?: object | undefined;
  /**
   * Lets a write send an empty list of ids, as to clear one. A server may take that list for "all".
   * @default false
   */
  allowEmptyIds?: boolean | undefined;
}

export interface WaitOptions extends CallOptions {
  /**
   * The time between polls. `Retry-After` replaces it.
   *
   * @default 250 at first, growing to 5_000
   */
  intervalMs?: number | undefined;
  /**
   * How long the task may take. After that, the wait ends with a `TimeoutError`.
   *
   * @default 1_800_000 (30 minutes)
   */
  maxWaitMs?: number | undefined;
}

export interface PaginationOptions extends CallOptions {
  /**
   * Whether to fetch the next page while the caller works on this one.
   * @default true
   */
  prefetch?: boolean | undefined;
  /**
   * Where to start: the `resumeFrom` of the error that ended earlier pagination with the same input.
   * @example error.resumeFrom
   */
  resumeFrom?: string | number | undefined;
}

export interface BulkOptions extends CallOptions {
  /**
   * Resolve with the result when some items fail, instead of throwing `PartialFailureError`.
   * @default false
   */
  allowPartial?: boolean | undefined;
  /**
   * Allow a call with no filter, which changes everything.
   * @default false
   */
  allowUnfiltered?: boolean | undefined;
}

export interface RawOptions extends CallOptions {
  /**
   * A value for each `{placeholder}` in the path. Each is sent as one encoded segment.
   *
   * @example { scanId: 7 }
   */
  path?: Record<string, string | number> | undefined;
  /** @example { page: 2, tag: ["a", "b"] } */
  query?: object | undefined;
  /**
   * Sent as JSON.
   *
   * @example { text: "lodash" }
   */
  body?: unknown;
  /**
   * Decides what is retried.
   *
   * @default "read" for GET and HEAD, and "write" for the rest
   */
  effect?: "read" | "write" | undefined;
  /**
   * What the call resolves to: parsed JSON, a string or a `Uint8Array`.
   *
   * @default "json"
   */
  parseAs?: "json" | "text" | "bytes" | undefined;
}

export interface RawPaginationOptions extends Omit<RawOptions, "parseAs">, PaginationOptions {
  /**
   * How the endpoint is paginated. Left out, `in` is `query` for a GET, and `body` for other methods.
   * @example { cursor: "pageToken", items: "books" }
   */
  pagination: Omit<Pagination, "in" | "pageSize" | "mayLackFlag"> & { in?: Pagination["in"] };
}
