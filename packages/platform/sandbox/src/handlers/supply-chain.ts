import { found } from "@codesec/mock";
import type { DependencyFilter } from "@codesec/types";
import type { Readings } from "../readings.ts";
import { dependencyQuery } from "./dependency-filter.ts";
import type { Handler } from "./handler.ts";
import { page, textCursor } from "./paging.ts";

export const listDependencyRepositories: Handler<"listDependencyRepositories"> = (store, { body }) => {
  const { dependencyFilter = {}, cursor, pageSize } = body;
  const { readings } = store;
  const query = dependencyQuery(dependencyFilter, readings);
  // Looking ids up spares a pass over every project.
  const ids = readings.repositoryId === "read" ? [...new Set(dependencyFilter.repositoryId)] : [];
  const { items, next } = page({
    rows:
      ids.length > 0 ? ids.sort((a, b) => a - b).flatMap((id) => store.project(id) ?? []) : store.projects,
    select(project) {
      if (!query.covers(project)) return undefined;
      const { id, name, lockfiles, codeAccess } = project;
      const matching = lockfiles.reduce((sum, lockfile) => sum + query.matching(lockfile).length, 0);
      if (matching === 0 && !listsUnmatched(dependencyFilter, readings)) return undefined;
      return { id, name, ...counted(matching, readings), hasDependencyPathScan: codeAccess };
    },
    scope: ["repositories", store.seed, dependencyFilter],
    from: { cursor },
    size: pageSize,
  });
  return { repositorySummaries: items, hasMore: next !== undefined, cursor: next };
};

export const listLockfiles: Handler<"listLockfiles"> = (store, { path: { repositoryId }, body }) => {
  const { dependencyFilter = {}, cursor, pageSize } = body;
  const { readings } = store;
  const project = found(store.project(repositoryId), "repository", repositoryId);
  const query = dependencyQuery(dependencyFilter, readings);
  const { items, next } = page({
    rows: query.covers(project) ? project.lockfiles : [],
    select(lockfile) {
      const matching = query.matching(lockfile).length;
      return matching > 0 ? { lockfilePath: lockfile.path, ...counted(matching, readings) } : undefined;
    },
    scope: ["lockfiles", store.seed, project.id, dependencyFilter],
    from: { cursor },
    size: pageSize,
  });
  return { lockfileSummaries: items, hasMore: next !== undefined, cursor: textCursor(next) };
};

function listsUnmatched(filter: DependencyFilter, { emptyRepositories }: Readings): boolean {
  if (emptyRepositories !== "unfiltered") return false;
  const { name, version, lockfilePath, license, packageFilters } = filter;
  return [name, version, lockfilePath, license, packageFilters].every((value) => !value?.length);
}

function counted(matching: number, { numDependencies }: Readings): { numDependencies?: number } {
  return numDependencies === "missing" ? {} : { numDependencies: matching };
}
