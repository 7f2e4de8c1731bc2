import type { Context } from "@codesec/command";
import { type ConnectionFlags, connectionFlags, text, texts, toggle, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";

export interface TrendFlags extends ConnectionFlags {
  days: number;
  until?: string;
  tag?: string[];
  team?: string[];
  format?: "table" | "json" | "csv" | "markdown";
  json?: boolean;
}

export const trend = buildCommand<TrendFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runTrend,
  parameters: {
    flags: {
      days: wholeNumber("The length of the period", { default: 84, max: 3650 }),
      until: text("date", "Its end, as YYYY-MM-DD, at 00:00 UTC. The default is today"),
      tag: texts("tag", "Count the backlog only of projects with this tag"),
      team: texts("team", "Count the backlog only of this team's projects"),
      format: {
        kind: "enum",
        values: ["table", "json", "csv", "markdown"],
        optional: true,
        brief: "The default is table",
      },
      json: toggle("The same as --format json"),
      ...connectionFlags,
    },
  },
  docs: {
    brief: "Chart the backlog and malware protection",
    fullDescription: `Charts the backlog and its change, and the malware-protection totals beside the period before.
Exit code: 0 drawn, 2 could not report.`,
  },
});
