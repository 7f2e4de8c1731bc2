import type { Client } from "@codesec/sdk";
import pMap from "p-map";
import { DependencySearch, type SearchOptions } from "../coverage/dependency-search.ts";
import { findWithData } from "../coverage/find-unchecked.ts";
import { type KnownProject, projectsById } from "../coverage/list-projects.ts";
import { byName, nameOrId } from "../coverage/reply-fields.ts";
import type { PackageList } from "../lists/package-list.ts";
import type { Target } from "../lists/target.ts";
import { describeVersions } from "../lists/versions.ts";
import type { Progress } from "../progress.ts";
import { findBareArtifacts } from "./artifacts.ts";
import { doubtsAbout, requireWorkingFilters } from "./controls.ts";
import type { ExposedRepository, Exposure } from "./exposure.ts";
import { findMatches, lockfilesOf, type Match } from "./matches.ts";
import { findNamesInUse, LARGEST_GROUP } from "./names-in-use.ts";
import { byLabel, gather, uncheckedRows } from "./wanted.ts";

export interface ExposureOptions extends SearchOptions {
  /** Makes the verdict `unsure` when nothing matched but some projects have no dependency data. */
  strict?: boolean | undefined;
  /** The most names to ask for in one call. 1 asks for each by itself. Default 1,000. */
  largestGroup?: number | undefined;
}

interface Located extends Match {
  lockfiles: string[];
}

const RARE_NAMES_NOTE =
  "Some names were not asked for with mixed separators, as in a-b_c, which PyPI allows. Put each one's ecosystem in front.";

/**
 * Finds the repositories and lockfiles that hold any of `packages`: text as on the command line, or lists from
 * `readPackageList`. Act on the result's `verdict`. It rejects if a call fails, or if nothing could be checked.
 */
export async function findExposure(
  client: Client,
  packages: readonly (string | PackageList)[],
  options: ExposureOptions = {},
): Promise<Exposure> {
  const { progress, strict, largestGroup = LARGEST_GROUP } = options;
  if (!Number.isInteger(largestGroup) || largestGroup < 1) {
    throw new TypeError(`largestGroup must be a whole number from 1, got ${largestGroup}.`);
  }
  const list = gather(packages);
  const wanted = byLabel(list);
  const projects = await projectsById(client, options);

  return DependencySearch.run(client, options, async (search) => {
    const withData = await findWithData(search, [...projects.keys()], progress);
    await requireWorkingFilters(search);
    const screening = { scopesWithData: new Set(withData.values()), largestGroup, progress };
    const { namesInUse, askedRareNames } = await findNamesInUse(
      search,
      [...wanted.values()].flat(),
      screening,
    );

    const isInUse = (target: Target): boolean => namesInUse(target).length > 0;
    const present = [...wanted].filter(([, targets]) => targets.some(isInUse));
    const { located, doubts } = await locate(search, new Map(present), { namesInUse, progress });
    const hitIds = new Set([...located.values()].flat().map(({ repository }) => repository.id));
    const exposed = hitIds.size > 0;
    if (!exposed && withData.size === 0) {
      throw new Error(`Nothing could be checked: no project has dependency data (${projects.size} listed).`);
    }

    const uncheckedProjects = [...projects.keys()].filter(
      (id) => !withData.has(id) && !hitIds.has(id),
    ).length;
    if (strict && !exposed && uncheckedProjects > 0) {
      doubts.push(
        `No dependency data for ${uncheckedProjects} of ${projects.size} projects. Coverage lists them.`,
      );
    }
    if (!exposed && !askedRareNames) doubts.push(RARE_NAMES_NOTE);
    const unused = list.rows.flatMap(({ targets }) => targets).filter((target) => !isInUse(target));
    const skipped = uncheckedRows(list, isInUse, await findBareArtifacts(search, unused, largestGroup));
    const isUnsure = doubts.length > 0 || (!exposed && skipped.length > 0);
    const settled = exposed ? "exposed" : "clean";
    return {
      verdict: isUnsure ? "unsure" : settled,
      exposed,
      totalProjects: new Set([...projects.keys(), ...hitIds]).size,
      uncheckedProjects,
      packages: Array.from(wanted, ([label, [{ name, versions }]]) => ({
        package: label,
        name,
        version: versions.map(describeVersions).join(" || "),
        inUse: located.has(label),
        repositories: byRepository(located.get(label) ?? [], name, projects),
      })),
      skipped,
      doubts,
      notes: exposed && !askedRareNames ? [RARE_NAMES_NOTE] : [],
    };
  });
}

/** The repositories and lockfiles of each package that is in use, by its label. */
async function locate(
  search: DependencySearch,
  present: Map<string, Target[]>,
  { namesInUse, progress }: { namesInUse: (target: Target) => string[]; progress: Progress | undefined },
): Promise<{ located: Map<string, Located[]>; doubts: string[] }> {
  const inParallel = <Item, Result>(
    doing: string,
    items: Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<Result[]> => {
    let done = 0;
    const show = (): void => progress?.({ doing, done: done++, total: items.length });
    show();
    return pMap(items, (item) => work(item).finally(show), { concurrency: search.concurrency });
  };

  const asked = [...present].flatMap(([label, targets]) => targets.map((target) => ({ label, target })));
  const found = await inParallel("Checking versions", asked, async ({ label, target }) => ({
    label,
    ...(await findMatches(search, target, namesInUse(target))),
  }));
  const matches = found.flatMap(({ label, matches }) => matches.map((match) => ({ ...match, label })));
  const doubts = [...found.flatMap((each) => each.doubts), ...(await doubtsAbout(search, matches))];

  const read = await inParallel("Reading lockfiles", matches, async (match) => ({
    ...match,
    lockfiles: await lockfilesOf(search, match),
  }));
  const located = new Map<string, Located[]>(Array.from(present.keys(), (label) => [label, []]));
  for (const each of read) located.get(each.label)?.push(each);
  return { located, doubts: [...new Set(doubts)] };
}

function byRepository(
  located: Located[],
  asked: string,
  projects: Map<string, KnownProject>,
): ExposedRepository[] {
  const repositories = new Map<string, ExposedRepository>();
  for (const { repository, name, lockfiles } of located) {
    const { id, scope } = repository;
    const project = projects.get(id);
    // The name that was asked for comes first, so a repository that has it gets no `matchedAs`.
    const known = repositories.get(id) ?? {
      id,
      name: nameOrId(repository.name ?? project?.name, id),
      lockfiles: [],
      url: project?.url ?? null,
      tags: project?.tags ?? [],
      archived: scope === "archived" || project?.listedAsArchived === true,
      ...(name !== asked && { matchedAs: name }),
    };
    repositories.set(id, { ...known, lockfiles: [...new Set([...known.lockfiles, ...lockfiles])].sort() });
  }
  return [...repositories.values()].sort(byName);
}
