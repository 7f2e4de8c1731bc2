import { type Context, text, texts, toggle, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type FlagValues, jobFlags } from "../job-flags.ts";

const flags = {
  id: texts("id", "Export the project that has this id"),
  tag: texts("tag", "Export the projects that have this tag"),
  all: toggle("Export every project"),
  out: { ...text("folder", "Write <id>.json here for each project"), optional: false },
  ref: text("branch", "Export this branch"),
  "cyclonedx-version": {
    kind: "enum",
    values: ["1.4", "1.5", "1.6", "1.7"],
    optional: true,
    brief: "The default is 1.4",
  },
  "skip-existing": toggle("Keep the files that are already there, to finish a run that was stopped"),
  concurrency: wholeNumber("How many exports at once", { default: 4, max: 64 }),
} as const;

export type SbomFlags = FlagValues<typeof flags>;

export const sbom = buildCommand<SbomFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runSbom,
  parameters: { flags: { ...flags, ...jobFlags() } },
  docs: {
    brief: "Export SBOMs into a folder",
    customUsage: ["--id 42 --out sboms/", "--tag tier-1 --out sboms/"],
    fullDescription: `Starts each project's export, waits for it, and downloads it, in CycloneDX.
A file is never left half written, so a run that was stopped can be run again.
Exit code: 0 all written, 2 some export failed.`,
  },
});
