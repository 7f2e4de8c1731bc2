import type { Client } from "@codesec/sdk";
import {
  byName,
  type KnownProject,
  type SearchOptions,
  selectionOf,
  surveyEstate,
  unknownProject,
} from "../coverage/estate.ts";
import { type Coverage, coverageOf, periodOf } from "../coverage/find-unchecked.ts";
import type { PackageList } from "../lists/package-list.ts";
import { labelOf, type Target } from "../lists/target.ts";
import { groupBy } from "../maps.ts";
import { cancelOnFailure } from "../side-by-side.ts";
import { describeRanges } from "../versions/range.ts";
import { findFixed, markNew, readBaseline } from "./baseline.ts";
import { type ExposedRepository, type Exposure, type PackageExposure, REPORT_VERSION } from "./exposure.ts";
import { type Match, Matcher } from "./matcher.ts";
import { piecesOf } from "./names.ts";
import { readRows } from "./read-rows.ts";
import { gather, uncheckedRows } from "./wanted.ts";

export interface ExposureOptions extends SearchOptions {
  /**
   * Makes the verdict `unsure` when nothing matched but some projects are stale or have no dependency data.
   * @default false
   */
  strict?: boolean | undefined;
  /**
   * An earlier report on this deployment. Each hit is then marked as `new` or not, and `fixed` lists those that are gone.
   * @example JSON.parse(await readFile("monday.json", "utf8"))
   */
  baseline?: object | undefined;
}

/**
 * Finds the repositories and lockfiles that hold any of `packages`: text as on the command line, or lists from
 * `readPackageList`. Act on the result's `verdict`. It rejects if a call fails, or if nothing could be checked.
 */
export async function findExposure(
  client: Client,
  packages: readonly (string | PackageList)[],
  options: ExposureOptions = {},
): Promise<Exposure> {
  const period = periodOf(options);
  const list = gather(packages);
  const baseline = options.baseline === undefined ? undefined : readBaseline(client, options.baseline);
  const listed = list.rows.flatMap((row) => row.targets);
  const targets = [...listed, ...(baseline ?? []).map(({ target }) => target)];
  const { matcher, projects, doubts } = await cancelOnFailure(options.signal, (signal) =>
    search(client, targets, { ...options, signal }),
  );

  const coverage = coverageOf([...projects.values()], period);
  if (coverage.unchecked.length === projects.size && doubts.length === 0) {
    throw new Error(
      `Nothing could be checked: no project has dependency data (${projects.size} listed). Dependency search must be switched on for the deployment, and only full scans feed it.`,
    );
  }
  const found = Array.from(groupBy(listed, labelOf), ([label, each]) =>
    packageExposure(label, each, { matcher, projects }),
  );
  const hits = found.flatMap(({ repositories }) => repositories);
  const exposed = hits.length > 0;
  const skipped = uncheckedRows(list, (target) => matcher.isInUse(target));
  const gaps = options.strict ? gapsIn(coverage) : [];
  const isPartial = skipped.length + gaps.length > 0 || found.some(({ possible }) => possible.length > 0);
  const isUnsure = doubts.length > 0 || (!exposed && isPartial);
  const settled = exposed ? "exposed" : "clean";
  const exposure: Exposure = {
    host: new URL(client.baseUrl).host,
    deploymentId: String(client.deploymentId),
    version: REPORT_VERSION,
    checkedAt: period.checkedAt,
    verdict: isUnsure ? "unsure" : settled,
    exposed,
    ...(options.tags?.length && { tags: [...options.tags] }),
    totalProjects: coverage.totalProjects,
    uncheckedProjects: coverage.unchecked.length,
    staleProjects: coverage.stale.length,
    maxAge: period.maxAge,
    packages: found,
    skipped,
    doubts: exposed ? doubts : [...doubts, ...gaps],
    notes: [...list.notes, ...(exposed ? gaps : [])],
  };
  if (!baseline) return exposure;

  markNew(found, baseline);
  // Where rows may be missing, no hit is shown to be gone.
  const checked = new Map([...projects].filter(([, { scope }]) => scope && doubts.length === 0));
  const hasSkippedRows = skipped.length > 0;
  const { fixed, notes } = findFixed(baseline, { packages: found, matcher, checked, hasSkippedRows });
  exposure.notes.push(...notes);
  const hasNew = hits.some((hit) => hit.new);
  const change = hasNew ? "new" : "nothing new";
  return { ...exposure, sinceBaseline: isUnsure || (!hasNew && isPartial) ? "unsure" : change, fixed };
}

interface Searched {
  matcher: Matcher;
  /** Those that the search covers, by id. */
  projects: Map<string, KnownProject>;
}

async function search(
  client: Client,
  targets: Target[],
  options: SearchOptions,
): Promise<Searched & { doubts: string[] }> {
  const estate = await surveyEstate(client, options);
  const isSelected = selectionOf(estate, options.tags);
  const projects = new Map([...estate].filter(([, project]) => isSelected(project)));
  const matcher = new Matcher(targets);
  const doubts = await readRows(client, {
    ...options,
    projects: [...projects.values()],
    pieces: targets.flatMap(piecesOf),
    visit(id, name, row, scope) {
      let project = projects.get(id);
      if (!project) {
        if (estate.has(id)) return;
        project = unknownProject(id);
        projects.set(id, project);
      }
      project.scope ??= scope;
      matcher.add(id, name, row);
    },
  });
  return { matcher, projects, doubts };
}

function gapsIn({ totalProjects, unchecked, stale, maxAge }: Coverage): string[] {
  const among = (some: unknown[]): string =>
    `${some.length} of ${totalProjects} projects. Coverage lists them.`;
  return [
    ...(unchecked.length > 0 ? [`No dependency data for ${among(unchecked)}`] : []),
    ...(stale.length > 0 ? [`No scan in ${maxAge} days for ${among(stale)}`] : []),
  ];
}

function packageExposure(
  label: string,
  targets: [Target, ...Target[]],
  { matcher, projects }: Searched,
): PackageExposure {
  const [{ name, versions }] = targets;
  const matches = targets.flatMap((target) => matcher.matchesOf(target));
  const repositoriesOf = (some: Match[]): { repository: ExposedRepository; doubt: string | undefined }[] =>
    [...groupBy(some, ({ repositoryId }) => repositoryId)]
      .map(([id, own]) => ({
        repository: exposedRepository(projects.get(id) ?? unknownProject(id), own, name),
        doubt: own[0].doubt,
      }))
      .sort((a, b) => byName(a.repository, b.repository));
  return {
    package: label,
    name,
    version: describeRanges(versions),
    advisories: [...new Set(targets.flatMap(({ advisory }) => advisory ?? []))],
    inUse: targets.some((target) => matcher.isInUse(target)),
    repositories: repositoriesOf(matches.filter(({ doubt }) => !doubt)).map(({ repository }) => repository),
    possible: repositoriesOf(matches.filter(({ doubt }) => doubt)).map(({ repository, doubt = "" }) => ({
      ...repository,
      reason: doubt,
    })),
  };
}

function exposedRepository(project: KnownProject, matches: Match[], asked: string): ExposedRepository {
  const { id, name, url, tags = [], lastScanAt } = project;
  // Rows of the list that share a label find the same dependency.
  const distinct = new Map(matches.map(({ dependency }) => [JSON.stringify(dependency), dependency]));
  const dependencies = [...distinct.values()].sort(
    (a, b) => (a.lockfile ?? "").localeCompare(b.lockfile ?? "", "en") || (a.line ?? 0) - (b.line ?? 0),
  );
  const spellings = dependencies.map((each) => each.name);
  return {
    id,
    name,
    lockfiles: [...new Set(dependencies.flatMap(({ lockfile }) => lockfile ?? []))].sort(),
    url,
    tags,
    archived: project.archived || project.scope === "archived",
    ...(!spellings.includes(asked) && spellings[0] && { matchedAs: spellings[0] }),
    versions: [...new Set(dependencies.map(({ version }) => version).filter(Boolean))],
    lastScanAt,
    dependencies,
  };
}
