import { getBacklogByProduct, getMalwareProtectionSummary } from "@codesec/sdk/beta";
import { getDeploymentTag } from "@codesec/sdk/experimental";
import { connect } from "../connect.ts";
import type { Context } from "../context.ts";
import { count } from "../formats/text.ts";
import { backlogChart, malwareChart } from "./chart.ts";
import type { TrendFlags } from "./command.ts";

const DAY_MS = 86_400_000;

export async function runTrend(this: Context, flags: TrendFlags): Promise<void> {
  const { days, tag: tags = [], until: day = new Date().toISOString().slice(0, 10) } = flags;
  const until = new Date(`${day}T00:00:00Z`);
  // Date would turn 30 February into a day in March.
  if (until.toJSON()?.slice(0, 10) !== day) throw new Error("--until must be a date such as 2026-01-15.");
  const timePeriod = { since: new Date(until.getTime() - days * DAY_MS), until };

  const { client, heading } = await connect(this, flags);
  this.stdout.print([heading, ""]);
  // A misspelt tag would chart a backlog of zero.
  for (const repositoryTag of tags) await getDeploymentTag(client, { repositoryTag });
  const [{ buckets }, malware] = await Promise.all([
    getBacklogByProduct(client, { filters: { timePeriod, ...(tags.length > 0 && { tags }) } }),
    getMalwareProtectionSummary(client, { filters: { timePeriod } }),
  ]);

  const period = `${count(days, "day")} before ${day}`;
  this.stdout.print([
    `Backlog${tags.length > 0 ? ` of projects tagged ${tags.join(", ")}` : ""}, ${period}`,
    ...backlogChart(buckets),
    "",
    `Malware protection for the whole deployment, ${period}`,
    ...malwareChart(malware),
  ]);
}
