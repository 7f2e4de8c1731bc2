import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { argumentCheck, wholeNumber } from "../argument-check.ts";
import type { App, Connection } from "./app.ts";

export interface ListenOptions {
  /** @default 0, which takes any free port */
  port?: number | undefined;
  /** @default "127.0.0.1" */
  host?: string | undefined;
}

export interface SandboxServer {
  /** The base URL. */
  url: string;
  /** Stops listening and drops the open connections. */
  close: () => Promise<void>;
}

// Node would take an empty host to mean every interface.
const checkOptions = argumentCheck("listen", {
  port: wholeNumber(0, 65_535),
  host: { type: "string", minLength: 1 },
});

/** A URL cannot name "every interface", so it names the loopback one. */
const URL_HOSTS: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "[::1]" };

export async function listen(app: App, options: ListenOptions = {}): Promise<SandboxServer> {
  checkOptions(options);
  const server = createServer(
    // By default the adapter replaces the global Request and Response, which the code under test also uses.
    getRequestListener((request, node) => serve(app, request, node as HttpBindings), {
      overrideGlobalObjects: false,
    }),
  );
  await once(server.listen(options.port ?? 0, options.host ?? "127.0.0.1"), "listening");
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${URL_HOSTS[address] ?? (family === "IPv6" ? `[${address}]` : address)}:${port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function serve(app: App, request: Request, { incoming, outgoing }: HttpBindings): Promise<Response> {
  const connection: Connection = { signal: request.signal };
  const response = await app.fetch(request, connection);
  const { cut, stall } = connection.fault ?? {};
  if (!cut && !stall) return response;

  if ((cut ?? stall) === "body") {
    const bytes = new Uint8Array(await response.arrayBuffer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    await new Promise((resolve) => outgoing.write(bytes.subarray(0, bytes.length / 2), resolve));
  }
  if (cut) incoming.socket.destroy();
  return RESPONSE_ALREADY_SENT;
}
