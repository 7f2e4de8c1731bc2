import {
  type ConnectionFlags,
  type Context,
  connectionFlags,
  filled,
  text,
  texts,
  toggle,
  wholeNumber,
} from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type ReportFlags, reportFlags } from "../report-format.ts";

const VERSIONS = ["1.4", "1.5", "1.6", "1.7"] as const;

export interface SbomFlags extends ConnectionFlags, ReportFlags {
  id?: string[];
  tag?: string[];
  all?: boolean;
  out: string;
  ref?: string;
  "cyclonedx-version"?: (typeof VERSIONS)[number];
  "skip-existing"?: boolean;
  concurrency: number;
}

export const sbom = buildCommand<SbomFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runSbom,
  parameters: {
    flags: {
      id: texts("id", "Export the project that has this id"),
      tag: texts("tag", "Export the projects that have this tag"),
      all: toggle("Export every project"),
      out: {
        kind: "parsed",
        parse: filled,
        placeholder: "folder",
        brief: "Write <id>.json here for each project",
      },
      ref: text("branch", "Export this branch"),
      "cyclonedx-version": { kind: "enum", values: VERSIONS, optional: true, brief: "The default is 1.4" },
      "skip-existing": toggle("Keep the files that are already there, to finish a run that was stopped"),
      concurrency: wholeNumber("How many exports at once", { default: 4, max: 64 }),
      ...reportFlags(),
      ...connectionFlags,
    },
  },
  docs: {
    brief: "Export SBOMs into a folder",
    customUsage: ["--id 42 --out sboms/", "--tag tier-1 --out sboms/"],
    fullDescription: `Starts each project's export, waits for it, and downloads it, in CycloneDX.
A file is never left half written, so a run that was stopped can be run again.
Exit code: 0 all written, 2 some export failed.`,
  },
});
