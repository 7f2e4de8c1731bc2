import type { Client, DependencyFilter, RepositorySummary } from "@codesec/sdk";
import { listDependencyRepositories, listLockfiles } from "@codesec/sdk/experimental";
import pMap from "p-map";
import { DEFAULT_CONCURRENCY, findUnchecked, type SearchOptions } from "../coverage/find-unchecked.ts";
import { parseTarget, type Target } from "./target.ts";
import type { Versions } from "./versions.ts";

export interface PackageExposure {
  /** The package and its versions, as they were understood. */
  package: string;
  /** Whether any repository has any version of it. `false` may mean that the name is misspelt. */
  inUse: boolean;
  repositories: { id: string; name: string; lockfiles: string[] }[];
}

export interface Exposure {
  exposed: boolean;
  totalProjects: number;
  /** How many projects have no dependency data. */
  uncheckedProjects: number;
  packages: PackageExposure[];
}

interface Match {
  repository: RepositorySummary;
  dependencyFilter: DependencyFilter;
  lockfiles: string[];
}

/** Finds the repositories and lockfiles that hold any of `packages`. It rejects if any call fails. */
export async function findExposure(
  client: Client,
  packages: readonly string[],
  options: SearchOptions = {},
): Promise<Exposure> {
  const { concurrency = DEFAULT_CONCURRENCY, progress } = options;
  const targets = [...new Map(packages.map(parseTarget).map((target) => [target.label, target])).values()];
  if (targets.length === 0) throw new Error("No package was given, so there is nothing to check.");

  const inParallel = <Item, Result>(
    doing: string,
    items: Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<Result[]> => {
    let done = 0;
    const show = (): void => progress?.({ doing, done: done++, total: items.length });
    show();
    return pMap(items, (item) => work(item).finally(show), { concurrency });
  };

  const found = await inParallel("Searching", targets, (target) => search(client, target));
  const matches = found.flatMap((each) => each.matches);
  await inParallel("Reading lockfiles", matches, (match) => addLockfiles(client, match));
  const results = found.map(({ matches, ...rest }) => ({ ...rest, repositories: byRepository(matches) }));

  const exposed = results.some(({ repositories }) => repositories.length > 0);
  const { totalProjects, unchecked } = await findUnchecked(client, options);
  if (!exposed && unchecked.length === totalProjects) {
    throw new Error(`Nothing could be checked: no project has dependency data (${totalProjects} listed).`);
  }
  return { exposed, totalProjects, uncheckedProjects: unchecked.length, packages: results };
}

function filterFor(name: string, versions: Versions = {}): DependencyFilter[] {
  const packageFilters = [{ name, exactNameMatch: true, ...versions }];
  return [{ packageFilters }, { packageFilters, includeArchived: true }];
}

async function search(
  client: Client,
  { name, versions, label }: Target,
): Promise<{ package: string; inUse: boolean; matches: Match[] }> {
  const matches: Match[] = [];
  const missed: Versions[] = [];
  // A reply does not say which filter matched, so each goes in a call of its own.
  for (const each of versions) {
    const before = matches.length;
    for (const dependencyFilter of filterFor(name, each)) {
      for await (const repository of listDependencyRepositories.items(client, { dependencyFilter })) {
        matches.push({ repository, dependencyFilter, lockfiles: [] });
      }
    }
    if (matches.length === before) missed.push(each);
  }
  const inUse = matches.length > 0 || (await hasMatch(client, filterFor(name)));
  if (inUse) for (const each of missed) await checkBounds(client, name, each);
  return { package: label, inUse, matches };
}

async function addLockfiles(
  client: Client,
  { repository, dependencyFilter, lockfiles }: Match,
): Promise<void> {
  for await (const lockfile of listLockfiles.items(client, {
    repositoryId: repository.id,
    dependencyFilter,
  })) {
    lockfiles.push(lockfile.lockfilePath);
  }
}

/**
 * The form of a bound is not documented, and a server that cannot read ours may just answer "none". So a miss
 * counts only if the same operators match once every version meets them.
 */
async function checkBounds(client: Client, name: string, versions: Versions): Promise<void> {
  const { versionLowerBound: lower, versionUpperBound: upper } = versions;
  if (!lower && !upper) return;
  const widest = {
    ...(lower && { versionLowerBound: lower.replace(/[^>=].*/, "0.0.0-0") }),
    ...(upper && { versionUpperBound: upper.replace(/[^<=].*/, "999999999.0.0") }),
  };
  if (await hasMatch(client, filterFor(name, widest))) return;
  throw new Error(`The server cannot compare the versions of ${name}. Give exact versions, or none.`);
}

async function hasMatch(client: Client, filters: DependencyFilter[]): Promise<boolean> {
  for (const dependencyFilter of filters) {
    const input = { dependencyFilter, pageSize: 1 };
    for await (const _ of listDependencyRepositories.items(client, input, { prefetch: false })) return true;
  }
  return false;
}

/** A repository that matched stays in even when no lockfile was listed for it. */
function byRepository(matches: Match[]): PackageExposure["repositories"] {
  const repositories = new Map<string, PackageExposure["repositories"][number]>();
  for (const { repository, lockfiles } of matches) {
    const id = String(repository.id);
    const paths = new Set([...(repositories.get(id)?.lockfiles ?? []), ...lockfiles]);
    repositories.set(id, { id, name: repository.name, lockfiles: [...paths].sort() });
  }
  return [...repositories.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
}
