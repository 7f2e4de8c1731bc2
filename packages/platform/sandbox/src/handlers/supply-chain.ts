import { found } from "@codesec/mock";
import type { Dependency, DependencyFilter } from "@codesec/types";
import { lineUrl, lockfileLine } from "../data/locations.ts";
import type { Lockfile, Dependency as StoredDependency, StoredProject } from "../data/store.ts";
import type { Readings } from "../readings.ts";
import { asStored, dependencyQuery } from "./dependency-filter.ts";
import type { Handler } from "./handler.ts";
import { page } from "./paging.ts";

interface Place {
  project: StoredProject;
  lockfile: Lockfile;
  position: number;
}

export const listDependencies: Handler<"listDependencies"> = (store, { body }) => {
  const { dependencyFilter = {} } = body;
  const query = dependencyQuery(dependencyFilter, store.readings);
  const { items, hasMore, cursor } = page({
    rows: store.projects,
    itemsOf: (project): Place[] =>
      (query.covers(project) ? project.lockfiles : []).flatMap((lockfile) =>
        query.matching(lockfile).map((position) => ({ project, lockfile, position })),
      ),
    scope: ["dependencies", store.seed, dependencyFilter],
    from: { cursor: body.cursor },
    size: body.pageSize,
  });
  return { dependencies: items.map((place) => toDependency(place, store.readings)), hasMore, cursor };
};

export const listDependencyRepositories: Handler<"listDependencyRepositories"> = (store, { body }) => {
  const { dependencyFilter = {} } = body;
  const { readings } = store;
  const query = dependencyQuery(dependencyFilter, readings);
  // Looking ids up spares a pass over every project.
  const ids = readings.repositoryId === "read" ? [...new Set(dependencyFilter.repositoryId)] : [];
  const { items, hasMore, numericCursor } = page({
    rows:
      ids.length > 0 ? ids.sort((a, b) => a - b).flatMap((id) => store.project(id) ?? []) : store.projects,
    itemsOf(project) {
      if (!query.covers(project)) return [];
      const { id, name, lockfiles, codeAccess } = project;
      const matching = lockfiles.reduce((sum, lockfile) => sum + query.matching(lockfile).length, 0);
      if (matching === 0 && !listsUnmatched(dependencyFilter, readings)) return [];
      return [{ id, name, ...counted(matching, readings), hasDependencyPathScan: codeAccess }];
    },
    scope: ["repositories", store.seed, dependencyFilter],
    from: { cursor: body.cursor },
    size: body.pageSize,
  });
  return { repositorySummaries: items, hasMore, cursor: numericCursor };
};

export const listLockfiles: Handler<"listLockfiles"> = (store, { path: { repositoryId }, body }) => {
  const { dependencyFilter = {} } = body;
  const { readings } = store;
  const project = found(store.project(repositoryId), "repository", repositoryId);
  const query = dependencyQuery(dependencyFilter, readings);
  const { items, hasMore, cursor } = page({
    rows: query.covers(project) ? project.lockfiles : [],
    itemsOf(lockfile) {
      const matching = query.matching(lockfile).length;
      return matching > 0 ? [{ lockfilePath: lockfile.path, ...counted(matching, readings) }] : [];
    },
    scope: ["lockfiles", store.seed, project.id, dependencyFilter],
    from: { cursor: body.cursor },
    size: body.pageSize,
  });
  return { lockfileSummaries: items, hasMore, cursor };
};

function toDependency({ project, lockfile, position }: Place, readings: Readings): Dependency {
  const added = lockfile.dependencies[position] as StoredDependency;
  const { name, version, ecosystem, license, transitivity } = asStored(added, readings);
  const line = lockfileLine(position);
  return {
    repositoryId: String(project.id),
    package: { name, versionSpecifier: version },
    ecosystem,
    transitivity,
    licenses: [license],
    definedAt: { path: lockfile.path, startLine: String(line), url: lineUrl(project, lockfile.path, line) },
  };
}

function listsUnmatched(filter: DependencyFilter, { emptyRepositories }: Readings): boolean {
  if (emptyRepositories !== "unfiltered") return false;
  const { name, version, lockfilePath, license, packageFilters } = filter;
  return [name, version, lockfilePath, license, packageFilters].every((value) => !value?.length);
}

function counted(matching: number, { numDependencies }: Readings): { numDependencies?: number } {
  return numDependencies === "missing" ? {} : { numDependencies: matching };
}
