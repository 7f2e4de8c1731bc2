import { buildCommand } from "@stricli/core";
import type { Context } from "../context.ts";
import { filled, toggle } from "../flags.ts";
import { apiFlag, type SendFlags, type ShowFlags, sendFlags, showFlags } from "./own-flags.ts";

export interface ListFlags extends ShowFlags {
  api?: string;
  sandbox?: boolean;
}

export interface RawFlags extends SendFlags {
  raw?: boolean;
}

const word = (placeholder: string, brief: string) => ({ placeholder, brief, parse: filled });

/** Every command takes it, so that an alias may add it. */
const sandbox = toggle("Changes nothing here");

export const operations = buildCommand<ListFlags, [], Context>({
  loader: async () => (await import("./list.ts")).listOperations,
  parameters: { flags: { ...showFlags, api: apiFlag, sandbox } },
  docs: { brief: "List the command for each operation" },
});

export const api = buildCommand<RawFlags, [method: string, path: string], Context>({
  loader: async () => (await import("./raw.ts")).runRaw,
  parameters: {
    flags: { ...sendFlags, raw: toggle("Write the reply as it is, for one that is not JSON") },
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
});

export const completion = buildCommand<{ sandbox?: boolean }, [shell: string], Context>({
  loader: async () => (await import("./completion.ts")).printCompletion,
  parameters: {
    flags: { sandbox },
    positional: { kind: "tuple", parameters: [word("shell", "bash, zsh or fish")] },
  },
  docs: {
    brief: "Print the script that completes commands and flags",
    fullDescription:
      'Prints the script that completes commands and flags. For bash: eval "$(codesec completion bash)"',
  },
});
