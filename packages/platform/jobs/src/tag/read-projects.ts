import { ApiError, type Client, type Project } from "@codesec/sdk";
import { getProject } from "@codesec/sdk/experimental";
import pMap from "p-map";
import type { JobOptions } from "../progress.ts";
import { projectPages } from "../project-pages.ts";

/** Up to this many, a call for each is no dearer than a listing. */
const FEW = 4;
const MOST_NAMES = 1000;
const CONCURRENCY = 8;

/** These projects as they stand, by id, less any that does not exist. Names, if known, shorten the listing. */
export async function readProjects(
  client: Client,
  wanted: readonly { id: string; name?: string }[],
  { signal, progress }: JobOptions,
): Promise<Map<string, Project>> {
  const found = new Map<string, Project>();
  const unseen = new Set(wanted.map(({ id }) => id));

  // The listing has no filter for ids.
  if (unseen.size > FEW) {
    const names = wanted.map(({ name }) => name ?? "");
    const narrow = names.length <= MOST_NAMES && !names.includes("");
    for await (const { projects } of projectPages(client, { names: narrow ? names : undefined, signal })) {
      for (const project of projects) {
        if (unseen.delete(String(project.id))) found.set(String(project.id), project);
      }
      progress?.({ doing: "Finding projects", done: found.size, total: found.size + unseen.size });
      if (unseen.size === 0) break;
    }
  }

  // A listing misses a project that was renamed, or that moved to a page already read.
  const get = async (projectId: string): Promise<void> => {
    try {
      found.set(projectId, (await getProject(client, { projectId }, { signal })).project);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    }
  };
  await pMap(unseen, get, { concurrency: CONCURRENCY });
  return found;
}
