import { buildCommand } from "@stricli/core";
import type { Context } from "../context.ts";
import { toggle } from "../flags.ts";
import { type AddressFlags, addressFlags } from "../operations/own-flags.ts";

export interface McpFlags extends AddressFlags {
  "allow-writes"?: boolean;
}

export const mcp = buildCommand<McpFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runMcp,
  parameters: {
    flags: {
      "allow-writes": toggle("Also let the agent change and delete things"),
      ...addressFlags,
    },
  },
  docs: {
    brief: "Serve the API to an AI agent",
    fullDescription: `A Model Context Protocol server on standard input and output, for an agent's host to start.
It is read-only without --allow-writes.`,
  },
});
