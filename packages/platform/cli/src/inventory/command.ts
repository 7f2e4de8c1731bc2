import { type Context, filled, toggle } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type FlagValues, jobFlags } from "../job-flags.ts";

const flags = { restart: toggle("Start again, and do not resume") };

export type InventoryFlags = FlagValues<typeof flags>;

export const inventory = buildCommand<InventoryFlags, [file: string | undefined], Context>({
  loader: async () => (await import("./run.ts")).runInventory,
  parameters: {
    positional: {
      kind: "tuple",
      parameters: [{ parse: filled, optional: true, placeholder: "file", brief: "A .csv or .jsonl file" }],
    },
    flags: { ...flags, ...jobFlags("the file's extension, or csv") },
  },
  docs: {
    brief: "Export every project",
    customUsage: ["projects.csv", "--format jsonl > projects.jsonl"],
    fullDescription: `Writes every project to a .csv or .jsonl file, or to standard output.
After a failure, the same command goes on from where the file stopped.
Exit code: 0 complete, 2 not complete.`,
  },
});
