import type { Context } from "@codesec/command";
import { type ConnectionFlags, connectionFlags, text, texts, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type ReportFlags, reportFlags } from "../report-format.ts";

export interface TrendFlags extends ConnectionFlags, ReportFlags {
  days: number;
  until?: string;
  tag?: string[];
  team?: string[];
}

export const trend = buildCommand<TrendFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runTrend,
  parameters: {
    flags: {
      days: wholeNumber("The length of the period", { default: 84, max: 3650 }),
      until: text("date", "Its end, as YYYY-MM-DD, at 00:00 UTC. The default is today"),
      tag: texts("tag", "Count the backlog only of projects with this tag"),
      team: texts("team", "Count the backlog only of this team's projects"),
      ...reportFlags(),
      ...connectionFlags,
    },
  },
  docs: {
    brief: "Chart the backlog and malware protection",
    fullDescription: `Charts the backlog and its change, and the malware-protection totals beside the period before.
Exit code: 0 drawn, 2 could not report.`,
  },
});
