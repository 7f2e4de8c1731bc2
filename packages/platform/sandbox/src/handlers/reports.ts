import { Refusal } from "@codesec/mock";
import type { PeriodSummary, TimePeriod } from "@codesec/types";
import { findingsUntil, statusAt } from "../data/findings.ts";
import { malwareScans } from "../data/malware-scans.ts";
import { DAY, now, toTimestamp } from "../data/time.ts";
import { anyOf, oneOf, timeOf } from "./filter-values.ts";
import type { Handler } from "./handler.ts";

const WEEK = 7 * DAY;
const FIRST_MONDAY = 4 * DAY;
const DEFAULT_DAYS = 30;
const MAX_DAYS = 3660;
const IN_BACKLOG = new Set(["open", "reviewing", "fixing"]);

export const getBacklogByProduct: Handler<"getBacklogByProduct"> = (store, { body: { filters = {} } }) => {
  const { since, until } = periodOf(filters.timePeriod);
  const [hasId, hasName] = [oneOf(filters.projectIds), oneOf(filters.projects)];
  const [hasRule, hasCategory] = [oneOf(filters.ruleIds), oneOf(filters.findingCategories)];
  const { reportTags, bucketEdges, bucketOrder } = store.readings;
  const has = (wanted: string[] | undefined, held: readonly string[]): boolean => {
    const isHeld = (value: string): boolean => held.includes(value);
    return reportTags === "all" ? (wanted ?? []).every(isHeld) : anyOf(wanted, isHeld);
  };
  const projects = store.projects.filter(
    ({ id, name, tags, teams }) =>
      hasId(id) && hasName(name) && has(filters.tags, tags) && has(filters.teams, teams),
  );
  const first =
    bucketEdges === "monday" ? FIRST_MONDAY + Math.floor((since - FIRST_MONDAY) / WEEK) * WEEK : since;
  const weeks = Array.from({ length: Math.ceil((until - first) / WEEK) }, (_, index) => {
    const start = first + index * WEEK;
    return { start, end: Math.min(start + WEEK, until), open: { code: 0, sca: 0, secrets: 0 } };
  });

  for (const finding of findingsUntil(store, projects, until)) {
    const { rule, openedAt } = finding;
    const isLongFixed = finding.fixedAt < since && !store.triage.has(finding.id);
    if (isLongFixed || !hasRule(rule.id) || !hasCategory(rule.category)) continue;
    for (const { end, open } of weeks) {
      if (openedAt < end && IN_BACKLOG.has(statusAt(store, finding, end))) open[rule.product]++;
    }
  }
  const buckets = weeks.map(({ start, end, open }) => ({
    timePeriod: {
      since: toTimestamp(start),
      until: toTimestamp(bucketEdges === "lastSecond" ? end - 1 : end),
    },
    ...open,
  }));
  return { buckets: bucketOrder === "newest" ? buckets.reverse() : buckets };
};

export const getMalwareProtectionSummary: Handler<"getMalwareProtectionSummary"> = (store, { body }) => {
  const { since, until } = periodOf(body.filters?.timePeriod);
  return {
    thisPeriod: summarise(store.seed, since, until),
    previousPeriod: summarise(store.seed, since - (until - since), since),
  };
};

function summarise(seed: number, since: number, until: number): PeriodSummary {
  const scans = [...malwareScans(seed, since, until)];
  return {
    totalScans: scans.length,
    totalBlockingScans: scans.filter((scan) => scan.blocked).length,
    totalScanningUsers: new Set(scans.map((scan) => scan.userId)).size,
  };
}

function periodOf(period: TimePeriod = {}): { since: number; until: number } {
  const field = "filters.timePeriod";
  const until = timeOf(period.until, `${field}.until`) ?? now();
  const since = timeOf(period.since, `${field}.since`) ?? until - DEFAULT_DAYS * DAY;
  if (since >= until) throw new Refusal(400, `${field}.since must be before ${field}.until`);
  if (until - since > MAX_DAYS * DAY) throw new Refusal(400, `${field} must span at most ${MAX_DAYS} days`);
  return { since, until };
}
