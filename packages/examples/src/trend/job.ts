import { parseArgs } from "node:util";
import { getBacklogByProduct, getMalwareProtectionSummary } from "@codesec/sdk/beta";
import { getDeploymentTag } from "@codesec/sdk/experimental";
import { connect } from "../job/connect.ts";
import { filled, wholeNumber } from "../job/flags.ts";
import type { Job } from "../job/job.ts";
import { count, print } from "../job/terminal.ts";
import { backlogChart, malwareChart } from "./chart.ts";

const DAY_MS = 86_400_000;

export const trend: Job = {
  usage: `Usage: npm run trend -- [options]

Charts the backlog over time, and the malware-protection totals beside the period before.

  --days <n>      the length of the period (default 84)
  --until <date>  its end, as YYYY-MM-DD, at 00:00 UTC (default today)
  --tag <tag>     count the backlog only of projects with this tag; repeat it for several
  --sandbox       use made-up data, not the CODESEC_ variables

Exit code: 0 drawn, 2 could not report.`,

  async run(args, io) {
    const { values } = parseArgs({
      args,
      options: {
        days: { type: "string", default: "84" },
        until: { type: "string", default: new Date().toISOString().slice(0, 10) },
        tag: { type: "string", multiple: true },
        sandbox: { type: "boolean" },
      },
    });
    const [days, tags] = [wholeNumber("days", values.days, 3650), filled("tag", values.tag)];
    const until = new Date(`${values.until}T00:00:00Z`);
    // Date would turn 30 February into a day in March.
    if (until.toJSON()?.slice(0, 10) !== values.until)
      throw new Error("--until must be a date such as 2026-01-15.");
    const timePeriod = { since: new Date(until.getTime() - days * DAY_MS), until };

    const { client, heading } = await connect(io, values.sandbox);
    print(io.stdout, [heading, ""]);
    // A misspelt tag would chart a backlog of zero.
    for (const repositoryTag of tags) await getDeploymentTag(client, { repositoryTag });
    const [{ buckets }, malware] = await Promise.all([
      getBacklogByProduct(client, { filters: { timePeriod, ...(tags.length > 0 && { tags }) } }),
      getMalwareProtectionSummary(client, { filters: { timePeriod } }),
    ]);

    const period = `${count(days, "day")} before ${values.until}`;
    print(io.stdout, [
      `Backlog${tags.length > 0 ? ` of projects tagged ${tags.join(", ")}` : ""}, ${period}`,
      ...backlogChart(buckets),
      "",
      `Malware protection for the whole deployment, ${period}`,
      ...malwareChart(malware),
    ]);
    return 0;
  },
};
