// The commands that every API has. Every run loads this file, so each leaves its work to a `loader`.
import { buildCommand } from "@stricli/core";
import type { Api, Routes } from "./api.ts";
import type { Context } from "./context.ts";
import { filled, texts, toggle } from "./flags.ts";
import {
  type AddressFlags,
  addressFlags,
  type SendFlags,
  type ShowFlags,
  sendFlags,
  showFlags,
} from "./own-flags.ts";

export interface ListFlags extends ShowFlags {
  sandbox?: boolean;
}

export interface RawFlags extends SendFlags, ShowFlags {
  raw?: boolean;
}

export interface McpFlags extends AddressFlags {
  "allow-writes"?: boolean;
  operations?: string[];
}

const word = (placeholder: string, brief: string) => ({ placeholder, brief, parse: filled });

export function builtInCommands(api: Api): Routes {
  // Every command takes it, so that an alias may add it.
  const sandbox = toggle("Changes nothing here");
  return {
    operations: buildCommand<ListFlags, [], Context>({
      loader: async () => (await import("./shell/list.ts")).listOperations,
      parameters: { flags: { ...showFlags, sandbox } },
      docs: { brief: "List the command for each operation" },
    }),
    api: buildCommand<RawFlags, [method: string, path: string], Context>({
      loader: async () => (await import("./shell/raw.ts")).runRaw,
      parameters: {
        flags: {
          ...showFlags,
          ...sendFlags(api),
          raw: toggle("Write the response as it is, for one that is not JSON"),
        },
        positional: {
          kind: "tuple",
          parameters: [
            word("method", "Such as GET"),
            word("path", "Below the base URL, encoded, with any query"),
          ],
        },
      },
      docs: {
        brief: "Call an endpoint that has no command",
        fullDescription:
          "Calls any endpoint, with --input as its body. It has no operation's guards, and gives one page.",
      },
    }),
    mcp: buildCommand<McpFlags, [], Context>({
      loader: async () => (await import("./agent/run.ts")).runMcp,
      parameters: {
        flags: {
          "allow-writes": toggle("Also let the agent change and delete things"),
          operations: texts("a,b", "Offer only these operations and tools, by name"),
          ...addressFlags(api),
        },
      },
      docs: {
        brief: "Serve the API to an AI agent",
        fullDescription: `A Model Context Protocol server on standard input and output, for an agent's host to start.
It is read-only without --allow-writes.`,
      },
    }),
    // This only names it. The real one is another package's, which `dispatchOperation` loads when it is asked for.
    sandbox: buildCommand({
      func() {},
      parameters: {},
      docs: { brief: "Serve a stand-in for the API, with made-up data" },
    }),
    completion: buildCommand<{ sandbox?: boolean }, [shell: string], Context>({
      loader: async () => (await import("./shell/completion.ts")).printCompletion,
      parameters: {
        flags: { sandbox },
        positional: { kind: "tuple", parameters: [word("shell", "bash, zsh or fish")] },
      },
      docs: {
        brief: "Print the script that completes commands and flags",
        fullDescription: `Prints the script that completes commands and flags. For bash: eval "$(${api.name} completion bash)"`,
      },
    }),
  };
}
