import type { App, Connection } from "./app.ts";
import { MAX_DELAY_MS } from "./faults.ts";

type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** A `fetch` that calls the app directly, and fails in the ways that a real one does. */
export function localFetch(app: App): Fetch {
  return async (input, init) => {
    const signal =
      init?.signal ?? (typeof input === "object" && "signal" in input ? input.signal : undefined);
    signal?.throwIfAborted();
    const connection: Connection = { signal };
    // A Request would leave its listener on the caller's signal until it is collected.
    const response = await app.fetch(new Request(input, { ...init, signal: null }), connection);
    signal?.throwIfAborted();

    const { cut, stall } = connection.fault ?? {};
    if (!cut && !stall) return response;
    const cancelled = new AbortController();
    const fail = (message: string): Promise<never> =>
      cut
        ? dropped(message)
        : silence(signal ? AbortSignal.any([signal, cancelled.signal]) : cancelled.signal);
    if ((cut ?? stall) !== "body") return fail("fetch failed");

    const bytes = new Uint8Array(await response.arrayBuffer());
    const body = new ReadableStream(
      {
        start: (stream) => stream.enqueue(bytes.subarray(0, bytes.length / 2)),
        pull: () => fail("terminated"),
        cancel: () => cancelled.abort(),
      },
      { highWaterMark: 0 },
    );
    return new Response(body, response);
  };
}

function dropped(message: string): Promise<never> {
  const cause = Object.assign(new Error("The sandbox cut the connection"), { code: "ECONNRESET" });
  return Promise.reject(new TypeError(message, { cause }));
}

function silence(signal: AbortSignal): Promise<never> {
  return new Promise((_resolve, reject) => {
    signal.throwIfAborted();
    // Like an open socket, the timer keeps the process, and the signal, alive while the caller waits.
    const timer = setInterval(() => signal, MAX_DELAY_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      reject(signal.reason);
    });
  });
}
