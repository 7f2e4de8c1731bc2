import { expect, test } from "vitest";
import { deployment } from "./deployment.ts";

test("it draws both reports to scale, for the period and tags asked", async () => {
  const { job, sandbox, heading } = await deployment([{ name: "api", tags: ["pci"] }]);
  const buckets = [
    { timePeriod: { since: "2026-01-08T00:00:00Z" }, code: 600, sca: 299, secrets: 1 },
    { timePeriod: { since: "2026-01-01T00:00:00Z" }, code: 1200, sca: 2400 },
  ];
  sandbox.inject("getBacklogByProduct", { body: { buckets } });
  sandbox.inject("getMalwareProtectionSummary", {
    body: {
      thisPeriod: { totalScans: 50, totalBlockingScans: 0, totalScanningUsers: 9 },
      previousPeriod: { totalScans: 100, totalBlockingScans: 0 },
    },
  });
  expect(
    (await job("trend", "--days", "14", "--until", "2026-01-15", "--tag", "pci")).stdout,
  ).toBe(`${heading}

Backlog of projects tagged pci, 14 days before 2026-01-15
From          █ code     ▒ sca ░ secrets
2026-01-01     1,200     2,400         - ${"█".repeat(12)}${"▒".repeat(24)}
2026-01-08       600       299         1 ██████▒▒▒░
Total: 3,600 at first, 900 at last.

Malware protection for the whole deployment, 14 days before 2026-01-15
Scans           this period           50 ${"█".repeat(18)}
                the one before       100 ${"░".repeat(36)}
Blocking scans  this period            0
                the one before         0
Scanning users  this period            9 ${"█".repeat(36)}
                the one before         -
`);
  const timePeriod = { since: "2026-01-01T00:00:00.000Z", until: "2026-01-15T00:00:00.000Z" };
  const sent = (id) => sandbox.requests.find(({ operationId }) => operationId === id).body.filters;
  expect(sent("getBacklogByProduct")).toEqual({ timePeriod, tags: ["pci"] });
  expect(sent("getMalwareProtectionSummary")).toEqual({ timePeriod });
});

test("by default it draws twelve weeks", async () => {
  const { job } = await deployment([], { projects: 50 });
  expect((await job("trend")).stdout.match(/^\d{4}-.*█+▒+/gm)).toHaveLength(12);
});

test.each([
  [["--until", "2026-02-30"], "--until must be a date"],
  [["--until", "01/02/2026"], "--until must be a date"],
  [["--days", "0"], "days: it must be"],
  [["--tag", "misspelt"], "No such tag: misspelt"],
])("%j exits 2", async (args, message) => {
  const { job } = await deployment();
  expect(await job("trend", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("buckets with no known figure are not a backlog of zero", async () => {
  const { job, sandbox } = await deployment();
  sandbox.inject("getBacklogByProduct", { body: { buckets: [{ timePeriod: {}, sast: 5 }] } });
  const { stdout } = await job("trend");
  expect(stdout).toContain("The report has no figures");
  expect(stdout).not.toContain("Total");
});
