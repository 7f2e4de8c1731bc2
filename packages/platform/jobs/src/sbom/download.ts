import { ApiError, type Client, type ClientOptions, createClient } from "@codesec/sdk";
import { fieldsInJson } from "../fields.ts";

const MAX_BYTES = 256 * 1024 * 1024;
const TIMEOUT_MS = 600_000;
const MAX_REDIRECTS = 5;
const ERROR_FIELD = /^(error|message$|detail$|status$|code$|ok$)/i;

/** Fetches a signed link, and checks that it gave a whole document. */
export async function downloadSbom(
  client: Client,
  link: string,
  { signal, redirects = 0 }: { signal: AbortSignal | undefined; redirects?: number },
): Promise<Uint8Array> {
  if (!URL.canParse(link)) throw new Error("The export's link is not a URL.");
  const { origin, host, pathname, search } = new URL(link);
  let bytes: Uint8Array;
  try {
    bytes = await strangerTo(origin, client).raw("GET", pathname + search, { parseAs: "bytes", signal });
  } catch (error) {
    signal?.throwIfAborted();
    // Storage services pass a download on to another host. With no credential to leak, it is safe to follow.
    const location = error instanceof ApiError && error.status < 400 && error.headers.get("location");
    if (location && redirects < MAX_REDIRECTS && URL.canParse(location, link))
      return downloadSbom(client, new URL(location, link).href, { signal, redirects: redirects + 1 });
    // The link is a credential, so no message or cause may hold it. A storage service's own error repeats it too.
    const reason =
      error instanceof ApiError
        ? `it answered ${error.status}`
        : (error as Error).message.split(search || pathname).join("");
    throw new Error(`Cannot download from ${host}: ${reason}`);
  }
  if (!isSbom(bytes)) throw new Error(`The download from ${host} is not an SBOM in JSON.`);
  return bytes;
}

/** A client that connects as `client` does, through its proxy or its sandbox, but has none of its token, headers or hooks. */
function strangerTo(baseUrl: string, client: Client): Client {
  const { options } = client["~session"]() as { options: ClientOptions };
  const { fetch, transport, allowInsecureHttp, maxRetries, retryDelayMs } = options;
  return createClient({
    baseUrl,
    token: false,
    ...(transport ? { transport } : { fetch }),
    allowInsecureHttp,
    maxRetries,
    retryDelayMs,
    timeoutMs: TIMEOUT_MS,
    maxResponseBytes: MAX_BYTES,
  });
}

/** The API does not say what its JSON holds, so this refuses only what is empty or reads as an error. */
function isSbom(bytes: Uint8Array): boolean {
  const keys = Object.keys(fieldsInJson(new TextDecoder().decode(bytes)) ?? {});
  return keys.includes("bomFormat") || (keys.length > 0 && !keys.some((key) => ERROR_FIELD.test(key)));
}
