import { isUtf8 } from "node:buffer";
import { Refusal } from "./refusal.ts";

/** Reads a request's body, and stops as soon as it is known to be over the limit. */
export async function readBody(request: Request, maxBytes: number): Promise<Buffer> {
  function checkSize(bytes: number): void {
    if (bytes > maxBytes) throw new Refusal(413, `The body is over the limit of ${maxBytes} bytes`);
  }
  if (request.method === "GET" || request.method === "HEAD") return Buffer.alloc(0);
  const declared = request.headers.get("content-length");
  if (declared !== null) {
    checkSize(Number(declared));
    return Buffer.from(await request.arrayBuffer());
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A body as `requests` shows it. */
export function asRecorded(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  return isUtf8(bytes) ? jsonOrText(new TextDecoder().decode(bytes)) : new Uint8Array(bytes);
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
