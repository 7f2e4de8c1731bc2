import type { HeadersOptions } from "openapi-fetch";
import type { Hooks } from "./http/hooks.ts";
import type { Fetch, Transport } from "./http/transport.ts";

interface SharedOptions {
  /** The limit on one attempt, from connecting to the reply's last byte. The default is 30 000. */
  timeoutMs?: number | undefined;
  /** How often a failed attempt is repeated, where that is safe. The default is 2. */
  maxRetries?: number | undefined;
  /** More request headers. `Authorization` is refused: it comes from `token`. */
  headers?: HeadersOptions | undefined;
}

export interface ClientOptions extends SharedOptions {
  /** The platform's URL, with any path prefix. Left out, it comes from `CODESEC_BASE_URL`. */
  baseUrl?: string;
  /** An API token or JWT, or a function that is asked before each attempt. Left out, `CODESEC_TOKEN`. */
  token?: string | (() => string | Promise<string>);
  /** The deployment for calls whose input names none. Left out, it comes from `CODESEC_DEPLOYMENT_ID`. */
  deploymentId?: string | number;
  /** The limit on a reply's size after decompression. The default is 64 MiB. */
  maxResponseBytes?: number | undefined;
  /** Allows plain `http:` to a host other than loopback, which exposes the token to the network. */
  allowInsecureHttp?: boolean | undefined;
  /** Observers for logs, metrics and progress. One that throws never fails a call. */
  hooks?: Hooks | readonly Hooks[] | undefined;
  /** Replaces the global `fetch`. Give this or `transport`. */
  fetch?: Fetch | undefined;
  /** Replaces `fetch` altogether. See `nodeTransport` in `@codesec/sdk/node`. */
  transport?: Transport | undefined;
}

export interface CallOptions extends SharedOptions {
  /** Ends the call at once, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Query parameters that the spec doesn't describe. */
  extraQuery?: object | undefined;
  /** Body fields that the spec doesn't describe, merged in deeply and unchecked. */
  extraBody?: object | undefined;
}

export interface WalkOptions extends CallOptions {
  /** Whether to fetch the next page while the caller works on this one. The default is true. */
  prefetch?: boolean | undefined;
}

export interface BulkOptions extends CallOptions {
  /** Resolve with the result when some items fail, instead of throwing `PartialFailureError`. */
  allowPartial?: boolean | undefined;
  /** Allow a call with no filter, which changes everything. */
  allowUnfiltered?: boolean | undefined;
}

export interface RawOptions extends CallOptions {
  query?: object | undefined;
  /** Sent as JSON. */
  body?: unknown;
  /** Decides what is retried. The default is `read` for GET and HEAD, and `write` for the rest. */
  effect?: "read" | "write" | undefined;
}
