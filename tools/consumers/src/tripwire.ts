import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface Tripwire {
  url: string;
  /** The packages that were asked for. */
  lookups: string[];
  close(): void;
}

/** Stands where the public registry would for the `@codesec` scope. It has nothing, and notes who asks. */
export async function startTripwire(): Promise<Tripwire> {
  const lookups: string[] = [];
  const server = createServer((request, response) => {
    lookups.push(decodeURIComponent(request.url ?? "").slice(1));
    response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, lookups, close: () => server.close().closeAllConnections() };
}
