import pMap from "p-map";
import { type DependencySearch, isRefusal, SCOPES, type Scope } from "../coverage/dependency-search.ts";
import type { Target } from "../lists/target.ts";
import type { Progress } from "../progress.ts";
import { packageFilter } from "./filters.ts";
import { type Grouping, groupFilter, ONE_BY_ONE, proveGrouping } from "./group-proof.ts";
import { allNames, countRareNames, likelyNames } from "./spellings.ts";

export const LARGEST_GROUP = 1000;
/** Fewer names than this are quicker asked for than a proof is made. */
const FEWEST_TO_GROUP = 12;
/** The most calls, in each scope, that spellings with mixed separators may add. */
const CALLS_FOR_RARE_NAMES = 30;

interface Screening {
  /** The scopes that are known to hold dependency data. */
  scopesWithData: ReadonlySet<Scope>;
  largestGroup: number;
  progress: Progress | undefined;
}

/**
 * Finds which spellings of the targets' names some repository has, at any version. A group only ever rules names out:
 * each name that is found has matched by itself. Groups hold no versions, so two filters for one name cannot narrow
 * each other.
 */
export async function findNamesInUse(
  search: DependencySearch,
  targets: readonly Target[],
  { scopesWithData, largestGroup, progress }: Screening,
): Promise<{ namesInUse: (target: Target) => string[]; askedRareNames: boolean }> {
  const inUse = new Set<string>();
  const distinct = [...new Map(targets.map((target) => [spellingKey(target), target])).values()];
  const rare = distinct.reduce((sum, target) => sum + countRareNames(target), 0);
  const likely = distinct.reduce((sum, target) => sum + likelyNames(target).length, 0);
  const wanted = Math.min(likely + rare, largestGroup);
  let askedRareNames = true;

  for (const scope of SCOPES) {
    const doing = `Searching ${scope} repositories`;
    progress?.({ doing, done: 0, total: distinct.length });
    let grouping = ONE_BY_ONE;
    if (wanted > 1 && likely + rare >= FEWEST_TO_GROUP) {
      if (!scopesWithData.has(scope) && !(await search.hasMatch({}, scope))) continue;
      grouping = await proveGrouping(search, scope, wanted);
    }
    const affordsRare = rare <= CALLS_FOR_RARE_NAMES * grouping.size;
    askedRareNames &&= affordsRare;
    const namesOf = (target: Target): string[] =>
      (affordsRare ? allNames : likelyNames)(target).filter((name) => !inUse.has(name));

    let done = 0;
    const screen = async ({ names, completes }: Group): Promise<void> => {
      for (const name of await namesFound(names, { search, scope, grouping })) inUse.add(name);
      done += completes;
      progress?.({ doing, done, total: distinct.length });
    };
    await pMap(groupsOf(distinct, namesOf, grouping.size), screen, { concurrency: search.concurrency });
  }
  // Spelling out a name is costly, so only those that are like one in use are spelt out again.
  const stems = new Set(Array.from(inUse, stemOf));
  const namesInUse = (target: Target): string[] =>
    likelyNames(target).some((name) => stems.has(stemOf(name)))
      ? allNames(target).filter((name) => inUse.has(name))
      : [];
  return { namesInUse, askedRareNames };
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/[-_.]/g, "");
}

function spellingKey(target: Target): string {
  const { name, aliases, ecosystem } = target;
  return ecosystem === "go" ? likelyNames(target).join(" ") : `${ecosystem} ${name} ${aliases}`;
}

interface Group {
  names: string[];
  /** How many targets have their last name in it. */
  completes: number;
}

/** Made as they are needed, since a long list has millions of spellings. */
function* groupsOf(targets: Target[], namesOf: (target: Target) => string[], size: number): Generator<Group> {
  let group: Group = { names: [], completes: 0 };
  for (const target of targets) {
    for (const name of namesOf(target)) {
      if (group.names.length === size) {
        yield group;
        group = { names: [], completes: 0 };
      }
      group.names.push(name);
    }
    group.completes++;
  }
  yield group;
}

interface Asking {
  search: DependencySearch;
  scope: Scope;
  grouping: Grouping;
}

async function namesFound(names: string[], asking: Asking): Promise<string[]> {
  if (names.length > 1 && !(await mayMatch(names, asking))) return [];
  return narrow(names, asking);
}

/** Halves a group that may match, down to single names. */
async function narrow(names: string[], asking: Asking): Promise<string[]> {
  if (names.length <= 3) {
    const found = await pMap(names, (name) => asking.search.hasMatch(packageFilter(name), asking.scope));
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
