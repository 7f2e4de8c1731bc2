import { type Context, text, texts, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { type FlagValues, jobFlags } from "../job-flags.ts";

const flags = {
  days: wholeNumber("The length of the period", { default: 84, max: 3650 }),
  until: text("date", "Its end, as YYYY-MM-DD, at 00:00 UTC. The default is today"),
  tag: texts("tag", "Count the backlog only of projects with this tag"),
  team: texts("team", "Count the backlog only of this team's projects"),
};

export type TrendFlags = FlagValues<typeof flags>;

export const trend = buildCommand<TrendFlags, [], Context>({
  loader: async () => (await import("./run.ts")).runTrend,
  parameters: { flags: { ...flags, ...jobFlags() } },
  docs: {
    brief: "Chart the backlog and malware protection",
    fullDescription: `Charts the backlog and its change, and the malware-protection totals beside the period before.
Exit code: 0 drawn, 2 could not report.`,
  },
});
