import { ApiError, type Client, type ClientOptions, createClient } from "@codesec/sdk";
import { isObject } from "../fields.ts";

const MAX_BYTES = 256 * 1024 * 1024;
const TIMEOUT_MS = 600_000;

/** Fetches a signed link, and checks that it gave a whole JSON document. */
export async function downloadSbom(
  client: Client,
  link: string,
  signal: AbortSignal | undefined,
): Promise<Uint8Array> {
  if (!URL.canParse(link)) throw new Error("The export's link is not a URL.");
  const { origin, host, pathname, search } = new URL(link);
  let bytes: Uint8Array;
  try {
    bytes = await strangerTo(origin, client).raw("GET", pathname + search, { parseAs: "bytes", signal });
  } catch (error) {
    signal?.throwIfAborted();
    // The link is a credential, so no message or cause may hold it. A storage service's own error repeats it too.
    const reason =
      error instanceof ApiError
        ? `it answered ${error.status}`
        : (error as Error).message.split(search || link).join("");
    throw new Error(`Cannot download from ${host}: ${reason}`);
  }
  if (!isJsonObject(bytes)) throw new Error(`The download from ${host} is not a JSON document.`);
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

function isJsonObject(bytes: Uint8Array): boolean {
  try {
    return isObject(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return false;
  }
}
