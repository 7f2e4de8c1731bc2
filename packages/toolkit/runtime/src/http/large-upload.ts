// The build for browsers takes `large-upload.browser.ts` instead.
import type { Attempt } from "./call.ts";
import type { Fetch, Sink } from "./transport.ts";
import { finishesWithin } from "./wait.ts";

const SLICE_BYTES = 2 ** 20;

/** Reads a slice at a time: Node's `blob.stream()` gives a blob that is in memory as one copy. */
export async function* slicesOf(blob: Blob, attempt: Sink["attempt"]): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < blob.size; start += SLICE_BYTES) {
    attempt.uploaded = start;
    yield new Uint8Array(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
  }
}

/** Waits `timeoutMs` for an answer, and again for as long as an upload moves on, however large it is. */
export async function answersInTime(attempt: Attempt, answer: Promise<void>): Promise<boolean> {
  const { timeoutMs, signals } = attempt.call;
  for (;;) {
    const before = attempt.uploaded ?? 0;
    if (await finishesWithin(timeoutMs, answer, signals)) return true;
    if ((attempt.uploaded ?? 0) === before) return false;
  }
}

/**
 * A `fetch` for a call with a large body, or nothing for any other. Node's keeps a copy of all that it sends, in
 * case of a redirect, unless a redirect is an error and the request has no window.
 */
export function fetchForLargeUpload(attempt: Attempt): Fetch | undefined {
  const { session, route, body } = attempt.call;
  if (!(body instanceof Blob) || body.size <= 4 * SLICE_BYTES) return undefined;
  const { process } = globalThis as { process?: { versions?: { undici?: string } } };
  const answersWithRedirect = Object.keys(route.responses ?? {}).some((status) => status.startsWith("3"));
  if (!process?.versions?.undici || answersWithRedirect) return undefined;
  return (url, init) =>
    (session.options.fetch ?? fetch)(url, {
      ...init,
      headers: { ...init.headers, "content-length": `${body.size}` },
      body: slicesOf(body, attempt),
      duplex: "half",
      redirect: "error",
      window: null,
    } as object);
}
