import type { Client } from "@codesec/sdk";
import pMap from "p-map";
import { batches } from "../batches.ts";
import type { Progress } from "../progress.ts";
import {
  COMMON_LETTERS,
  DependencySearch,
  type Listed,
  SCOPES,
  type Scope,
  type SearchOptions,
} from "./dependency-search.ts";
import { projectsById } from "./list-projects.ts";
import { byName, nameOrId } from "./reply-fields.ts";

const IDS_PER_CALL = 100;

export interface Coverage {
  totalProjects: number;
  /** The projects that were not shown to have dependency data. */
  unchecked: { id: string; name: string }[];
}

/** Finds the projects, archived or not, that no search for a package can see into. */
export async function findUnchecked(client: Client, options: SearchOptions = {}): Promise<Coverage> {
  const projects = await projectsById(client, options);
  const withData = await DependencySearch.run(client, options, (search) =>
    findWithData(search, [...projects.keys()], options.progress),
  );
  const unchecked = [...projects]
    .filter(([id]) => !withData.has(id))
    .map(([id, { name }]) => ({ id, name: nameOrId(name, id) }));
  return { totalProjects: projects.size, unchecked: unchecked.sort(byName) };
}

/** Those of `ids` that have dependency data, each with the scope in which it was seen. */
export async function findWithData(
  search: DependencySearch,
  ids: string[],
  progress: Progress | undefined,
): Promise<Map<string, Scope>> {
  const withData = new Map<string, Scope>();
  let done = 0;
  const examine = async (batch: string[]): Promise<void> => {
    for (const scope of SCOPES) {
      const repositoryId = batch.filter((id) => !withData.has(id));
      // An empty list would filter nothing.
      if (repositoryId.length === 0) break;
      const listed = await search.repositories({ repositoryId }, [scope]);
      await pMap(repositoryId, async (id) => {
        const repository = listed.get(id);
        if (repository && (await hasData(search, repository))) withData.set(id, scope);
      });
    }
    done += batch.length;
    progress?.({ doing: "Looking for dependency data", done, total: ids.length });
  };
  // One walk of the dependency listing would go a page at a time. Batches of ids can go side by side.
  await pMap(batches(ids, IDS_PER_CALL), examine, { concurrency: search.concurrency });
  return withData;
}

/** Being listed shows nothing: a server may list empty repositories, and leave out a count of zero. */
async function hasData(search: DependencySearch, repository: Listed): Promise<boolean> {
  if (repository.count !== undefined) return repository.count > 0;
  const lockfiles = await search.lockfiles(repository, {});
  if (lockfiles.some(({ count }) => count)) return true;
  if (lockfiles.every(({ count }) => count === 0)) return false;
  for (const name of COMMON_LETTERS) {
    const matching = await search.lockfiles(repository, { name });
    if (matching.some(({ count }) => count !== 0)) return true;
  }
  return false;
}
