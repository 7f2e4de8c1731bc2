import { expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";

const PERIOD = ["--days", "14", "--until", "2026-01-15"];
const ending = (day, figures) => ({ timePeriod: { until: `2026-01-${day}T00:00:00Z` }, ...figures });
const BUCKETS = [
  ending("15", { code: 600, sca: 299, secrets: 1 }),
  ending("08", { code: null, sca: null, secrets: null }),
  ending("01", { code: 1200, sca: 2400 }),
];

/** A server that has these buckets, and gives those that end within the period asked for. */
async function reporting(buckets = BUCKETS) {
  const context = await deployment([{ name: "api", tags: ["pci", "<b>|"] }]);
  const within = ({ since, until }) =>
    buckets.filter(
      ({ timePeriod }) =>
        new Date(timePeriod.until) > new Date(since) && new Date(timePeriod.until) <= new Date(until),
    );
  context.sandbox.inject("getBacklogByProduct", {
    body: ({ body }) => ({ buckets: within(body.filters.timePeriod) }),
  });
  context.sandbox.inject("getMalwareProtectionSummary", {
    body: {
      thisPeriod: { totalScans: 50, totalBlockingScans: 0, totalScanningUsers: 9 },
      previousPeriod: { totalScans: 100, totalBlockingScans: 0 },
    },
  });
  return context;
}

test("it draws both reports to scale, for the period, tags and teams asked", async () => {
  const { job, sandbox, heading } = await reporting();
  expect((await job("trend", ...PERIOD, "--tag", "pci", "--team", "7")).stdout).toBe(`${heading}

Backlog of projects tagged pci, in team 7, 14 days before 2026-01-15
On            █ code     ▒ sca ░ secrets     total
2026-01-01     1,200     2,400         -     3,600 ${"█".repeat(12)}${"▒".repeat(24)}
2026-01-08         -         -         -         -
2026-01-15       600       299         1       900 ██████▒▒▒░
Total: 3,600 on 2026-01-01, 900 on 2026-01-15. Change: -2,700 (-75%).
A figure that the response left out, beside others, counts as 0 in the total.

Malware protection for the whole deployment, 14 days before 2026-01-15
Scans               this period           50 ${"█".repeat(18)}
  -50 (-50%)        the one before       100 ${"░".repeat(36)}
Blocking scans      this period            0
  0                 the one before         0
Scanning users      this period            9 ${"█".repeat(36)}
                    the one before         -
`);
  const timePeriod = { since: "2026-01-01T00:00:00.000Z", until: "2026-01-15T00:00:00.000Z" };
  const sent = (id) => sandbox.requests.find(({ operationId }) => operationId === id).body.filters;
  expect(sent("getBacklogByProduct")).toEqual({ timePeriod, tags: ["pci"], teams: ["7"] });
  expect(sent("getMalwareProtectionSummary")).toEqual({ timePeriod });
});

test("JSON, CSV and Markdown hold the same figures", async () => {
  const { job } = await reporting();
  expect(JSON.parse((await job("trend", ...PERIOD, "--json")).stdout)).toMatchObject({
    deploymentId: "1",
    backlog: [
      { at: "2026-01-01T00:00:00.000Z", secrets: null, total: 3600 },
      { total: null },
      { total: 900 },
    ],
    change: { amount: -2700, percent: -75 },
    malware: { totalScans: { thisPeriod: 50, previousPeriod: 100, change: { amount: -50, percent: -50 } } },
  });
  expect(
    (await job("trend", ...PERIOD, "--format", "csv")).stdout,
  ).toBe(`date,code,sca,secrets,total,change,percent
2026-01-01,1200,2400,,3600,0,0
2026-01-08,,,,,,
2026-01-15,600,299,1,900,-2700,-75
`);
  const { stdout } = await job("trend", ...PERIOD, "--format", "markdown", "--tag", "<b>|");
  expect(stdout).toContain("## Backlog of projects tagged \\<b\\>\\|, 14 days");
  expect(stdout).toContain("| 2026-01-15 | 600 | 299 | 1 | 900 |\n\nTotal: 3,600");
  expect(stdout).toContain("| Scans | 50 | 100 | -50 (-50%) |");
});

test("one week is compared with its start, as a longer report has it", async () => {
  const { job } = await deployment([], { projects: 120 });
  const backlog = async (days) =>
    JSON.parse((await job("trend", "--json", "--until", "2026-01-15", "--days", days)).stdout).backlog;
  const [week, long] = [await backlog("7"), await backlog("84")];
  expect([long.length, week]).toEqual([13, long.slice(-2)]);
  expect(week[0]).not.toEqual({ ...week[1], at: week[0].at });
});

test("its bars fit a narrow terminal", async () => {
  const { env } = await reporting();
  const { stdout } = await runJob("trend", PERIOD, { env, isTTY: true, columns: 60 });
  const bars = stdout.split("\n").filter((line) => /[█▒░]$/.test(line));
  expect([bars.length, bars.filter(({ length }) => length > 60)]).toEqual([5, []]);
});

test("a team with no finding may be misspelt, and the report says so", async () => {
  const { job } = await deployment([], { projects: 120 });
  const { notes } = JSON.parse(
    (await job("trend", "--json", "--team", "payments", "--team", "paymnets")).stdout,
  );
  expect(notes).toEqual([expect.stringContaining("No finding is counted for the team paymnets")]);
});

test.each([
  [
    "no total for 2026-01-15",
    [ending("01", { code: 5 }), ending("15", { code: null, sca: null, secrets: null })],
  ],
  ["no total for 2026-01-01", [ending("01", { code: 5, sca: null }), ending("15", { code: 5, sca: 9 })]],
  ["has no figures", [ending("01", { sast: 5 }), ending("15", { sast: 5 })]],
  ["only one count", [ending("15", { code: 5 })]],
])("a report with %s is drawn with no change, and says why", async (reason, buckets) => {
  const { job } = await reporting(buckets);
  const { code, stdout } = await job("trend", ...PERIOD);
  expect([code, stdout]).toEqual([0, expect.stringContaining(reason)]);
  expect(stdout).not.toContain("Total");
  const json = await job("trend", ...PERIOD, "--json");
  expect([JSON.parse(json.stdout).change, json.stderr]).toEqual([null, expect.stringContaining(reason)]);
});

test("a bucket that gives only its start ends where the next one starts", async () => {
  const { job, sandbox } = await deployment();
  const starting = (day, code) => ({ timePeriod: { since: `2026-01-${day}T00:00:00Z` }, code });
  const buckets = [starting("08", 30), starting("01", 20)];
  sandbox.inject("getBacklogByProduct", {
    body: ({ body }) => ({
      buckets: buckets.filter(
        ({ timePeriod }) => new Date(timePeriod.since) < new Date(body.filters.timePeriod.until),
      ),
    }),
  });
  expect(await job("trend", ...PERIOD)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Total: 20 on 2026-01-08, 30 on 2026-01-15. Change: +10 (+50%)."),
  });
});

test("a server that counts at a bucket's start is found out", async () => {
  const { job, sandbox } = await deployment();
  const counted = (timePeriod) => ({ timePeriod, code: new Date(timePeriod.since).getUTCDate() });
  sandbox.inject("getBacklogByProduct", {
    body: ({ body }) => ({ buckets: [counted(body.filters.timePeriod)] }),
  });
  expect(await job("trend", ...PERIOD)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not counts at their end"),
  });
});

test.each([
  [["--until", "2026-02-30"], "--until must be a date"],
  [["--until", "01/02/2026"], "--until must be a date"],
  [["--days", "0"], "days: it must be"],
  [["--tag", "misspelt"], "No such tag: misspelt"],
  [["--json", "--format", "csv"], "not both"],
])("%j exits 2", async (args, message) => {
  const { job } = await deployment();
  expect(await job("trend", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
