import type { Operation } from "@codesec/model";
import type { Client } from "@codesec/sdk";
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import manifest from "../../package.json" with { type: "json" };
import { sourceOf } from "../connect.ts";
import type { Api } from "../operations/api.ts";
import type { Clients } from "../operations/client.ts";
import { callOperation } from "./calls.ts";
import type { McpFlags } from "./command.ts";
import { Cursors } from "./cursors.ts";
import { describe } from "./describe.ts";
import { exposureAnswer } from "./exposure.ts";
import { failureOf } from "./failure.ts";
import { reporting } from "./progress.ts";
import { searchIn } from "./search.ts";
import { type Answer, clipped, resultOf } from "./size.ts";
import { type CallArguments, TOOLS } from "./tools.ts";

/** Every failure is a tool error, which an agent can read and correct, and never an empty result. */
async function answering(work: () => Answer | Promise<Answer>): Promise<CallToolResult> {
  try {
    return resultOf(await work());
  } catch (error) {
    return { ...resultOf(failureOf(error)), isError: true };
  }
}

export function createServer({ model, folder }: Api, clients: Clients, flags: McpFlags): McpServer {
  const service = { model, clients, cursors: new Cursors() };
  const search = searchIn(model.operations);
  const allowsWrites = flags["allow-writes"] === true;
  const instructions = [
    `Calls ${clipped(`${model.info.title}`, 80)}. Use search_operations, then describe_operation, then a call.`,
    !allowsWrites && "It is read-only.",
    flags.sandbox && "It runs on a sandbox: all its data is made up.",
  ];
  const server = new McpServer(
    { name: "codesec", version: manifest.version },
    { instructions: instructions.filter(Boolean).join(" ") },
  );

  function find(name: string): Operation {
    const operation = model.operations.find((each) => each.name === name);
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
  if (folder === undefined) {
    server.registerTool("find_exposure", TOOLS.exposure, ({ packages }, context) =>
      answering(async () => {
        const { findExposure } = await import("@codesec/jobs");
        const client = (await clients.scoped()) as Client;
        const { signal } = context.mcpReq;
        const exposure = await reporting(context, (progress) =>
          findExposure(client, packages, { signal, progress }),
        );
        return exposureAnswer(exposure, sourceOf(client, flags));
      }),
    );
  }
  return server;
}
