import pMap from "p-map";
import { type DependencySearch, SCOPES, type Scope } from "../coverage/dependency-search.ts";
import type { Target } from "../lists/target.ts";
import type { Progress } from "../progress.ts";
import { FEWEST_TO_GROUP, ONE_BY_ONE, proveGrouping } from "./group-proof.ts";
import { NameParts } from "./name-parts.ts";
import { type Asking, namesFound } from "./narrow.ts";
import { allNames, countRareNames, hasUnlistedSpellings, likelyNames } from "./spellings.ts";
import { traceCapitals, traceSeparators } from "./trace-spellings.ts";

export const LARGEST_GROUP = 1000;
/** The most calls, in each scope, that are spent on listing spellings with mixed separators. Past it they are traced. */
const CALLS_FOR_RARE_NAMES = 30;
/** PyPI's names are documented to be stored in lower case, so only a list this short is worth the calls to make sure. */
const SHORT_LIST = 20;

interface Screening {
  /** The scopes that are known to hold dependency data. */
  scopesWithData: ReadonlySet<Scope>;
  largestGroup: number;
  progress: Progress | undefined;
}

interface NamesInUse {
  namesInUse: (target: Target) => string[];
  /** False when some spellings with mixed separators could be neither listed nor traced. */
  askedRareNames: boolean;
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
): Promise<NamesInUse> {
  const inUse = new Set<string>();
  const distinct = [...new Map(targets.map((target) => [spellingKey(target), target])).values()];
  const rare = distinct.reduce((sum, target) => sum + countRareNames(target), 0);
  const likely = distinct.reduce((sum, target) => sum + likelyNames(target).length, 0);
  const caseless = distinct.filter((target) => mayHaveCapitals(target, distinct.length));
  // Tracing capitals ends in a few dozen spellings of a name.
  const expected = likely + rare + caseless.length * 32;
  const traced = new Map<string, string[]>();
  const tracedNames = (target: Target): string[] => traced.get(spellingKey(target)) ?? [];
  let askedRareNames = true;

  for (const scope of SCOPES) {
    const doing = `Searching ${scope} repositories`;
    progress?.({ doing, done: 0, total: distinct.length });
    if (!scopesWithData.has(scope) && !(await search.hasMatch({}, scope))) continue;
    const isGrouped = largestGroup > 1 && expected >= FEWEST_TO_GROUP;
    const grouping = isGrouped
      ? await proveGrouping(search, scope, Math.min(expected, largestGroup))
      : ONE_BY_ONE;
    const asking: Asking = { search, scope, grouping, exactNameMatch: true };

    const affordsRare = rare <= CALLS_FOR_RARE_NAMES * grouping.size;
    const unlisted = distinct.filter(
      (target) => hasUnlistedSpellings(target) || (!affordsRare && countRareNames(target) > 0),
    );
    const parts = new NameParts(search, scope, largestGroup);
    if (unlisted.length + caseless.length > 0 && (await parts.areMatched())) {
      const found = [
        ...(await traceSeparators(unlisted, parts)),
        ...(await traceCapitals(caseless, parts, asking)),
      ];
      for (const [target, names] of found)
        traced.set(spellingKey(target), [...tracedNames(target), ...names]);
    } else if (unlisted.length > 0) {
      askedRareNames = false;
    }

    const namesOf = (target: Target): string[] => {
      const names = new Set([...(affordsRare ? allNames : likelyNames)(target), ...tracedNames(target)]);
      return [...names].filter((name) => !inUse.has(name));
    };
    let done = 0;
    const screen = async ({ names, completes }: Group): Promise<void> => {
      for (const name of await namesFound(names, asking)) inUse.add(name);
      done += completes;
      progress?.({ doing, done, total: distinct.length });
    };
    await pMap(groupsOf(distinct, namesOf, grouping.size), screen, { concurrency: search.concurrency });
  }
  // Spelling out a name is costly, so only those that are like one in use are spelt out again.
  const stems = new Set(Array.from(inUse, stemOf));
  const namesInUse = (target: Target): string[] =>
    likelyNames(target).some((name) => stems.has(stemOf(name)))
      ? [...new Set([...allNames(target), ...tracedNames(target)])].filter((name) => inUse.has(name))
      : [];
  return { namesInUse, askedRareNames };
}

/** A name in lower case says nothing of the capitals in lockfiles, where its ecosystem ignores them. */
function mayHaveCapitals({ name, ecosystem, mayBeLowerCased }: Target, listLength: number): boolean {
  if (name !== name.toLowerCase()) return false;
  return mayBeLowerCased || ecosystem === "nuget" || (ecosystem === "pypi" && listLength <= SHORT_LIST);
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/[-_.]/g, "");
}

function spellingKey(target: Target): string {
  const { name, aliases, ecosystem, mayBeLowerCased } = target;
  return ecosystem === "go" ? `${mayBeLowerCased} ${likelyNames(target)}` : `${ecosystem} ${name} ${aliases}`;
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
