import pMap from "p-map";
import { type DependencySearch, isRefusal, type Scope } from "../coverage/dependency-search.ts";
import { type Grouping, groupFilter } from "./group-proof.ts";

export interface Asking {
  search: DependencySearch;
  scope: Scope;
  grouping: Grouping;
  /** Whether the texts are whole names, or parts of names. */
  exactNameMatch: boolean;
}

/** Those of one group's `names` that match by themselves. */
export async function namesFound(names: string[], asking: Asking): Promise<string[]> {
  if (names.length > 1 && !(await mayMatch(names, asking))) return [];
  return narrow(names, asking);
}

/** Halves a group that may match, down to single names. */
async function narrow(names: string[], asking: Asking): Promise<string[]> {
  if (names.length <= 3) {
    const { search, scope, exactNameMatch } = asking;
    const found = await pMap(names, (name) =>
      search.hasMatch({ packageFilters: [{ name, exactNameMatch }] }, scope),
    );
    return names.filter((_, at) => found[at]);
  }
  const [first, second] = [names.slice(0, names.length >> 1), names.slice(names.length >> 1)];
  if (!(await mayMatch(first, asking))) return narrow(second, asking);
  return (await Promise.all([narrow(first, asking), namesFound(second, asking)])).flat();
}

async function mayMatch(names: string[], { search, scope, grouping }: Asking): Promise<boolean> {
  try {
    return await search.hasMatch(groupFilter(names, grouping), scope);
  } catch (error) {
    // A refused group rules nothing out. Its halves may get through.
    if (isRefusal(error)) return true;
    throw error;
  }
}
