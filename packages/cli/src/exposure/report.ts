import type { Exposure, PackageExposure } from "@codesec/jobs";
import { count } from "../formats/text.ts";

const MAX_NAME_WIDTH = 40;

export function reportLines({ exposed, packages, totalProjects, uncheckedProjects }: Exposure): string[] {
  const ids = new Set(packages.flatMap(({ repositories }) => repositories.map(({ id }) => id)));
  const checked = count(totalProjects - uncheckedProjects, "project");
  const unknown = packages.filter(({ inUse }) => !inUse).length;
  return [
    ...packages.flatMap((each) => [each.package, ...packageLines(each).map((line) => `  ${line}`), ""]),
    exposed
      ? `Exposed: ${count(ids.size, "repository", "repositories")} in the ${checked} checked.`
      : `Clean: no match in the ${checked} checked.`,
    `Unchecked: ${count(uncheckedProjects, "project")} with no dependency data.`,
    ...(unknown > 0
      ? [
          `Not in use: ${count(unknown, "name")}. Check spelling and case, and that a Maven name has its group.`,
        ]
      : []),
  ];
}

function packageLines({ repositories, inUse }: PackageExposure): string[] {
  if (!inUse) return ["No repository has any version under this exact name."];
  if (repositories.length === 0) return ["No match, though other versions are in use."];
  const longest = repositories.reduce((most, { name }) => Math.max(most, name.length), 0);
  return repositories.map(
    ({ name, lockfiles }) =>
      `${name.padEnd(Math.min(longest, MAX_NAME_WIDTH))}  ${lockfiles.join(", ") || "(matched, but no lockfile was listed)"}`,
  );
}
