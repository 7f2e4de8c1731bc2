import { found, Refusal } from "@codesec/mock";
import type { ScannedProject } from "@codesec/types";
import { MAIN_REF, repositoryUrl } from "../data/locations.ts";
import type { Store, StoredProject } from "../data/store.ts";
import { toTimestamp } from "../data/time.ts";
import type { Handler } from "./handler.ts";
import { numberedPage } from "./paging.ts";

export const listScannedProjects: Handler<"listScannedProjects"> = (store, { query }) => {
  const active = store.projects.filter((project) => !project.archived);
  return { projects: numberedPage(active, query).map(toScannedProject) };
};

export const addProjectTags: Handler<"addProjectTags"> = (store, { path, body: { tags } }) => {
  const project = taggable(store, path.projectName);
  if (tags.some((tag) => tag.trim() === "")) throw new Refusal(400, "tags must not hold a blank tag");
  store.setTags(project, [...new Set([...project.tags, ...tags])]);
  return { project: toScannedProject(project) };
};

export const removeProjectTags: Handler<"removeProjectTags"> = (store, { path, query: { tags } }) => {
  const project = taggable(store, path.projectName);
  if (!tags) throw new Refusal(400, "tags is required");
  project.tags = project.tags.filter((tag) => !tags.includes(tag));
  return { project: toScannedProject(project) };
};

function taggable(store: Store, name: string): StoredProject {
  const project = store.projectNamed(name);
  const isHidden = project?.archived && store.readings.archivedTagging === "refused";
  return found(isHidden ? undefined : project, "project", name);
}

function toScannedProject(project: StoredProject): ScannedProject {
  const { id, name, tags, createdAt, lastScanAt } = project;
  return {
    id,
    name,
    tags: [...tags],
    url: repositoryUrl(project),
    created_at: toTimestamp(createdAt),
    latest_scan_at: lastScanAt === undefined ? undefined : toTimestamp(lastScanAt),
    primary_branch: MAIN_REF,
    default_branch: MAIN_REF,
  };
}
