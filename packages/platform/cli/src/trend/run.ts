import { type Context, count } from "@codesec/command";
import { findTrend } from "@codesec/jobs";
import { beginReport } from "../report.ts";
import { chartLines } from "./chart.ts";
import type { TrendFlags } from "./command.ts";
import { backlogRows, COLUMNS, markdownReport } from "./tables.ts";

export async function runTrend(this: Context, flags: TrendFlags): Promise<void> {
  const {
    days,
    tag: tags = [],
    team: teams = [],
    until: day = new Date().toISOString().slice(0, 10),
  } = flags;
  const until = new Date(`${day}T00:00:00Z`);
  // Date would turn 30 February into a day in March.
  if (until.toJSON()?.slice(0, 10) !== day) throw new Error("--until must be a date such as 2026-01-15.");

  const { client, heading, form, print } = await beginReport(this, flags, COLUMNS);
  const trend = await findTrend(client, { until, days, tags, teams, signal: this.signal });

  const period = `${count(days, "day")} before ${day}`;
  const scope = [
    ...(tags.length > 0 ? [`tagged ${tags.join(" or ")}`] : []),
    ...(teams.length > 0 ? [`in team ${teams.join(" or ")}`] : []),
  ];
  const titles = {
    backlog: `Backlog${scope.length > 0 ? ` of projects ${scope.join(", ")}` : ""}, ${period}`,
    malware: `Malware protection for the whole deployment, ${period}`,
  };
  await print({
    json: { days, tags, teams, ...trend },
    table: () => chartLines(trend, titles, this.stdout.columns),
    markdown: () => markdownReport(trend, { ...titles, heading }),
    rows: () => backlogRows(trend),
    remarks: trend.notes,
  });
  if (trend.contradictory) throw new Error(`Cannot establish the change. ${trend.doubt}`);
  // A report with gaps is still drawn truly, and the other formats say so themselves.
  if (trend.doubt && (form === "rows" || form === "json"))
    this.stderr.print([`The change is not known. ${trend.doubt}`]);
}
