import {
  type DependencySearch,
  isRefusal,
  type Listed,
  SCOPES,
  type Scope,
} from "../coverage/dependency-search.ts";
import { nameOrId } from "../coverage/reply-fields.ts";
import { splitBound, type Term } from "../lists/bounds.ts";
import type { Target } from "../lists/target.ts";
import type { Versions } from "../lists/versions.ts";
import { HIGHEST_VERSION, packageFilter } from "./filters.ts";
import { versionSpellings } from "./spellings.ts";

type Repositories = Map<string, Listed>;

/** One range of one package that is in use, with a way to ask about that package. */
interface Examined {
  bounds: Term[];
  /** The repositories with any version of it. */
  all: Repositories;
  hits: Repositories;
  ask(versions: Versions): Promise<Repositories>;
  /** The repositories with just this version. */
  at(version: string): Promise<Repositories>;
}

const OPPOSITE: Record<string, string> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };

/**
 * Tests the server's answer to a range against what must hold if it reads bounds as they are meant. No reply holds a
 * version, so each test compares sets of repositories. Resolves to what was wrong, if anything was.
 */
export async function rangeProblem(
  search: DependencySearch,
  { target, name, range }: { target: Target; name: string; range: Versions },
): Promise<string | undefined> {
  const all = await search.repositories(packageFilter(name));
  const scopes: Scope[] = SCOPES.filter((scope) => [...all.values()].some((each) => each.scope === scope));
  const ask = (versions: Versions): Promise<Repositories> =>
    search.repositories(packageFilter(name, versions), scopes);
  const at = async (exactVersion: string): Promise<Repositories> => {
    const found = await Promise.all(versionSpellings({ exactVersion }, target).map(ask));
    return new Map(found.flatMap((each) => [...each]));
  };
  try {
    const examined = { bounds: boundsOf(range), all, hits: await ask(range), ask, at };
    const tests = [testOperators, testPartition, testOrder, testExcludedEnds];
    return (await Promise.all(tests.map((test) => test(examined)))).find(Boolean);
  } catch (error) {
    if (isRefusal(error)) return `it refuses a bound (${error.status})`;
    throw error;
  }
}

export function boundsOf({ versionLowerBound, versionUpperBound }: Versions): Term[] {
  return [versionLowerBound, versionUpperBound].filter((bound) => bound !== undefined).map(splitBound);
}

function asRange(...bounds: Term[]): Versions {
  const field = (operator: string): string =>
    operator.startsWith(">") ? "versionLowerBound" : "versionUpperBound";
  return Object.fromEntries(bounds.map(([operator, version]) => [field(operator), operator + version]));
}

/** With bounds that every version meets, the same operators must match something. */
async function testOperators({ bounds, hits, ask }: Examined): Promise<string | undefined> {
  if (hits.size > 0) return undefined;
  const widest = bounds.map(
    ([operator]): Term => [operator, operator[0] === ">" ? "0.0.0-0" : HIGHEST_VERSION],
  );
  return (await ask(asRange(...widest))).size > 0 ? undefined : "not even the widest bounds match";
}

/** Each version is in the range, below it or above it. One that is nowhere could not be ordered. */
async function testPartition({ bounds, all, hits, ask, at }: Examined): Promise<string | undefined> {
  const outside = await Promise.all(
    bounds.map(([operator, version]) => ask(asRange([OPPOSITE[operator] ?? "", version]))),
  );
  const unplaced = (parts: Repositories[]): Listed[] =>
    [...all.values()].filter(({ id, count = 1 }) => {
      // Where the counts are of matches, they show a version that hides behind another in the same repository.
      const placed = parts.flatMap((part) => part.get(id) ?? []).map((each) => each.count || Infinity);
      return placed.reduce((sum, each) => sum + each, 0) < Math.max(count, 1);
    });
  if (unplaced([hits, ...outside]).length === 0) return undefined;
  // A server may leave out the bounds' own versions, which are asked for exactly in any case.
  const ends = await Promise.all(bounds.map(([, version]) => at(version)));
  const lost = unplaced([hits, ...outside, ...ends]);
  return lost.length > 0
    ? `a version in ${named(lost)} is neither within the range nor outside it`
    : undefined;
}

/** A range that holds no version by number, but many as text, must match nothing. */
async function testOrder({ bounds, hits, ask }: Examined): Promise<string | undefined> {
  const [unordered, ...asText] = await Promise.all([
    ask(asRange([">=", HIGHEST_VERSION])),
    ...bounds.flatMap(([, version]) => emptyUnlessText(version)).map((range) => unlessRefused(ask(range))),
  ]);
  const misplaced = asText.flatMap((each) => [...each.values()]).filter(({ id }) => !unordered.has(id));
  if (misplaced.length > 0) return "it orders them as text";
  // A version that is taken to be within every bound is at worst a false alarm, beside matches that stand.
  const isHarmless = hits.size > unordered.size && [...unordered.keys()].every((id) => hits.has(id));
  if (unordered.size === 0 || isHarmless) return undefined;
  return `it puts a version in ${named([...unordered.values()])} above ${HIGHEST_VERSION}`;
}

/** Text order goes wrong where numbers differ in length, and puts a pre-release after its release. */
function emptyUnlessText(version: string): Versions[] {
  const release = /^[\d.]*\d/.exec(version)?.[0] ?? "";
  const numbers = release.split(".");
  const ranges = numbers.flatMap((number, place) => {
    const at = (value: number): string =>
      [...numbers.slice(0, place), value, 0, 0].slice(0, Math.max(3, place + 1)).join(".");
    const longer = asRange([">=", at(10)], ["<", at(9)]);
    const shorter = asRange([">=", at(100_000_000)], ["<=", at(999_999_999)]);
    return [...(Number(number) > 1 ? [longer] : []), ...(Number(number) > 9 ? [shorter] : [])];
  });
  return [...ranges, asRange([">=", release], ["<", `${release}-rc.999`])];
}

/** `<` and `>` must leave out their own version, which is most often the one with the fix. */
async function testExcludedEnds({ bounds, hits, ask, at }: Examined): Promise<string | undefined> {
  if (hits.size === 0) return undefined;
  for (const [operator, version] of bounds.filter(([each]) => !each.endsWith("="))) {
    const both = [...(await at(version)).keys()].filter((id) => hits.has(id));
    if (both.length === 0) continue;
    // Such a repository may simply have two versions.
    const opposite: Term = [OPPOSITE[operator] ?? "", version];
    const [outside, onBothSides] = await Promise.all([
      ask(asRange(opposite)),
      unlessRefused(ask(asRange([operator, version], opposite))),
    ]);
    if (both.some((id) => onBothSides.has(id) || !outside.has(id))) {
      return `it does not keep ${version} itself outside the range`;
    }
  }
  return undefined;
}

/** A server that refuses an empty range has seen that it is empty. */
async function unlessRefused(answer: Promise<Repositories>): Promise<Repositories> {
  try {
    return await answer;
  } catch (error) {
    if (isRefusal(error) && error.status < 500) return new Map();
    throw error;
  }
}

function named(repositories: Listed[]): string {
  const names = repositories.slice(0, 3).map(({ name, id }) => nameOrId(name, id));
  return names.join(", ") + (repositories.length > 3 ? ` and ${repositories.length - 3} more` : "");
}
