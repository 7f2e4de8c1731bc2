import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { answer } from "../child.ts";

const MEGABYTE = Buffer.alloc(1_000_000, 7);

function* megabytes(count: number): Generator<Buffer> {
  for (let sent = 0; sent < count; sent++) yield MEGABYTE;
}

const refused = new Set<string | undefined>();

// GET /5 sends 5 MB. A POST is answered with its size, but one with `?refuse=ID` is first read and refused.
const server = createServer(async (request, response) => {
  if (request.method === "GET") {
    response.writeHead(200, { "content-type": "application/zip" });
    Readable.from(megabytes(Number(request.url?.slice(1)))).pipe(response);
    return;
  }
  let size = 0;
  for await (const chunk of request) size += (chunk as Buffer).length;
  if (request.url?.includes("refuse") && !refused.has(request.url)) {
    refused.add(request.url);
    response.writeHead(429, { "retry-after": "0" }).end();
  } else response.writeHead(200, { "content-type": "application/json" }).end(`${size}`);
});

answer(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
