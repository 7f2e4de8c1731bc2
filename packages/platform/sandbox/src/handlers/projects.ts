import { found } from "@codesec/mock";
import type { Project, ProjectStatus, ProjectsFilter } from "@codesec/types";
import { repositoryUrl } from "../data/locations.ts";
import type { StoredProject } from "../data/store.ts";
import { toTimestamp } from "../data/time.ts";
import type { Readings } from "../readings.ts";
import { anyOf, is } from "./filter-values.ts";
import type { Handler } from "./handler.ts";
import { page } from "./paging.ts";

export const listProjects: Handler<"listProjects"> = (
  store,
  { body: { filter = {}, pageSize, pageToken } },
) => {
  const { items, cursor } = page({
    rows: store.projects,
    itemsOf: (project) => (matches(project, filter, store.readings) ? [toProject(project)] : []),
    scope: ["projects", store.seed, filter],
    from: { pageToken },
    size: pageSize,
  });
  return { projects: items, pageToken: cursor };
};

export const getProject: Handler<"getProject"> = (store, { path: { projectId } }) => ({
  project: toProject(found(store.project(projectId), "project", projectId)),
});

function matches(project: StoredProject, filter: ProjectsFilter, readings: Readings): boolean {
  if (project.archived && readings.archivedProjects === "hidden" && !filter.statuses?.length) return false;
  return (
    is(filter.assignedToTeams, project.teams.length > 0) &&
    anyOf(filter.names, (part) => hasPart(project.name, part, readings)) &&
    anyOf(filter.statuses, (status) => status === statusOf(project))
  );
}

function hasPart(name: string, part: string, { projectNames }: Readings): boolean {
  if (projectNames === "caseless") return name.toLowerCase().includes(part.toLowerCase());
  return projectNames === "ignored" || name.includes(part);
}

function statusOf({ archived, setup }: StoredProject): ProjectStatus {
  if (archived) return "PROJECT_STATUS_ARCHIVED";
  return setup ? "PROJECT_STATUS_SETUP" : "PROJECT_STATUS_NOT_SETUP";
}

export function toProject(project: StoredProject): Project {
  const { id, name, createdAt, tags, lastScanAt, local } = project;
  return {
    id,
    name,
    createTime: toTimestamp(createdAt),
    tags: [...tags],
    ...(lastScanAt !== undefined && { latestScanId: 5_000_000 + id }),
    primaryBranchId: 7000 + id,
    defaultBranchId: 7000 + id,
    ...(!local && { url: repositoryUrl(project), scmType: "SCM_TYPE_GITHUB" }),
  };
}
