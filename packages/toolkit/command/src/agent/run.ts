import { finished } from "node:stream/promises";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { McpFlags } from "../built-in.ts";
import { clientsOf } from "../calls/client.ts";
import type { Context } from "../context.ts";
import { createServer } from "./server.ts";

/** Serves until the host closes standard input. A missing token is a tool's error, where the user will see it. */
export async function runMcp(this: Context, flags: McpFlags): Promise<void> {
  if (flags["token-file"] === "-")
    throw new Error("Standard input carries the protocol, so --token-file needs a path.");
  const { api } = this;
  const offer = { model: await api.model(), tools: await api.tools(), clients: clientsOf(this, flags) };
  const input = this.stdin();
  const served = serveStdio(() => createServer(api, offer, flags), {
    transport: new StdioServerTransport(input, this.stdout.stream),
    onerror: ({ message }) => this.stderr.print([`${api.name}: ${message}`]),
  });
  try {
    await finished(input, { signal: this.signal, writable: false });
  } finally {
    await served.close();
  }
}
