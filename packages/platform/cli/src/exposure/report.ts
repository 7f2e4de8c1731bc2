import { count, type Row } from "@codesec/command";
import { describeSkipped, type ExposedRepository, type Exposure, type PackageExposure } from "@codesec/jobs";
import { markdownLines, markdownText } from "../markdown.ts";

const MAX_NAME_WIDTH = 40;
const HEADER = ["package", "version", "repository", "id", "url", "tags", "archived", "lockfile"];

/** Hits first, then the verdict. Packages that did not match are a count, unless `verbose`. */
export function tableReport(exposure: Exposure, { verbose }: { verbose: boolean }): string[] {
  const hits = exposure.packages.filter(isHit);
  const misses = verbose ? missLines(exposure) : [];
  return [
    ...hits.flatMap((each) => [each.package, ...repositoryLines(each.repositories), ""]),
    ...(misses.length > 0 ? [...misses, ""] : []),
    ...summaryLines(exposure, { verbose }),
  ];
}

/** A page to paste into a ticket, so it carries its own caveats. */
export function markdownReport(exposure: Exposure, { verbose }: { verbose: boolean }): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", `## ${title}`, "", ...bullets(lines)] : [];
  const rows = hitRows(exposure, (tags) => tags.join(", "));
  return [
    ...bullets(summaryLines(exposure, { verbose })),
    ...(exposure.exposed ? ["", "## Matches", "", ...markdownLines(rows)] : []),
    ...section("Not checked", caveatLines(exposure)),
    ...section("No match", verbose ? missLines(exposure) : []),
  ];
}

function bullets(lines: string[]): string[] {
  return lines.map((line) => `- ${markdownText(line)}`);
}

/** A header, and a row for each lockfile of each hit. */
export function hitRows({ packages }: Exposure, tagsCell: (tags: string[]) => string): Row[] {
  const rows = packages.flatMap(({ name: asked, version, repositories }) =>
    repositories.flatMap(({ matchedAs = asked, name, id, url, tags, archived, lockfiles }) =>
      (lockfiles.length > 0 ? lockfiles : [""]).map((lockfile) => [
        matchedAs,
        version,
        name,
        id,
        url ?? "",
        tagsCell(tags),
        archived,
        lockfile,
      ]),
    ),
  );
  return [HEADER, ...rows];
}

/** All that the answer leaves open. */
export function caveatLines({ skipped, doubts, notes }: Exposure): string[] {
  return [...skipped.map(describeSkipped), ...doubts, ...notes];
}

export function summaryLines(exposure: Exposure, { verbose }: { verbose: boolean }): string[] {
  const { packages, uncheckedProjects, skipped } = exposure;
  const unused = packages.filter(({ inUse }) => !inUse).length;
  const otherVersions = packages.filter((each) => each.inUse && !isHit(each)).length;
  const lines = [
    verdictLine(exposure),
    `Unchecked: ${count(uncheckedProjects, "project")} with no dependency data.`,
  ];
  if (skipped.length > 0) lines.push(`Skipped: ${count(skipped.length, "row")} that could not be checked.`);
  if (otherVersions > 0) lines.push(`In use at other versions only: ${count(otherVersions, "package")}.`);
  if (unused > 0) {
    lines.push(
      `Not in use: ${count(unused, "name")}. Check spelling and case, and that a Maven name has its group.`,
    );
  }
  if (!verbose && unused + otherVersions > 0 && packages.length > 1)
    lines.push("Add --verbose to list the packages that did not match.");
  return lines;
}

function verdictLine({ verdict, exposed, packages, totalProjects, uncheckedProjects }: Exposure): string {
  const ids = new Set(packages.flatMap(({ repositories }) => repositories.map(({ id }) => id)));
  const matched = exposed ? count(ids.size, "repository", "repositories") : "no match";
  const finding = `${matched} in the ${count(totalProjects - uncheckedProjects, "project")} checked`;
  if (verdict === "unsure") return `Not established: ${finding}, but that may not be the true answer.`;
  return `${verdict === "exposed" ? "Exposed" : "Clean"}: ${finding}.`;
}

function isHit({ repositories }: PackageExposure): boolean {
  return repositories.length > 0;
}

function missLines({ packages }: Exposure): string[] {
  const misses = packages.filter((each) => !isHit(each));
  return [
    ...misses.filter(({ inUse }) => inUse).map((each) => `${each.package}: other versions are in use`),
    ...misses.filter(({ inUse }) => !inUse).map((each) => `${each.package}: not in use`),
  ];
}

function repositoryLines(repositories: ExposedRepository[]): string[] {
  const longest = repositories.reduce((most, { name }) => Math.max(most, name.length), 0);
  return repositories.map(({ name, lockfiles, archived, matchedAs }) => {
    const remarks = [archived && "archived", matchedAs && `as ${matchedAs}`].filter(Boolean).join(", ");
    const where = lockfiles.join(", ") || "(matched, but no lockfile was listed)";
    return `  ${name.padEnd(Math.min(longest, MAX_NAME_WIDTH))}  ${where}${remarks && `  (${remarks})`}`;
  });
}
