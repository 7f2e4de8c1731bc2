import type { DependencyFilter } from "@codesec/sdk";
import {
  COMMON_LETTERS,
  type DependencySearch,
  isRefusal,
  type Scope,
} from "../coverage/dependency-search.ts";
import { absentName } from "./filters.ts";

/** How names may be asked for together on one server, in one scope. */
export interface Grouping {
  size: number;
  exactNameMatch: boolean;
}

interface Present {
  name: string;
  exactNameMatch: boolean;
}

export const ONE_BY_ONE: Grouping = { size: 1, exactNameMatch: true };

/** Fewer names than this are quicker asked for than a proof is made. */
export const FEWEST_TO_GROUP = 12;

const COMMON_PACKAGES = [
  "lodash",
  "semver",
  "requests",
  "golang.org/x/net",
  "com.fasterxml.jackson.core:jackson-databind",
  "serde",
];

export function groupFilter(names: readonly string[], { exactNameMatch }: Grouping): DependencyFilter {
  return { packageFilters: names.map((name) => ({ name, exactNameMatch })) };
}

/**
 * Finds a size, up to `wanted`, at which this server was seen to read every filter of a group and to take any one as
 * a match. The API documents neither.
 */
export async function proveGrouping(
  search: DependencySearch,
  scope: Scope,
  wanted: number,
): Promise<Grouping> {
  const present = await findPresent(search, scope);
  return present ? proveWith(present, { search, scope, wanted }) : ONE_BY_ONE;
}

/** The same, with a filter that is known to match. */
export async function proveWith(
  { name, exactNameMatch }: Present,
  { search, scope, wanted }: { search: DependencySearch; scope: Scope; wanted: number },
): Promise<Grouping> {
  for (let size = wanted; size > 1; size = Math.ceil(size / 2)) {
    const grouping = { size, exactNameMatch };
    const matches = (names: string[]): Promise<boolean> =>
      search.hasMatch(groupFilter(names, grouping), scope);
    // The others match nothing, so they cannot answer for a filter that was not read. Their first letters keep the
    // present name at its end of the group on a server that sorts.
    const others = (start: string, length: number): string[] =>
      Array.from({ length }, () => `${start}-${absentName()}`);
    try {
      const works =
        (await matches([...others("0", size - 1), name])) &&
        (await matches([name, ...others("zz", size - 1)])) &&
        !(await matches(others("0", size)));
      if (works) return grouping;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  return { size: 1, exactNameMatch };
}

/**
 * The API returns no package names, so this guesses one. Failing that, a letter stands for the names that hold it.
 * Groups then ask for parts of names too, which is what was proved, and finds no less.
 */
async function findPresent(search: DependencySearch, scope: Scope): Promise<Present | undefined> {
  const candidates = [
    ...COMMON_PACKAGES.map((name) => ({ name, exactNameMatch: true })),
    ...COMMON_LETTERS.map((name) => ({ name, exactNameMatch: false })),
  ];
  for (const candidate of candidates) {
    if (await search.hasMatch({ packageFilters: [candidate] }, scope)) return candidate;
  }
  return undefined;
}
