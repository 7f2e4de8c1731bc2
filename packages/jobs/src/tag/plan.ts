import type { Project } from "@codesec/sdk";

export interface TagGroup {
  /** All the tags that these projects are to have. */
  tags: string[];
  projects: Project[];
}

export function missingTags(project: Project, wanted: string[]): string[] {
  return wanted.filter((tag) => !tagsOf(project).includes(tag));
}

/** An edit may replace a project's tags, so it must carry the old ones. Only like projects can share one. */
export function groupByNewTags(projects: Project[], wanted: string[]): TagGroup[] {
  const groups = new Map<string, TagGroup>();
  for (const project of projects) {
    const missing = missingTags(project, wanted);
    if (missing.length === 0) continue;
    const tags = [...tagsOf(project), ...missing];
    const key = JSON.stringify(tags.toSorted());
    const group = groups.get(key) ?? { tags, projects: [] };
    group.projects.push(project);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function tagsOf(project: Project): string[] {
  if (Array.isArray(project.tags)) return project.tags;
  // An empty list may be left out. But if the field was renamed or reshaped, reading "none" would wipe the tags.
  if (!project.tags && !Object.values(project).some((value) => Array.isArray(value) && value.length > 0))
    return [];
  throw new Error(`Cannot tell which tags ${project.name} has, so an edit could lose them.`);
}
