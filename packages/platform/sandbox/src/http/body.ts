import { Refusal } from "./refusal.ts";

const MAX_BYTES = 1024 * 1024;
const MAX_DEPTH = 64;

/** Reads a request's body, and stops as soon as it is known to be over the limit. */
export async function readBody(request: Request): Promise<string> {
  const declared = request.headers.get("content-length");
  if (declared !== null) {
    checkSize(Number(declared));
    return request.text();
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal(413, `The body is over the limit of ${MAX_BYTES} bytes`);
}

export function parseBody(text: string, contentType = ""): unknown {
  if (text === "") throw new Refusal(400, "The body is required. Send {} for the defaults");
  if (!/^application\/json\s*(;|$)/i.test(contentType)) {
    throw new Refusal(400, "Content-Type must be application/json");
  }
  const body = jsonOrText(text);
  if (body === text) throw new Refusal(400, "The body is not valid JSON");
  if (isDeeper(body, MAX_DEPTH)) throw new Refusal(400, `The body is nested over ${MAX_DEPTH} levels deep`);
  return body;
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeper(child, levels - 1));
}
