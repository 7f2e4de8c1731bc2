import type { Client, Project } from "@codesec/sdk";
import { getProject, listProjects } from "@codesec/sdk/experimental";
import pMap from "p-map";

export interface Selection {
  /** Parts of names. */
  names: string[];
  ids: string[];
  all: boolean;
}

export async function selectProjects(client: Client, { names, ids, all }: Selection): Promise<Project[]> {
  const get = async (projectId: string): Promise<Project> =>
    (await getProject(client, { projectId })).project;
  const projects = await pMap(ids, get, { concurrency: 8 });
  if (all || names.length > 0) {
    for await (const project of listProjects.items(client, all ? {} : { filter: { names } })) {
      // A server that ignored the filter must not widen the edit.
      if (all || names.some((part) => project.name.toLowerCase().includes(part.toLowerCase())))
        projects.push(project);
    }
  }
  return [...new Map(projects.map((project) => [String(project.id), project])).values()];
}

/** The same projects as they are now, less any that has been deleted or renamed. */
export async function reread(client: Client, projects: Project[]): Promise<Project[]> {
  const ids = new Set(projects.map(({ id }) => String(id)));
  const current = await selectProjects(client, {
    names: projects.map(({ name }) => name),
    ids: [],
    all: false,
  });
  return current.filter(({ id }) => ids.has(String(id)));
}
