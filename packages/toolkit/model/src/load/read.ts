import { createReadStream, readFileSync, statSync } from "node:fs";
import { LimitError, messageOf } from "../error.ts";
import { record } from "../json.ts";
import { limits } from "../limits.ts";

export const tooLarge = (): Error =>
  new LimitError(`is past the size limit of ${limits.bytes / 2 ** 20} MiB`);

async function bytesOf(chunks: AsyncIterable<Uint8Array> | Uint8Array[], room: number): Promise<Buffer> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > room) throw tooLarge();
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}

const fileErrors: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "is a folder, not a file",
  EACCES: "may not be read",
};

export async function readFile(path: string, room: number): Promise<Buffer> {
  try {
    // After a plain stat of a pipe, Node 20 stops following links, and a later import can fail.
    const stats = statSync(path, { bigint: true });
    if (stats.size > room) throw tooLarge();
    // A pipe has no size, and a stream for each of thousands of small files is slow.
    return stats.isFile() ? readFileSync(path) : await bytesOf(createReadStream(path), room);
  } catch (error) {
    if (error instanceof LimitError) throw error;
    throw new Error(fileErrors[String(record(error).code)] ?? messageOf(error));
  }
}

function mayUseProxy(url: string): boolean {
  // A proxy's loopback is not this machine's.
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname)) return false;
  return ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"].some((name) => process.env[name]);
}

/** Sends no credentials. `url` in the result is where the redirects ended. */
export async function readUrl(url: string, room: number): Promise<{ bytes: Buffer; url: string }> {
  const { username, password } = new URL(url);
  if (username || password) throw new Error("a URL with credentials is not fetched; download the file first");
  const send = mayUseProxy(url) ? (await import("./proxy.ts")).fetchByProxy() : fetch;
  try {
    const response = await send(url, { signal: AbortSignal.timeout(limits.fetchMs) });
    if (response.ok) return { bytes: await bytesOf(response.body ?? [], room), url: response.url };
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status}`);
  } catch (error) {
    const { name, cause } = record(error);
    if (name === "TimeoutError") throw new Error(`did not arrive within ${limits.fetchMs / 1000} s`);
    throw cause ? new Error(`could not be fetched (${record(cause).code ?? messageOf(cause)})`) : error;
  }
}
