import type { Client } from "@codesec/sdk";
import { cancelOnFailure } from "../side-by-side.ts";
import { byName, type KnownProject, type SearchOptions, selectionOf, surveyEstate } from "./estate.ts";

const DEFAULT_MAX_AGE = 30;
const DAY_MS = 86_400_000;

export interface Coverage {
  checkedAt: string;
  /** The age in days past which a scan is stale. */
  maxAge: number;
  totalProjects: number;
  /** The projects that were not shown to have dependency data. */
  unchecked: { id: string; name: string }[];
  /** The projects that have dependency data, but no recent scan. The API gives no date for archived ones. */
  stale: { id: string; name: string; lastScanAt: string | null }[];
}

/** Finds the projects that a search for a package cannot see into, or sees only as they once were. */
export async function findUnchecked(client: Client, options: SearchOptions = {}): Promise<Coverage> {
  const period = periodOf(options);
  const estate = await cancelOnFailure(options.signal, (signal) =>
    surveyEstate(client, { ...options, signal }),
  );
  return coverageOf([...estate.values()].filter(selectionOf(estate, options.tags)), period);
}

type Period = Pick<Coverage, "checkedAt" | "maxAge">;

export function periodOf({ maxAge = DEFAULT_MAX_AGE }: SearchOptions): Period {
  if (!(maxAge > 0)) throw new TypeError(`maxAge must be a number of days above 0, got ${maxAge}.`);
  return { checkedAt: new Date().toISOString(), maxAge };
}

export function coverageOf(projects: KnownProject[], { checkedAt, maxAge }: Period): Coverage {
  const isRecent = ({ lastScanAt }: KnownProject): boolean =>
    Date.parse(checkedAt) - Date.parse(lastScanAt ?? "") <= maxAge * DAY_MS;
  const isDatable = ({ archived, scope, lastScanAt }: KnownProject): boolean =>
    lastScanAt !== null || !(archived || scope === "archived");
  const stale = projects.filter((project) => project.scope && isDatable(project) && !isRecent(project));
  const unchecked = projects.filter(({ scope }) => !scope);
  return {
    checkedAt,
    maxAge,
    totalProjects: projects.length,
    unchecked: unchecked.map(({ id, name }) => ({ id, name })).sort(byName),
    stale: stale.map(({ id, name, lastScanAt }) => ({ id, name, lastScanAt })).sort(byName),
  };
}
