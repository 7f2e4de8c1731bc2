import { type DependencySearch, isRefusal, type Listed } from "../coverage/dependency-search.ts";
import type { Target } from "../lists/target.ts";
import { describeVersions, type Versions } from "../lists/versions.ts";
import { packageFilter } from "./filters.ts";
import { boundsOf, rangeProblem } from "./range-checks.ts";
import { versionSpellings } from "./spellings.ts";

/** A repository that matched one filter. */
export interface Match {
  repository: Listed;
  name: string;
  versions: Versions;
}

export interface Findings {
  matches: Match[];
  doubts: string[];
}

/** Asks for each of a target's versions, under each of its `names` that is in use. */
export async function findMatches(
  search: DependencySearch,
  target: Target,
  names: string[],
): Promise<Findings> {
  const found = await Promise.all(
    names.flatMap((name) =>
      target.versions.map((versions) => findAlternative(search, { target, name, versions })),
    ),
  );
  return { matches: found.flatMap(({ matches }) => matches), doubts: found.flatMap(({ doubts }) => doubts) };
}

async function findAlternative(
  search: DependencySearch,
  { target, name, versions }: { target: Target; name: string; versions: Versions },
): Promise<Findings> {
  const spellings = versionSpellings(versions, target);
  const [range] = spellings;
  if (!range || boundsOf(range).length === 0) {
    return { matches: await findSpellings(search, name, spellings), doubts: [] };
  }

  // A server may drop the operator and leave a bound's own version out.
  const ends = boundsOf(range)
    .filter(([operator]) => operator.endsWith("="))
    .map(([, exactVersion]) => findSpellings(search, name, versionSpellings({ exactVersion }, target)));
  const within = findSpellings(search, name, [range]).catch((error: unknown) => {
    if (isRefusal(error) && error.status < 500) return [];
    throw error;
  });
  const [problem, ...matches] = await Promise.all([
    rangeProblem(search, { target, name, range }),
    within,
    ...ends,
  ]);
  const doubt = `The server cannot compare the versions of ${name} with ${describeVersions(versions)}: ${problem}. Give exact versions, or none.`;
  return { matches: matches.flat(), doubts: problem ? [doubt] : [] };
}

/** The matches for each spelling of one version, less any spelling that this server takes to be another. */
async function findSpellings(
  search: DependencySearch,
  name: string,
  spellings: Versions[],
): Promise<Match[]> {
  const answers = await Promise.all(
    spellings.map(async (versions) => {
      const repositories = await search.repositories(packageFilter(name, versions));
      return Array.from(repositories.values(), (repository) => ({ repository, name, versions }));
    }),
  );
  const [first = [], ...others] = answers.filter((matches) => matches.length > 0);
  const repeats = await Promise.all(others.map((other) => isSameAnswer(search, first, other)));
  return [first, ...others.filter((_, at) => !repeats[at])].flat();
}

/** No lockfile holds one version in two spellings. This spares a second call for the lockfiles of each repository. */
async function isSameAnswer(search: DependencySearch, first: Match[], second: Match[]): Promise<boolean> {
  const ids = (matches: Match[]): string => matches.map(({ repository }) => repository.id).join();
  if (!first[0] || !second[0] || ids(first) !== ids(second)) return false;
  const [a, b] = await Promise.all([lockfilesOf(search, first[0]), lockfilesOf(search, second[0])]);
  return a.length > 0 && a.join("\n") === b.join("\n");
}

export async function lockfilesOf(
  search: DependencySearch,
  { repository, name, versions }: Match,
): Promise<string[]> {
  const lockfiles = await search.lockfiles(repository, packageFilter(name, versions));
  return lockfiles.flatMap(({ path }) => path ?? []);
}
