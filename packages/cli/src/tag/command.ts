import { buildCommand } from "@stricli/core";
import type { Context } from "../context.ts";
import { type ConnectionFlags, connectionFlags, texts, toggle, wholeNumber } from "../flags.ts";

export interface TagFlags extends ConnectionFlags {
  name?: string[];
  id?: string[];
  all?: boolean;
  add?: string[];
  "managed-scans"?: boolean;
  apply?: boolean;
  "batch-size": number;
}

export const tag = buildCommand<TagFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runTag,
  parameters: {
    flags: {
      name: texts("text", "Select the projects whose name contains this"),
      id: texts("id", "Select this project"),
      all: toggle("Select every project"),
      add: texts("tag", "Add this tag"),
      "managed-scans": toggle("Turn on managed diff and full scans"),
      apply: toggle("Make the changes"),
      "batch-size": wholeNumber("How many projects in one edit", { default: 100, max: 1000 }),
      ...connectionFlags,
    },
  },
  docs: {
    brief: "Tag projects, and turn on managed scans",
    fullDescription: `Adds tags to projects, keeping those that they have, and turns on managed scans.
It changes nothing without --apply.
Exit code: 0 done, 1 some projects failed, 2 could not finish.`,
  },
});
