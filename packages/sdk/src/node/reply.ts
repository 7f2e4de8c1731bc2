import { pipeline, type Readable } from "node:stream";
import { createUnzip } from "node:zlib";
import type { Dispatcher } from "undici";

export function decoded({ statusCode, headers, body }: Dispatcher.ResponseData, method: string): Readable {
  // These may name an encoding and still have no body, which zlib would take for a cut one.
  if (method === "HEAD" || statusCode === 204 || statusCode === 304 || headers["content-length"] === "0")
    return body;
  const isCompressed = /^(x-)?gzip$|^deflate$/i.test(`${headers["content-encoding"]}`);
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return isCompressed ? pipeline(body, createUnzip(), () => {}) : body;
}

export function headersOf({ headers }: Dispatcher.ResponseData): Headers {
  const built = new Headers();
  for (const [name, values = []] of Object.entries(headers)) {
    // undici reads a value as UTF-8, and `Headers` holds only bytes.
    for (const value of [values].flat()) built.append(name, value.replace(/[^\t -\xff]/g, "?"));
  }
  return built;
}
