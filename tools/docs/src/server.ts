import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Sandbox } from "@codesec/sandbox";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { Site } from "./site/site.ts";

const DEFAULT_PORT = 4020;
const HOST = "127.0.0.1";

export interface DocsServer {
  /** The site's address, and the sandbox's base URL. */
  url: string;
  close(): void;
}

/** Serves the site on loopback, and passes each API request to the sandbox. One origin needs no CORS or proxy. */
export async function serveSite(site: Site, sandbox: Sandbox, port?: number): Promise<DocsServer> {
  const app = new Hono();
  app.all("/api/*", async ({ req }) => {
    // The adapter's request is a stand-in, which a real `Request` can't be built from.
    const body = req.raw.body && (await req.arrayBuffer());
    return sandbox.fetch(req.url, { method: req.method, headers: req.header(), body });
  });
  app.get("/*", (c) => {
    const name = c.req.path.slice(1) || "index.html";
    const content = site.get(name);
    // The page's links are relative, and the address may be in any folder.
    if (content === undefined)
      return c.html(String(site.get("404.html")).replace("<head>", '<head><base href="/">'), 404);
    return c.body(content as string, 200, {
      "content-type": getMimeType(name) ?? "text/plain; charset=utf-8",
    });
  });

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port !== undefined) throw new Error(`Port ${port} is taken. Use --port 0 for any free one.`);
    await once(server.listen(0, HOST), "listening");
  }
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
