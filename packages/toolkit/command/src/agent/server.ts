import { fromJsonSchema, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import type { Api } from "../api.ts";
import type { McpFlags } from "../built-in.ts";
import { failureOf } from "./failure.ts";
import { reporting } from "./progress.ts";
import { Redactor } from "./secrets.ts";
import { clipped, resultOf } from "./size.ts";
import { type Offer, toolsOf } from "./tools.ts";

export function createServer(api: Api, offer: Offer, flags: McpFlags): McpServer {
  const instructions = [
    `Calls ${clipped(`${offer.model.info.title}`, 80)}. Use search_operations, then describe_operation, then a call.`,
    !flags["allow-writes"] && "It is read-only.",
    flags.sandbox && "It runs on a sandbox: all its data is made up.",
  ];
  const server = new McpServer(
    { name: api.name, version: api.version },
    { instructions: instructions.filter(Boolean).join(" ") },
  );

  for (const { name, description, arguments: properties, annotations, call } of toolsOf(offer, flags)) {
    const required = Object.keys(properties).slice(0, 1);
    // An unknown argument is refused, so that no agent believes that it has set an option.
    const inputSchema = fromJsonSchema<never>({
      type: "object",
      properties,
      required,
      additionalProperties: false,
    });
    server.registerTool(
      name,
      { description, inputSchema, annotations },
      async (given, context: ServerContext) => {
        const { signal } = context.mcpReq;
        try {
          return resultOf(await reporting(context, async (progress) => call(given, { signal, progress })));
        } catch (error) {
          // Every failure is a tool error, which an agent can read and correct, and never an empty result.
          return { ...resultOf(failureOf(error, new Redactor(offer.clients.secrets))), isError: true };
        }
      },
    );
  }
  return server;
}
