import { type Context, text, texts, toggle, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type FlagValues, jobFlags } from "../job-flags.ts";

const flags = {
  name: texts("text", "Select the projects whose name contains this"),
  "exact-name": texts("name", "Select the project that has this whole name"),
  id: texts("id", "Select the project that has this id"),
  file: texts("path", "Select the ids in a list, or in exposure's CSV or JSON. - is standard input"),
  tag: texts("tag", "Select the projects that have this tag"),
  fixed: texts("path", "Select the repositories that this report of exposure --baseline shows as fixed"),
  all: toggle("Select every project"),
  add: texts("tag", "Add this tag"),
  remove: texts("tag", "Remove this tag"),
  "allow-commas": toggle("Take a tag that holds a comma as one tag"),
  "managed-scans": toggle("Turn on managed diff and full scans"),
  apply: toggle("Make the changes"),
  yes: toggle("The same as --apply"),
  "dry-run": toggle("Print the plan and change nothing, even with --apply or --yes"),
  journal: text("path", "Record each change in this file before it is sent"),
  undo: text("path", "Reverse the tag changes in this journal"),
  "batch-size": wholeNumber("How many projects to take at a time", { default: 100, max: 1000 }),
};

export type TagFlags = FlagValues<typeof flags>;

export const tag = buildCommand<TagFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runTag,
  parameters: { flags: { ...flags, ...jobFlags() } },
  docs: {
    brief: "Add and remove tags, and turn on managed scans",
    customUsage: ["--name payments --add pci --apply --journal tags.journal", "--undo tags.journal --apply"],
    fullDescription: `Adds and removes tags, keeping a project's others, and turns on managed scans.
It changes nothing without --apply or --yes. Repeat a flag to give several values.
Exit code: 0 done, 1 some projects failed, 2 could not finish.`,
  },
});
