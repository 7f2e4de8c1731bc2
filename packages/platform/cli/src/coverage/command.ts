import type { Context } from "@codesec/command";
import { type ConnectionFlags, connectionFlags, toggle } from "@codesec/command";
import { buildCommand } from "@stricli/core";

export interface CoverageFlags extends ConnectionFlags {
  json?: boolean;
}

export const coverage = buildCommand<CoverageFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runCoverage,
  parameters: { flags: { json: toggle("Print the report as JSON"), ...connectionFlags } },
  docs: {
    brief: "List the projects that have no dependency data",
    fullDescription: `Lists the projects that have no dependency data, archived ones included.
Exit code: 0 listed, 2 could not check.`,
  },
});
