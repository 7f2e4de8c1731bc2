import type { Client, DependencyFilter } from "@codesec/sdk";
import {
  listDependencies,
  listDependencyRepositories,
  listProjects,
  listScannedProjects,
} from "@codesec/sdk/experimental";
import { withSlug } from "../deployment.ts";
import { countOf, idOf, textOf } from "../fields.ts";
import type { JobOptions } from "../progress.ts";
import { ARCHIVED } from "../project-pages.ts";
import { sideBySide } from "../side-by-side.ts";

export const DEFAULT_CONCURRENCY = 4;

export interface SearchOptions extends JobOptions {
  /**
   * How many requests may be in flight at once.
   * @default 4
   */
  concurrency?: number | undefined;
  /**
   * A project whose last scan is more than this many days old is stale.
   * @default 30
   */
  maxAge?: number | undefined;
  /**
   * Looks only at the projects that have any of these tags.
   * @example ["tier-1"]
   */
  tags?: readonly string[] | undefined;
}

/**
 * The two ways to ask. `includeArchived: true` is documented to select only archived repositories, and its name says
 * that it adds them. Asking with and without it is right either way.
 */
export const SCOPES = ["active", "archived"] as const;
export type Scope = (typeof SCOPES)[number];

export type Filter = Omit<DependencyFilter, "repositoryId"> & { repositoryId?: string[] };

export function scoped(filter: Filter, scope: Scope): Filter {
  return scope === "archived" ? { ...filter, includeArchived: true } : filter;
}

/** What the listings say of a project. */
export interface KnownProject {
  id: string;
  name: string;
  url: string | null;
  /** Left out if the listing of projects lacks it. */
  tags?: string[];
  archived: boolean;
  lastScanAt: string | null;
  /** The scope in which it has dependency data, if it has any. */
  scope?: Scope;
  /** How many dependencies the server says that it has. */
  count?: number | undefined;
}

export function unknownProject(id: string): KnownProject {
  return { id, name: `(project ${id})`, url: null, archived: false, lastScanAt: null };
}

/** Every project that any listing holds, by id. One listing that comes up short then hides nothing. */
export async function surveyEstate(
  client: Client,
  options: SearchOptions,
): Promise<Map<string, KnownProject>> {
  const { signal, progress, concurrency = DEFAULT_CONCURRENCY } = options;
  const estate = new Map<string, KnownProject>();
  const entryFor = (row: { id?: unknown; name?: unknown } | null, operation: string): KnownProject => {
    const id = idOf(row?.id);
    if (id === undefined) throw new Error(`${operation}: a row has no id, so its repository is unknown.`);
    const project = estate.get(id) ?? unknownProject(id);
    project.name = textOf(row?.name) ?? project.name;
    if (!estate.has(id)) progress?.({ doing: "Listing projects", done: estate.size + 1 });
    estate.set(id, project);
    return project;
  };

  const readProjects = async (scope: Scope): Promise<void> => {
    const input = scope === "archived" ? { filter: ARCHIVED } : {};
    for await (const row of listProjects.items(client, input, { signal })) {
      const project = entryFor(row, "listProjects");
      project.url = textOf(row.url) ?? null;
      project.tags = Array.isArray(row.tags) ? row.tags.filter(textOf) : [];
      project.archived ||= scope === "archived";
    }
  };
  const readScans = async (): Promise<void> => {
    for await (const row of listScannedProjects.items(await withSlug(client, options), {}, { signal })) {
      entryFor(row, "listScannedProjects").lastScanAt = textOf(row.latest_scan_at) ?? null;
    }
  };
  const uncounted = new Map<KnownProject, Scope>();
  const readCounts = async (): Promise<void> => {
    for (const scope of SCOPES) {
      const input = { dependencyFilter: scoped({}, scope) };
      for await (const row of listDependencyRepositories.items(client, input, { signal })) {
        const [project, count] = [entryFor(row, "listDependencyRepositories"), countOf(row.numDependencies)];
        if (project.scope || uncounted.has(project)) continue;
        if (count === undefined) uncounted.set(project, scope);
        else if (count > 0) Object.assign(project, { scope, count });
      }
    }
  };
  const listings = [readScans, readCounts, ...SCOPES.map((scope) => () => readProjects(scope))];
  await sideBySide(listings, concurrency, (read) => read());

  // Being listed shows nothing: a server may list empty repositories, and leave out a count of zero.
  await sideBySide(uncounted, concurrency, async ([project, scope]) => {
    const input = { dependencyFilter: scoped({ repositoryId: [project.id] }, scope), pageSize: 1 };
    const [first] = (await listDependencies(client, input, { signal })).dependencies;
    if (idOf(first?.repositoryId) === project.id) project.scope = scope;
  });
  return estate;
}

/** Tells which projects a search by `tags` covers. One whose tags are unknown may have them, so it is covered. */
export function selectionOf(
  estate: Map<string, KnownProject>,
  wanted: readonly string[] = [],
): (project: KnownProject) => boolean {
  const inUse = new Set([...estate.values()].flatMap(({ tags = [] }) => tags));
  const unknown = wanted.find((tag) => !inUse.has(tag));
  if (unknown !== undefined) throw new Error(`No project has the tag ${unknown}. Tags are case-sensitive.`);
  return ({ tags }) => wanted.length === 0 || !tags || tags.some((tag) => wanted.includes(tag));
}

export function byName(a: { name: string; id: string }, b: { name: string; id: string }): number {
  return a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en", { numeric: true });
}
