// The build for browsers takes `large-upload.browser.ts` instead.
import type { Call } from "./call.ts";
import type { Fetch } from "./transport.ts";

const SLICE_BYTES = 2 ** 20;

/** Reads a slice at a time: Node's `blob.stream()` gives a blob that is in memory as one copy. */
export async function* slicesOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < blob.size; start += SLICE_BYTES) {
    yield new Uint8Array(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
  }
}

/**
 * A `fetch` for a call with a large body, or nothing for any other. Node's keeps a copy of all that it sends, in
 * case of a redirect, unless a redirect is an error and the request has no window.
 */
export function fetchForLargeUpload({ session, route, body }: Call): Fetch | undefined {
  if (!(body instanceof Blob) || body.size <= 4 * SLICE_BYTES) return undefined;
  const { process } = globalThis as { process?: { versions?: { undici?: string } } };
  const answersWithRedirect = Object.keys(route.responses ?? {}).some((status) => status.startsWith("3"));
  if (!process?.versions?.undici || answersWithRedirect) return undefined;
  return (url, init) =>
    (session.options.fetch ?? fetch)(url, {
      ...init,
      headers: { ...init.headers, "content-length": `${body.size}` },
      body: slicesOf(body),
      duplex: "half",
      redirect: "error",
      window: null,
    } as object);
}
