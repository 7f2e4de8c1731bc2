import { count } from "@codesec/command";
import type { Exposure, FixedRepository, FoundDependency, PackageExposure } from "@codesec/jobs";
import { markdownLines, markdownText } from "../markdown.ts";
import {
  caveatLines,
  type ExposureRow,
  HIT_COLUMNS,
  type Hit,
  hitRows,
  hitsOf,
  repositoryCount,
} from "./rows.ts";

const MAX_NAME_WIDTH = 40;

interface Layout {
  verbose: boolean;
  /** The start of the tags that name an owner, such as "team:". */
  byTag?: string | undefined;
}

/** Hits first, then the verdict. Packages that did not match are a count, unless `verbose`. */
export function tableReport(exposure: Exposure, layout: Layout): string[] {
  const blocks = byOwner(exposure, layout).flatMap(({ owner, hits, fixed }) => [
    owner === undefined ? [] : [`== ${owner} ==`],
    ...Array.from(byPackage(hits), ([each, own]) => [
      each.package + (each.advisories.length > 0 ? `  ${each.advisories.join(", ")}` : ""),
      ...repositoryLines(own),
    ]),
    fixed.length > 0 ? ["Fixed since the baseline", ...fixed.map((each) => `  ${fixedLine(each)}`)] : [],
  ]);
  blocks.push(layout.verbose ? missLines(exposure) : []);
  return [
    ...blocks.flatMap((lines) => (lines.length > 0 ? [...lines, ""] : [])),
    ...summaryLines(exposure, layout),
  ];
}

/** A page to paste into a ticket, so it carries its own caveats. */
export function markdownReport(exposure: Exposure, layout: Layout): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", title, "", ...lines] : [];
  const table = (hits: Hit[], more: (keyof ExposureRow)[]): string[] => {
    const header = [...HIT_COLUMNS, ...more];
    const rows = hitRows(hits, exposure.checkedAt).map((row) =>
      header.map((column) => [row[column]].flat().join(", ")),
    );
    return rows.length > 0 ? markdownLines([header, ...rows]) : [];
  };
  const findings = byOwner(exposure, layout).flatMap(({ owner, hits, fixed }) => {
    const level = owner === undefined ? "##" : "###";
    const matches = hits.filter(({ repository }) => !repository.reason);
    const possible = hits.filter(({ repository }) => repository.reason);
    return [
      ...(owner === undefined ? [] : ["", `## ${markdownText(owner)}`]),
      ...section(`${level} Matches`, table(matches, exposure.fixed ? ["new"] : [])),
      ...section(`${level} Possible hits`, table(possible, ["note"])),
      ...section(`${level} Fixed since the baseline`, bullets(fixed.map(fixedLine))),
    ];
  });
  return [
    ...bullets(summaryLines(exposure, layout)),
    ...findings,
    ...section("## Not checked", bullets(caveatLines(exposure))),
    ...section("## No match", bullets(layout.verbose ? missLines(exposure) : [])),
  ];
}

function byPackage(hits: Hit[]): Map<PackageExposure, Hit[]> {
  const groups = new Map(hits.map(({ asked }): [PackageExposure, Hit[]] => [asked, []]));
  for (const hit of hits) groups.get(hit.asked)?.push(hit);
  return groups;
}

function bullets(lines: string[]): string[] {
  return lines.map((line) => `- ${markdownText(line)}`);
}

/** A repository with several owners is under each, and those with none come last. */
function byOwner(
  exposure: Exposure,
  { byTag }: Layout,
): { owner?: string; hits: Hit[]; fixed: FixedRepository[] }[] {
  const [hits, fixed] = [hitsOf(exposure), exposure.fixed ?? []];
  if (byTag === undefined) return [{ hits, fixed }];
  const ownersOf = ({ tags }: { tags: string[] }): string[] => tags.filter((tag) => tag.startsWith(byTag));
  const group = (owner: string, isTheirs: (owners: string[]) => boolean) => ({
    owner,
    hits: hits.filter(({ repository }) => isTheirs(ownersOf(repository))),
    fixed: fixed.filter((repository) => isTheirs(ownersOf(repository))),
  });
  const owners = new Set([...hits.map(({ repository }) => repository), ...fixed].flatMap(ownersOf));
  return [
    ...[...owners].sort().map((owner) => group(owner, (each) => each.includes(owner))),
    group(`No tag that starts with ${byTag}`, (each) => each.length === 0),
  ].filter((each) => each.hits.length + each.fixed.length > 0);
}

export function summaryLines(exposure: Exposure, { verbose }: Layout): string[] {
  const { packages, uncheckedProjects, staleProjects, maxAge, skipped, tags, checkedAt } = exposure;
  const misses = packages.filter(isMiss);
  const unused = misses.filter(({ inUse }) => !inUse).length;
  const possible = packages.flatMap((each) => each.possible);
  return [
    verdictLine(exposure),
    baselineLine(exposure),
    possible.length > 0 && `Possible: ${repositoryCount(possible)} to check by hand.`,
    `Unchecked: ${count(uncheckedProjects, "project")} with no dependency data.`,
    staleProjects > 0 && `Stale: ${count(staleProjects, "project")} with no scan in ${count(maxAge, "day")}.`,
    skipped.length > 0 && `Skipped: ${count(skipped.length, "row")} that could not be checked.`,
    misses.length > unused && `In use at other versions only: ${count(misses.length - unused, "package")}.`,
    unused > 0 && `Not in use: ${count(unused, "name")}. A misspelt name is not in use either.`,
    !verbose &&
      misses.length > 0 &&
      packages.length > 1 &&
      "Add --verbose to list the packages that did not match.",
    `Checked at ${checkedAt.replace(/\.\d+Z$/, "Z")}${tags ? `, among the projects tagged ${tags.join(" or ")}` : ""}.`,
  ].filter((line) => typeof line === "string");
}

function verdictLine({ verdict, exposed, packages, totalProjects, uncheckedProjects }: Exposure): string {
  const matched = exposed
    ? repositoryCount(packages.flatMap(({ repositories }) => repositories))
    : "no match";
  const finding = `${matched} in the ${count(totalProjects - uncheckedProjects, "project")} checked`;
  if (verdict === "unsure") return `Not established: ${finding}, but that may not be the true answer.`;
  return `${verdict === "exposed" ? "Exposed" : "Clean"}: ${finding}.`;
}

function baselineLine({ packages, fixed, sinceBaseline }: Exposure): string | undefined {
  if (!fixed) return undefined;
  const added = packages.flatMap(({ repositories }) => repositories).filter((repository) => repository.new);
  const doubt = sinceBaseline === "unsure" ? " What could not be checked may be new too." : "";
  return `Since the baseline: ${added.length} new, ${fixed.length} fixed.${doubt}`;
}

function isMiss({ repositories, possible }: PackageExposure): boolean {
  return repositories.length + possible.length === 0;
}

function missLines({ packages }: Exposure): string[] {
  const misses = packages.filter(isMiss);
  return [
    ...misses.filter(({ inUse }) => inUse).map((each) => `${each.package}: other versions are in use`),
    ...misses.filter(({ inUse }) => !inUse).map((each) => `${each.package}: not in use`),
  ];
}

export function fixedLine({ name, package: label }: FixedRepository): string {
  return `${name}: ${label}`;
}

function repositoryLines(hits: Hit[]): string[] {
  const rows = hits.flatMap(({ asked, repository }) =>
    repository.dependencies.map((dependency) => {
      const remarks = [
        repository.new && "new",
        repository.reason && `possible hit: ${repository.reason}`,
        repository.archived && "archived",
        dependency.name !== asked.name && `as ${dependency.name}`,
      ].filter(Boolean);
      const where = placeOf(dependency) + (remarks.length > 0 ? `  (${remarks.join(", ")})` : "");
      return [repository.name, dependency.version || "(no version)", dependency.transitivity, where];
    }),
  );
  const widths = [0, 1, 2].map((at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return rows.map(
    (row) => `  ${row.map((cell, at) => cell.padEnd(Math.min(widths[at] ?? 0, MAX_NAME_WIDTH))).join("  ")}`,
  );
}

function placeOf({ lockfile, line }: FoundDependency): string {
  if (lockfile === null) return "(no lockfile was named)";
  return line === null ? lockfile : `${lockfile}:${line}`;
}
