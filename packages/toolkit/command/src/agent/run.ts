import { finished } from "node:stream/promises";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { McpFlags } from "../built-in.ts";
import { clientsOf } from "../calls/client.ts";
import type { Context } from "../context.ts";
import { namesIn } from "../own-flags.ts";
import { refusingLongRequests } from "./long-requests.ts";
import { createServer } from "./server.ts";
import type { Offer } from "./tools.ts";

/** What `--operations` leaves out can't be searched for, described or called. */
async function offerOf(context: Context, flags: McpFlags): Promise<Offer> {
  const [model, tools] = await Promise.all([context.api.model(), context.api.tools()]);
  const wanted = namesIn(flags.operations);
  const known = new Set([...model.operations, ...tools].map(({ name }) => name));
  const unknown = wanted?.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw new Error(
      `--operations: there is no operation ${JSON.stringify(unknown)}. Give functions' names, which \`${context.api.program} operations\` lists.`,
    );
  }
  const isWanted = ({ name }: { name: string }): boolean => wanted?.includes(name) ?? true;
  return {
    model,
    operations: model.operations.filter(isWanted),
    tools: tools.filter(isWanted),
    clients: clientsOf(context, flags),
  };
}

/** Serves until the host closes standard input. A missing token is a tool's error, where the user will see it. */
export async function runMcp(this: Context, flags: McpFlags): Promise<void> {
  if (flags["token-file"] === "-")
    throw new Error("Standard input carries the protocol, so --token-file needs a path.");
  const { api, stdout, stderr, signal } = this;
  const offer = await offerOf(this, flags);
  const stdin = this.stdin();
  const input = refusingLongRequests(stdin, (line) => stdout.stream.write(line));
  const served = serveStdio(() => createServer(api, offer, flags), {
    transport: new StdioServerTransport(input, stdout.stream),
    onerror: ({ message }) => stderr.print([`${api.name}: ${message}`]),
  });
  try {
    await finished(input, { signal, writable: false });
  } finally {
    stdin.unpipe();
    await served.close();
  }
}
