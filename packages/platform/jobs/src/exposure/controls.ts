import { type DependencySearch, SCOPES } from "../coverage/dependency-search.ts";
import { absentName, HIGHEST_VERSION, packageFilter } from "./filters.ts";
import type { Match } from "./matches.ts";

// A server that ignores part of a filter gives false alarms. Each control asks something that must match nothing.

export async function requireWorkingFilters(search: DependencySearch): Promise<void> {
  const matched = await Promise.all(
    SCOPES.map((scope) => search.hasMatch(packageFilter(absentName()), scope)),
  );
  if (matched.some(Boolean)) {
    throw new Error(
      "Nothing could be checked: the server lists repositories for a package that does not exist.",
    );
  }
}

/** What is not established about these matches. */
export async function doubtsAbout(search: DependencySearch, matches: readonly Match[]): Promise<string[]> {
  const controls = [controlWholeNames, controlExactVersion, controlLockfiles];
  const doubts = await Promise.all(controls.map((control) => control(search, matches)));
  return doubts.filter((doubt) => doubt !== undefined);
}

async function controlWholeNames(
  search: DependencySearch,
  matches: readonly Match[],
): Promise<string | undefined> {
  const match = matches.find(({ name }) => name.length > 2) ?? matches.find(({ name }) => name.length > 1);
  if (!match) return undefined;
  const { name, repository } = match;
  // One shorter name may be a real package, as `jinja` is beside `jinja2`.
  for (const part of [name.slice(0, -1), name.slice(0, -2)].filter(Boolean)) {
    const filter = { ...packageFilter(part), repositoryId: [repository.id] };
    if (!(await search.hasMatch(filter, repository.scope))) return undefined;
  }
  return "The server matches parts of names, so a match may be another package with a longer name.";
}

async function controlExactVersion(
  search: DependencySearch,
  matches: readonly Match[],
): Promise<string | undefined> {
  const match = matches.find(
    ({ versions }) => versions.exactVersion && versions.exactVersion !== HIGHEST_VERSION,
  );
  if (!match) return undefined;
  const filter = packageFilter(match.name, { exactVersion: HIGHEST_VERSION });
  if (!(await search.hasMatch(filter, match.repository.scope))) return undefined;
  return "The server ignores an exact version, so a match may be another version.";
}

async function controlLockfiles(
  search: DependencySearch,
  [match]: readonly Match[],
): Promise<string | undefined> {
  if (!match || (await search.lockfiles(match.repository, packageFilter(absentName()))).length === 0) {
    return undefined;
  }
  return "The server lists lockfiles that do not match, so the package may be in only some of those named.";
}
