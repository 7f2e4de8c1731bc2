import type { Client, PeriodSummary } from "@codesec/sdk";
import { getMalwareProtectionSummary } from "@codesec/sdk/beta";
import { getDeploymentTag } from "@codesec/sdk/experimental";
import pMap from "p-map";
import type { JobOptions } from "../progress.ts";
import { type BacklogPoint, type BacklogQuery, PRODUCTS, readBacklog } from "./backlog.ts";
import { type Change, changeBetween, figureOf } from "./change.ts";

const DAY_MS = 86_400_000;
const CONCURRENCY = 4;
const NOT_AT_END =
  "Two buckets that end together have different totals, so they are not counts at their end.";

export interface TrendOptions extends Pick<JobOptions, "signal"> {
  /**
   * The end of the period.
   * @example new Date()
   */
  until: Date;
  /**
   * Its length.
   * @example 90
   */
  days: number;
  /**
   * Counts the backlog only of projects that have any of these tags.
   * @example ["tier-1"]
   */
  tags?: readonly string[] | undefined;
  /**
   * Counts the backlog only of projects of any of these teams.
   * @example ["payments"]
   */
  teams?: readonly string[] | undefined;
}

export interface MalwareFigure {
  thisPeriod: number | null;
  previousPeriod: number | null;
  change: Change | null;
}

export interface Trend {
  since: string;
  until: string;
  /** Oldest first, from the period's start if the report reaches back that far. */
  backlog: BacklogPoint[];
  /** From the first point's total to the last's. When it is `null`, `doubt` says why. */
  change: Change | null;
  doubt: string | null;
  /** Whether the server's responses disagree, so that the points cannot be relied on either. */
  contradictory: boolean;
  /** For the whole deployment: the report takes no tag or team. */
  malware: Record<"totalScans" | "totalBlockingScans" | "totalScanningUsers", MalwareFigure>;
  /** What a reader should know before relying on the figures. */
  notes: string[];
}

/** Reports how the backlog changed over a period, and malware protection beside the period before. */
export async function findTrend(client: Client, options: TrendOptions): Promise<Trend> {
  const { until, days, signal } = options;
  if (!Number.isInteger(days) || days < 1) throw new Error("days must be a whole number, 1 or more.");
  const since = daysBefore(until, days);
  const query = {
    since,
    until,
    tags: [...new Set(options.tags)],
    teams: [...new Set(options.teams)],
    signal,
  };
  // A misspelt tag would chart a backlog of zero.
  for (const repositoryTag of query.tags) await getDeploymentTag(client, { repositoryTag }, { signal });

  const points = await readBacklog(client, query);
  const [before, lastDay, malware, emptyTeams] = await Promise.all([
    // A bucket counts at its end, so the count at the period's start is in the bucket before it.
    readBacklog(client, { ...query, since: daysBefore(since, 7), until: since }),
    readBacklog(client, { ...query, since: daysBefore(until, 1) }),
    readMalware(client, query),
    checkFilters(client, query, points),
  ]);
  const start = before.findLast(({ at }) => at !== null && at <= since.toISOString());
  const backlog = start && start.at !== points[0]?.at ? [start, ...points] : points;
  const contradictory = differAtOneEnd(backlog.at(-1), lastDay.at(-1));
  const doubt = contradictory ? NOT_AT_END : gapIn(backlog);

  const notes = emptyTeams.map(
    (team) => `No finding is counted for the team ${team}. The API can't confirm that it exists: check it.`,
  );
  if (backlog.some((point) => point.total !== null && PRODUCTS.some((product) => point[product] === null))) {
    notes.push("A figure that the response left out, beside others, counts as 0 in the total.");
  }
  if (!doubt && !start)
    notes.push("The report has no count at the period's start, so the change is since its first.");
  return {
    since: since.toISOString(),
    until: until.toISOString(),
    backlog,
    change: doubt ? null : changeBetween(backlog[0]?.total ?? null, backlog.at(-1)?.total ?? null),
    doubt,
    contradictory,
    malware,
    notes,
  };
}

function daysBefore(date: Date, days: number): Date {
  return new Date(date.getTime() - days * DAY_MS);
}

/** Why the first and last points can't be compared, if they can't. */
function gapIn(backlog: BacklogPoint[]): string | null {
  const [first, last] = [backlog[0], backlog.at(-1)];
  if (!first || !last || backlog.every(({ total }) => total === null))
    return "The report has no figures for this period.";
  if (backlog.some(({ at }) => at === null)) return "The report does not say when each of its buckets ends.";
  if (first.at === last.at) return "The report has only one count, and nothing to compare it with.";
  const blank = [first, last].find(({ total }) => total === null);
  if (blank) return `The report has no total for ${blank.at?.slice(0, 10)}.`;
  return null;
}

/** When a bucket counts is not documented. If it is at the end, its length makes no difference. */
function differAtOneEnd(a: BacklogPoint | undefined, b: BacklogPoint | undefined): boolean {
  if (!a?.at || a.at !== b?.at || a.total === null || b.total === null) return false;
  return a.total !== b.total;
}

/**
 * Gives the teams that count nothing. Whether several tags or teams mean "any" or "all" is not documented, so it
 * also asks for each alone: under "any", none counts more than they do together.
 */
async function checkFilters(
  client: Client,
  query: BacklogQuery,
  together: BacklogPoint[],
): Promise<string[]> {
  const singly = (values: string[]): string[][] =>
    values.length > 0 ? values.map((value) => [value]) : [[]];
  const parts = singly(query.tags).flatMap((tags) => singly(query.teams).map((teams) => ({ tags, teams })));
  const totals = new Map(together.map(({ at, total }) => [at, total ?? 0]));
  const emptyTeams = new Set(query.teams);

  const check = async (part: { tags: string[]; teams: string[] }): Promise<void> => {
    const alone = parts.length === 1 ? together : await readBacklog(client, { ...query, ...part });
    if (alone.some(({ total }) => total)) for (const team of part.teams) emptyTeams.delete(team);
    if (alone !== together && alone.some(({ at, total }) => (total ?? 0) > (totals.get(at) ?? 0))) {
      throw new Error(
        'The server does not read several tags or teams as "any of them". Ask for one at a time.',
      );
    }
  };
  await pMap(parts, check, { concurrency: CONCURRENCY });
  return [...emptyTeams];
}

async function readMalware(
  client: Client,
  { since, until, signal }: BacklogQuery,
): Promise<Trend["malware"]> {
  const summary = await getMalwareProtectionSummary(
    client,
    { filters: { timePeriod: { since, until } } },
    { signal },
  );
  const figure = (field: keyof PeriodSummary): MalwareFigure => {
    const [thisPeriod, previousPeriod] = [
      figureOf(summary.thisPeriod[field]),
      figureOf(summary.previousPeriod[field]),
    ];
    return { thisPeriod, previousPeriod, change: changeBetween(previousPeriod, thisPeriod) };
  };
  return {
    totalScans: figure("totalScans"),
    totalBlockingScans: figure("totalBlockingScans"),
    totalScanningUsers: figure("totalScanningUsers"),
  };
}
