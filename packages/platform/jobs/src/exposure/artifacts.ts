import pMap from "p-map";
import { type DependencySearch, SCOPES } from "../coverage/dependency-search.ts";
import type { Target } from "../lists/target.ts";
import { NameParts } from "./name-parts.ts";
import { versionSpellings } from "./spellings.ts";

/**
 * Those of the `unused` targets that may be a Maven artifact in use, written without its group, as `log4j-core` most
 * often is. The API can match only `:log4j-core` as a part, which a longer name holds too, so this is never a match.
 */
export async function findBareArtifacts(
  search: DependencySearch,
  unused: readonly Target[],
  largestGroup: number,
): Promise<Set<Target>> {
  const bare = unused.filter(({ name, ecosystem }) => !ecosystem && /^[\w.-]+$/.test(name));
  const partOf = ({ name }: Target): string => `:${name.toLowerCase()}`;
  const artifacts = new Set<Target>();

  for (const scope of SCOPES) {
    const parts = new NameParts(search, scope, largestGroup);
    if (bare.length === 0 || !(await parts.areMatched([":"]))) continue;
    const found = await parts.found(bare.map(partOf));
    const examine = async (target: Target): Promise<void> => {
      // Exact versions tell most namesakes apart. What a server makes of bounds is not known here.
      const filters = target.versions.every(({ exactVersion }) => exactVersion)
        ? target.versions.flatMap((versions) => versionSpellings(versions, { ...target, ecosystem: "maven" }))
        : [{}];
      const matches = await pMap(filters, (versions) =>
        search.hasMatch(
          { packageFilters: [{ name: partOf(target), exactNameMatch: false, ...versions }] },
          scope,
        ),
      );
      if (matches.includes(true)) artifacts.add(target);
    };
    await pMap(
      bare.filter((target) => found.has(partOf(target))),
      examine,
      { concurrency: search.concurrency },
    );
  }
  return artifacts;
}
