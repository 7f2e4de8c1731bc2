import type { Dependency } from "@codesec/types";
import { lineUrl, lockfileLine } from "../data/locations.ts";
import type { Lockfile, Dependency as StoredDependency, StoredProject } from "../data/store.ts";
import type { Readings } from "../readings.ts";
import { asStored, dependencyQuery } from "./dependency-filter.ts";
import type { Handler } from "./handler.ts";
import { nestedPage } from "./paging.ts";

interface Place {
  project: StoredProject;
  lockfile: Lockfile;
  position: number;
}

export const listDependencies: Handler<"listDependencies"> = (store, { body }) => {
  const { dependencyFilter = {}, cursor, pageSize } = body;
  const query = dependencyQuery(dependencyFilter, store.readings);
  const { items, next } = nestedPage({
    rows: store.projects,
    itemsOf: (project): Place[] =>
      (query.covers(project) ? project.lockfiles : []).flatMap((lockfile) =>
        query.matching(lockfile).map((position) => ({ project, lockfile, position })),
      ),
    scope: ["dependencies", store.seed, dependencyFilter],
    cursor,
    size: pageSize,
  });
  const dependencies = items.map((place) => toDependency(place, store.readings));
  return { dependencies, hasMore: next !== "", cursor: next };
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
