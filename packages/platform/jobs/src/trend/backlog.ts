import type { BacklogBucket, Client } from "@codesec/sdk";
import { getBacklogByProduct } from "@codesec/sdk/beta";
import { figureOf } from "./change.ts";

export const PRODUCTS = ["code", "sca", "secrets"] as const;
const MINUTE_MS = 60_000;

/** The open findings at one moment. What the response does not give is `null`. */
export interface BacklogPoint {
  /** The end of the report's bucket, in ISO 8601. */
  at: string | null;
  code: number | null;
  sca: number | null;
  secrets: number | null;
  total: number | null;
}

export interface BacklogQuery {
  since: Date;
  until: Date;
  tags: string[];
  teams: string[];
  signal: AbortSignal | undefined;
}

/** A point for each bucket of one report, oldest first. */
export async function readBacklog(client: Client, query: BacklogQuery): Promise<BacklogPoint[]> {
  const { since, until, tags, teams, signal } = query;
  const filters = {
    timePeriod: { since, until },
    ...(tags.length > 0 && { tags }),
    ...(teams.length > 0 && { teams }),
  };
  const { buckets } = await getBacklogByProduct(client, { filters }, { signal });
  const starts = buckets.map(({ timePeriod }) => Date.parse(timePeriod?.since ?? ""));
  const endOf = ({ timePeriod }: BacklogBucket): number => {
    // A bucket may end on its last second, 23:59:59.
    if (timePeriod?.until) return Math.ceil(Date.parse(timePeriod.until) / MINUTE_MS) * MINUTE_MS;
    // One that gives only its start ends where the next starts, or with the period.
    if (!starts.every((start) => start < until.getTime())) return Number.NaN;
    return Math.min(until.getTime(), ...starts.filter((start) => start > Date.parse(timePeriod.since ?? "")));
  };
  return buckets
    .map((bucket) => pointOf(bucket, endOf(bucket)))
    .sort((a, b) => (a.at ?? "").localeCompare(b.at ?? ""));
}

function pointOf(bucket: BacklogBucket, end: number): BacklogPoint {
  // A server that leaves out zeros leaves out a product. A `null`, or no figure at all, is no such zero.
  const given = PRODUCTS.filter((product) => bucket[product] !== undefined).map((product) =>
    figureOf(bucket[product]),
  );
  const isKnown = given.length > 0 && !given.includes(null);
  return {
    at: Number.isNaN(end) ? null : new Date(end).toISOString(),
    code: figureOf(bucket.code),
    sca: figureOf(bucket.sca),
    secrets: figureOf(bucket.secrets),
    total: isKnown ? given.reduce((sum: number, figure) => sum + Number(figure), 0) : null,
  };
}
