import { type Context, texts, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type FlagValues, jobFlags } from "../job-flags.ts";

/** Exposure takes these too, so that the two count the same projects. */
export const coverageFlags = {
  tag: texts("tag", "Look only at the projects that have this tag"),
  "max-age": wholeNumber("A project is stale after this many days with no scan", {
    default: 30,
    max: 36_500,
  }),
};

export type CoverageFlags = FlagValues<typeof coverageFlags>;

export const coverage = buildCommand<CoverageFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runCoverage,
  parameters: { flags: { ...coverageFlags, ...jobFlags() } },
  docs: {
    brief: "List the projects that have no dependency data, or no recent scan",
    fullDescription: `Lists the projects that have no dependency data, archived ones included, and those with no recent scan.
Exit code: 0 listed, 2 could not check.`,
  },
});
