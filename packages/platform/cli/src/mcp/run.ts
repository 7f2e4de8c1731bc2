import { finished } from "node:stream/promises";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Context } from "../context.ts";
import { openApi } from "../operations/api.ts";
import { clientsOf } from "../operations/client.ts";
import type { McpFlags } from "./command.ts";
import { createServer } from "./server.ts";

/** Serves until the host closes standard input. A missing token is a tool's error, where the user will see it. */
export async function runMcp(this: Context, flags: McpFlags): Promise<void> {
  if (flags["token-file"] === "-")
    throw new Error("Standard input carries the protocol, so --token-file needs a path.");
  const api = await openApi(this, flags.api);
  const clients = clientsOf(this, api, flags);
  const input = this.stdin();
  const served = serveStdio(() => createServer(api, clients, flags), {
    transport: new StdioServerTransport(input, this.stdout.stream),
    onerror: ({ message }) => this.stderr.print([`codesec: ${message}`]),
  });
  try {
    await finished(input, { signal: this.signal, writable: false });
  } finally {
    await served.close();
  }
}
