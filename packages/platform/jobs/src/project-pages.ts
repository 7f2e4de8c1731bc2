import type { Client, Project, ProjectsFilter } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";

/** A server may list archived projects only when it is asked for them. */
export const ARCHIVED: ProjectsFilter = { statuses: ["PROJECT_STATUS_ARCHIVED"] };

interface Listing {
  /** Parts of names, which a server may or may not filter by. */
  names?: string[] | undefined;
  pageToken?: string | undefined;
  /** The ids that were given before `pageToken`. Each new id is added to it. */
  seen?: Set<string> | undefined;
  signal?: AbortSignal | undefined;
}

export interface ProjectPage {
  /** Those that no earlier page held. */
  projects: Project[];
  /** How many others the page held, which happens when the list moves between pages. */
  repeated: number;
  /** Where a later listing can go on from, if anywhere. */
  pageToken?: string | undefined;
}

/** Gives every project once, archived ones included. */
export async function* projectPages(client: Client, listing: Listing = {}): AsyncGenerator<ProjectPage> {
  const { names, pageToken, seen = new Set(), signal } = listing;
  const isNew = ({ id }: Project): boolean => {
    if (id === undefined || id === null)
      throw new Error("listProjects: the response has a project with no id.");
    // Ids are compared as text, since one beyond 2^53 arrives as a string.
    if (seen.has(String(id))) return false;
    seen.add(String(id));
    return true;
  };

  const filter = names && { names };
  for await (const page of listProjects.pages(client, { filter, pageToken }, { signal })) {
    const projects = page.projects.filter(isNew);
    yield { projects, repeated: page.projects.length - projects.length, pageToken: page.pageToken };
  }
  for await (const page of listProjects.pages(client, { filter: { ...filter, ...ARCHIVED } }, { signal })) {
    yield { projects: page.projects.filter(isNew), repeated: 0 };
  }
}
