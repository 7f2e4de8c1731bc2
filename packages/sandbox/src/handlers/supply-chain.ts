import { found } from "../http/refusal.ts";
import { dependencyQuery } from "./dependency-filter.ts";
import type { Handler } from "./handler.ts";
import { page, textCursor } from "./paging.ts";

export const listDependencyRepositories: Handler<"listDependencyRepositories"> = (store, { body }) => {
  const { dependencyFilter = {}, cursor, pageSize } = body;
  const query = dependencyQuery(dependencyFilter);
  // Looking ids up spares a pass over every project.
  const ids = [...new Set(dependencyFilter.repositoryId)].sort((a, b) => a - b);
  const { items, next } = page({
    rows: ids.length > 0 ? ids.flatMap((id) => store.project(id) ?? []) : store.projects,
    select(project) {
      if (!query.covers(project)) return undefined;
      const { id, name, lockfiles, codeAccess } = project;
      const numDependencies = lockfiles.reduce((sum, lockfile) => sum + query.count(lockfile), 0);
      return numDependencies > 0
        ? { id, name, numDependencies, hasDependencyPathScan: codeAccess }
        : undefined;
    },
    scope: ["repositories", store.seed, dependencyFilter],
    from: { cursor },
    size: pageSize,
  });
  return { repositorySummaries: items, hasMore: next !== undefined, cursor: next };
};

export const listLockfiles: Handler<"listLockfiles"> = (store, { path: { repositoryId }, body }) => {
  const { dependencyFilter = {}, cursor, pageSize } = body;
  const project = found(store.project(repositoryId), "repository", repositoryId);
  const query = dependencyQuery(dependencyFilter);
  const { items, next } = page({
    rows: query.covers(project) ? project.lockfiles : [],
    select(lockfile) {
      const numDependencies = query.count(lockfile);
      return numDependencies > 0 ? { lockfilePath: lockfile.path, numDependencies } : undefined;
    },
    scope: ["lockfiles", store.seed, project.id, dependencyFilter],
    from: { cursor },
    size: pageSize,
  });
  return { lockfileSummaries: items, hasMore: next !== undefined, cursor: textCursor(next) };
};
