import { expect, test } from "vitest";
import { findingsOf } from "../src/data/findings.ts";
import { seedStore } from "../src/data/seed.ts";
import { createSandbox } from "../src/index.ts";
import { allItems, call } from "./call.ts";

const sandbox = createSandbox();
const period = (since, until) => ({ since: `${since}T00:00:00Z`, until: `${until}T00:00:00Z` });
const timePeriod = period("2026-01-01", "2026-01-18");
const backlog = async (filters, target = sandbox) =>
  (await call(target, "getBacklogByProduct", { filters: { timePeriod, ...filters } })).buckets;
const total = async (...args) => {
  const { code, sca, secrets } = (await backlog(...args)).at(-1);
  return code + sca + secrets;
};
const malware = (...dates) =>
  call(sandbox, "getMalwareProtectionSummary", { filters: { timePeriod: period(...dates) } });

test("each week of the period counts the findings that are open at its end", async () => {
  const store = seedStore(1, { projects: 120 });
  const findings = store.projects.flatMap((project) =>
    project.archived ? [] : [...findingsOf(store, project)],
  );
  const bucket = (since, until) => {
    const end = Date.parse(until) / 1000;
    const open = findings.filter(({ openedAt, fixedAt }) => openedAt < end && fixedAt >= end);
    const of = (product) => open.filter(({ rule }) => rule.product === product).length;
    return { timePeriod: period(since, until), code: of("code"), sca: of("sca"), secrets: of("secrets") };
  };
  expect(await backlog({})).toEqual([
    bucket("2026-01-01", "2026-01-08"),
    bucket("2026-01-08", "2026-01-15"),
    bucket("2026-01-15", "2026-01-18"),
  ]);
  expect(await total({})).toBeGreaterThan(100);
});

test("every way to name a team's projects gives the same part of the backlog", async () => {
  const projects = (await allItems(sandbox, "listProjects")).filter(({ tags }) =>
    tags.includes("team:payments"),
  );
  const part = await total({ teams: ["payments"] });
  expect(part).toBeGreaterThan(0);
  expect(part).toBeLessThan(await total({}));
  expect(await total({ tags: ["team:payments"] })).toBe(part);
  expect(await total({ projects: projects.map(({ name }) => name) })).toBe(part);
  expect(await total({ projectIds: projects.map(({ id }) => String(id)) })).toBe(part);
});

test("rules and categories split the backlog", async () => {
  const correctness = await total({ findingCategories: ["correctness"] });
  expect(correctness).toBeGreaterThan(0);
  expect(await total({ ruleIds: ["2"] })).toBe(correctness);
  expect(correctness + (await total({ findingCategories: ["security"] }))).toBe(await total({}));
});

test("the backlog follows an edit of the tags", async () => {
  const edited = createSandbox();
  expect(await total({ tags: ["all"] }, edited)).toBe(0);
  await call(edited, "bulkEditProjects", { change: { updateTags: true, tags: ["all"] } });
  expect(await total({ tags: ["all"] }, edited)).toBe(await total({}));
});

test("malware scans add up over periods, and the previous period is the one just before", async () => {
  const { thisPeriod, previousPeriod } = await malware("2031-01-11", "2031-01-21");
  const whole = (await malware("2031-01-01", "2031-01-21")).thisPeriod;
  expect((await malware("2031-01-01", "2031-01-11")).thisPeriod).toEqual(previousPeriod);
  expect(whole.totalScans).toBe(thisPeriod.totalScans + previousPeriod.totalScans);
  expect(whole.totalBlockingScans).toBe(thisPeriod.totalBlockingScans + previousPeriod.totalBlockingScans);
  expect(whole.totalBlockingScans).toBeGreaterThan(0);
  expect(whole.totalScanningUsers).toBeLessThan(
    thisPeriod.totalScanningUsers + previousPeriod.totalScanningUsers,
  );
});

test("with no period, a report covers the last 30 days", async () => {
  const { buckets } = await call(sandbox, "getBacklogByProduct");
  const [since, until] = [buckets[0].timePeriod.since, buckets.at(-1).timePeriod.until].map(Date.parse);
  expect(until - since).toBe(30 * 86_400_000);
  expect(new Date(until).getFullYear()).toBe(new Date().getFullYear());
});
