import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Received {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body?: string;
}

export interface Server {
  url: string;
  /** Sets the answer, and gives the list that the requests from now on go into. */
  expect(answer: Answer): Received[];
  close(): void;
}

export async function listen(): Promise<Server> {
  let answer: Answer = { status: 500, headers: {} };
  let received: Received[] = [];
  const server = createServer({ maxHeaderSize: 2 ** 20 }, async (request, response) => {
    const { method = "", url = "", headers } = request;
    received.push({ method, url, headers, body: await buffer(request) });
    response.writeHead(answer.status, answer.headers).end(answer.body);
  });
  // Compiling blocks the thread for longer than the default, and a write is not sent again on a closed socket.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    expect(next) {
      answer = next;
      received = [];
      return received;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
