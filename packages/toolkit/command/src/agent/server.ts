import type { Model, Operation } from "@codesec/model";
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import type { Api } from "../api.ts";
import type { McpFlags } from "../built-in.ts";
import type { Clients } from "../calls/client.ts";
import { callOperation } from "./calls.ts";
import { Cursors } from "./cursors.ts";
import { describe } from "./describe.ts";
import { failureOf } from "./failure.ts";
import { reporting } from "./progress.ts";
import { searchIn } from "./search.ts";
import { Redactor } from "./secrets.ts";
import { type Answer, clipped, resultOf } from "./size.ts";
import type { Tool } from "./tool.ts";
import { type CallArguments, listingOf, TOOLS } from "./tools.ts";

export interface Offer {
  model: Model;
  operations: Operation[];
  tools: Tool[];
  clients: Clients;
}

export function createServer(
  api: Api,
  { model, operations, tools, clients }: Offer,
  flags: McpFlags,
): McpServer {
  const service = { model, clients, cursors: new Cursors() };
  const search = searchIn(model, operations);
  const allowsWrites = flags["allow-writes"] === true;
  const instructions = [
    `Calls ${clipped(`${model.info.title}`, 80)}. Use search_operations, then describe_operation, then a call.`,
    !allowsWrites && "It is read-only.",
    flags.sandbox && "It runs on a sandbox: all its data is made up.",
  ];
  const server = new McpServer(
    { name: api.name, version: api.version },
    { instructions: instructions.filter(Boolean).join(" ") },
  );

  /** Every failure is a tool error, which an agent can read and correct, and never an empty result. */
  async function answering(work: () => Answer | Promise<Answer>): Promise<CallToolResult> {
    try {
      return resultOf(await work());
    } catch (error) {
      return { ...resultOf(failureOf(error, new Redactor(clients.secrets))), isError: true };
    }
  }

  function find(name: string): Operation {
    const operation = operations.find((each) => each.name === name);
    if (operation) return operation;
    const nearest = (search(name).operations as { name: string }[]).slice(0, 3).map((each) => each.name);
    const hint = nearest.length > 0 ? ` The nearest are ${nearest.join(", ")}.` : "";
    throw new Error(`There is no operation ${clipped(name, 100)}.${hint} search_operations finds others.`);
  }

  function call(
    effect: Operation["effect"],
    { name, ...rest }: CallArguments,
    context: ServerContext,
  ): Promise<CallToolResult> {
    return answering(() => {
      const operation = find(name);
      if (operation.effect !== effect) {
        const isBarred = operation.effect === "write" && !allowsWrites;
        const advice = isBarred
          ? "This server is read-only: the user can start it with --allow-writes."
          : `Use call_${operation.effect}.`;
        throw new Error(`${name} is a ${operation.effect}, and nothing was sent. ${advice}`);
      }
      return reporting(context, () =>
        callOperation(service, { ...rest, operation, signal: context.mcpReq.signal }),
      );
    });
  }

  server.registerTool("search_operations", TOOLS.search, ({ query }) => answering(() => search(query)));
  server.registerTool("describe_operation", TOOLS.describe, ({ name }) => {
    const [first = "", ...path] = name.split(".");
    return answering(() => describe(model, find(first), path));
  });
  server.registerTool("call_read", TOOLS.read, (args, context) => call("read", args, context));
  if (allowsWrites)
    server.registerTool("call_write", TOOLS.write, (args, context) => call("write", args, context));
  for (const tool of tools) {
    server.registerTool(tool.name, listingOf(tool), (given, context) =>
      answering(async () => {
        const client = await clients.holding(tool.clientParameters ?? []);
        const { signal } = context.mcpReq;
        const sandbox = flags.sandbox === true;
        const answer = await reporting(context, (progress) =>
          tool.call(given, { client, sandbox, signal, progress }),
        );
        return new Redactor(clients.secrets).json(answer) as Answer;
      }),
    );
  }
  return server;
}
