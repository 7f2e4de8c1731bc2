import type { Client } from "@codesec/sdk";
import { listDependencyRepositories, listProjects } from "@codesec/sdk/experimental";
import pMap from "p-map";
import { batches } from "../batches.ts";
import type { Progress } from "../progress.ts";

export const DEFAULT_CONCURRENCY = 32;
const IDS_PER_CALL = 100;

export interface SearchOptions {
  /** How many calls may be in flight at once. */
  concurrency?: number;
  progress?: Progress;
}

export interface Coverage {
  totalProjects: number;
  /** The projects that have no dependency data. */
  unchecked: { id: string; name: string }[];
}

export async function findUnchecked(client: Client, options: SearchOptions = {}): Promise<Coverage> {
  const { concurrency = DEFAULT_CONCURRENCY, progress } = options;
  // Ids are compared as text, since one beyond 2^53 arrives as a string.
  const names = new Map<string, string>();
  for await (const { projects } of listProjects.pages(client)) {
    for (const { id, name } of projects) names.set(String(id), name);
    progress?.({ doing: "Listing projects", done: names.size });
  }
  const totalProjects = names.size;

  // One walk of the dependency listing would go a page at a time. Batches of ids can go side by side.
  let asked = 0;
  const crossOff = async (repositoryId: string[]): Promise<void> => {
    for (const dependencyFilter of [{ repositoryId }, { repositoryId, includeArchived: true }]) {
      for await (const repository of listDependencyRepositories.items(client, { dependencyFilter })) {
        if (repository.numDependencies !== 0) names.delete(String(repository.id));
      }
    }
    asked += repositoryId.length;
    progress?.({ doing: "Looking for dependency data", done: asked, total: totalProjects });
  };
  await pMap(batches([...names.keys()], IDS_PER_CALL), crossOff, { concurrency });

  const unchecked = Array.from(names, ([id, name]) => ({ id, name }));
  return { totalProjects, unchecked: unchecked.sort((a, b) => a.name.localeCompare(b.name, "en")) };
}
