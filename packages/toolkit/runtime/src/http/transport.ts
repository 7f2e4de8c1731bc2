/** A function like the global `fetch`. The client calls it with a URL and its options. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A way to send requests, such as `nodeTransport()`. What is inside is private, and may change. */
export interface Transport {
  readonly "~send": unknown;
}

export interface Outgoing {
  url: string;
  method: string;
  headers: Record<string, string>;
  /** A `Blob` is read anew by each attempt, as it is sent. */
  body: string | ArrayBuffer | Blob | undefined;
}

/** Takes a response as it arrives. */
export interface Sink {
  /** A transport that can tell when a request leaves sets `sent` to false until then. */
  readonly attempt: { sent?: boolean; noQuota?: boolean; uploaded?: number };
  /** The response may stay open for as long as its reader likes. */
  readonly mayStream?: boolean;
  /** `headers` is a function so that a `Headers` is built only when somebody reads it. */
  head(status: number, headers: () => Headers): void;
  /**
   * Takes decompressed bytes, and throws when they are too many or come too late. If it returns a promise, the
   * reader is behind, and the transport reads no more until that resolves.
   */
  chunk(bytes: Uint8Array): Promise<void> | undefined;
  /** Set by the transport, and called when the attempt fails. It is cheaper than a signal for each call. */
  stop?: () => void;
}

/**
 * Makes one attempt, follows no redirect, and resolves after the response's last byte. An error with an `advice`
 * says that trying again won't help, and what would.
 */
export type Send = (url: string, request: Omit<Outgoing, "url">, sink: Sink) => Promise<void>;

/** Options such as `cache` and `credentials`, and a `fetch` for one call. */
export type FetchOptions = RequestInit & { fetch?: Fetch | undefined };

export function fetchTransport(options: FetchOptions): Send {
  const { fetch: custom, ...init } = options;
  return async (url, request, sink) => {
    const controller = new AbortController();
    sink.stop = () => controller.abort();
    // Looked up on each call, because msw and tracers patch it after clients are made.
    const response = await (custom ?? fetch)(url, {
      ...init,
      ...request,
      signal: controller.signal,
      redirect: "manual",
    });
    sink.head(response.status, () => response.headers);
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      await sink.chunk(part.value);
    }
  };
}
