import { count } from "@codesec/command";
import { type Answer, clipped, fits, largestFitting, leading, weightOf } from "@codesec/command/agent";
import type { Exposure, PackageExposure } from "@codesec/jobs";
import { repositoryCount } from "./rows.ts";

/** The job's answer, led by a sentence that says what it establishes. */
export function exposureAnswer(exposure: Exposure, source: Answer): Answer {
  const whole = { summary: summaryOf(exposure), ...source, ...exposure };
  return fits(whole) ? whole : largestFitting((room) => ({ ...whole, ...abridged(exposure, room) }));
}

function hitsOf({ packages }: Exposure): PackageExposure[] {
  return packages.filter(({ repositories }) => repositories.length > 0);
}

function summaryOf(exposure: Exposure): string {
  const { verdict, totalProjects, uncheckedProjects, staleProjects, maxAge, packages, skipped, doubts } =
    exposure;
  const hits = hitsOf(exposure);
  const repositories = hits.flatMap((each) => each.repositories);
  const unused = packages.filter(({ inUse, possible }) => !inUse && possible.length === 0).length;
  const possible = packages.flatMap((each) => each.possible);
  return [
    hits.length > 0 &&
      `Exposed: ${count(hits.length, "package")} found, in ${repositoryCount(repositories)}.`,
    verdict === "unsure" && "Not established: do not report this as clean or complete.",
    verdict === "clean" &&
      `No match in the ${count(totalProjects - uncheckedProjects, "project")} with dependency data.`,
    uncheckedProjects > 0 &&
      `Not checked, for want of dependency data: ${count(uncheckedProjects, "project")}.`,
    staleProjects > 0 && `Not scanned in ${count(maxAge, "day")}: ${count(staleProjects, "project")}.`,
    possible.length > 0 &&
      `Possible hits, to check by hand: ${clipped([...new Set(possible.map(({ name }) => name))].join(", "), 400)}.`,
    skipped.length > 0 && `Not checked: ${count(skipped.length, "entry", "entries")} in skipped.`,
    doubts.length > 0 && "Read doubts.",
    unused > 0 && `No repository has any version of ${count(unused, "package")}: check the spelling.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Gives up the packages that did not match, then the repositories' details, and only then hits, which it counts. */
function abridged(exposure: Exposure, room: number): Answer {
  const hits = hitsOf(exposure);
  const doubts = leading(
    exposure.doubts.map((doubt) => clipped(doubt, 400)),
    room / 8,
  );
  const skipped = leading(exposure.skipped, room / 8);
  const left = room - weightOf([doubts, skipped]);
  const hasDetails = weightOf(hits) <= left;
  const packages = hasDetails ? hits : briefly(hits, left);

  const matches = (list: { repositories: unknown[] }[]): number =>
    list.flatMap((each) => each.repositories).length;
  const lacking = (what: string, shown: number, all: number): string | false =>
    shown < all && `${all - shown} of ${all} ${what}`;
  const omitted = [
    lacking("packages that matched", packages.length, hits.length),
    lacking("matches of a package in a repository", matches(packages), matches(hits)),
    !hasDetails && "each repository's versions, lockfiles, url, tags and archived",
    lacking("packages, which did not match", hits.length, exposure.packages.length),
    lacking("doubts", doubts.length, exposure.doubts.length),
    lacking("skipped entries", skipped.length, exposure.skipped.length),
  ].filter(Boolean);
  const note =
    "The answer is over 24 kB. Ask for fewer packages at once, or have the user run `codesec exposure` for all of it.";
  return {
    summary: `${summaryOf(exposure)} This lists only part of the answer: see omitted.`,
    packages,
    doubts,
    skipped,
    omitted,
    note,
  };
}

/** Every package with its count comes before any repository, and those with few repositories take only what they need. */
function briefly(hits: PackageExposure[], room: number): { repositories: unknown[] }[] {
  const entries = hits.map(({ package: label, repositories }) => ({
    heading: { package: label, repositoryCount: repositories.length },
    names: repositories.map(({ id, name }) => ({ id, name })),
  }));
  // One repository always stays, so that no package that matched has an empty list.
  const least = leading(
    entries.map(({ heading, names }) => ({ ...heading, repositories: names.slice(0, 1) })),
    room,
  );
  let left = room - weightOf(least);
  const byNeed = least
    .map((shown, index) => ({ shown, rest: entries[index]?.names.slice(1) ?? [] }))
    .sort((one, other) => one.rest.length - other.rest.length);
  for (const [index, { shown, rest }] of byNeed.entries()) {
    const added = leading(rest, left / (byNeed.length - index));
    shown.repositories.push(...added);
    if (added.length > 0) left -= weightOf(added);
  }
  return least;
}
