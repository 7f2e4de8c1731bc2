import type { Client, Project } from "@codesec/sdk";
import type { JobOptions } from "../progress.ts";
import { projectPages } from "../project-pages.ts";
import { tagsOf } from "./change.ts";
import { readProjects } from "./read-projects.ts";

/** A project is selected when any of these holds. Names are compared with regard to case. */
export interface Selection {
  /**
   * Parts of names.
   * @example ["payments"]
   */
  names?: readonly string[] | undefined;
  /**
   * Whole names. Each must exist.
   * @example ["acme/web"]
   */
  exactNames?: readonly string[] | undefined;
  /**
   * Each must exist. One that comes with a name must have that name, since another deployment reuses the same ids.
   * @example [42, { id: 43, name: "acme/web" }]
   */
  ids?: readonly (string | number | { id: string | number; name?: string | undefined })[] | undefined;
  /**
   * Tags that projects have now. Each must be in use, unless it is being removed.
   * @example ["tier-1"]
   */
  tags?: readonly string[] | undefined;
  /** @default false */
  all?: boolean | undefined;
}

interface Selected {
  projects: Project[];
  /** Those that the server listed for one of `names`, but that hold it only in another case. */
  otherCase: Project[];
}

const MOST_SHOWN = 20;

export async function selectProjects(
  client: Client,
  selection: Selection & { remove?: readonly string[] | undefined },
  options: JobOptions,
): Promise<Selected> {
  const given = (selection.ids ?? []).map((each) =>
    typeof each === "object" ? each : { id: each, name: undefined },
  );
  const ids = [...new Set(given.map(({ id }) => String(id)))];
  const selected = await readProjects(
    client,
    ids.map((id) => ({ id })),
    options,
  );
  const absent = ids.filter((id) => !selected.has(id));
  if (absent.length > 0) {
    throw new Error(
      `No such project: ${listed(absent)}. Check the ids, and that the token has the Web API permission.`,
    );
  }
  const misnamed = given.flatMap(({ id, name }) => {
    const actual = selected.get(String(id))?.name;
    return name && actual && name !== actual ? `${id} is ${actual}, not ${name}` : [];
  });
  if (misnamed.length > 0) {
    throw new Error(
      `Project ${listed([...new Set(misnamed)])}. The list is of another deployment, or a project has been renamed.`,
    );
  }
  // Calls end in any order, and a plan should not depend on it.
  const projects = new Map(ids.map((id) => [id, selected.get(id) as Project]));
  const named = await selectByName(client, selection, options);
  // A tag that is being removed may be gone because the last run took it off.
  const unused = (selection.tags ?? []).filter(
    (tag) => !selection.remove?.includes(tag) && !named.projects.some((each) => tagsOf(each).includes(tag)),
  );
  if (unused.length > 0)
    throw new Error(`No project has the tag ${listed(unused)}. Tags are case-sensitive.`);
  for (const project of named.projects) projects.set(String(project.id), project);
  return {
    projects: [...projects.values()],
    otherCase: named.otherCase.filter(({ id }) => !projects.has(String(id))),
  };
}

async function selectByName(
  client: Client,
  { names = [], exactNames = [], tags = [], all }: Selection,
  { signal, progress }: JobOptions,
): Promise<Selected> {
  const asked = [...names, ...exactNames];
  if (asked.some((name) => name.trim() === ""))
    throw new Error("A name must not be empty: it would match every project.");
  if (!all && asked.length + tags.length === 0) return { projects: [], otherCase: [] };

  // A server that ignores the filter, or case, must not widen the edit.
  const matches = (project: Project): boolean =>
    all === true ||
    exactNames.includes(project.name) ||
    names.some((part) => project.name?.includes(part)) ||
    tags.some((tag) => tagsOf(project).includes(tag));
  const matchesInOtherCase = (project: Project): boolean =>
    !matches(project) && names.some((part) => project.name.toLowerCase().includes(part.toLowerCase()));
  const projects: Project[] = [];
  const otherCase: Project[] = [];
  for await (const page of projectPages(client, {
    names: all || tags.length > 0 ? undefined : asked,
    signal,
  })) {
    const nameless = all || asked.length === 0 ? undefined : page.projects.find(({ name }) => !name);
    if (nameless)
      throw new Error(`Project ${nameless.id} has no name, so it may or may not match. Select by id.`);
    projects.push(...page.projects.filter(matches));
    otherCase.push(...page.projects.filter(matchesInOtherCase));
    progress?.({ doing: "Finding projects", done: projects.length });
  }
  const absent = exactNames.filter((wanted) => !projects.some(({ name }) => name === wanted));
  if (absent.length > 0) throw new Error(`No project has the name ${listed(absent)}.`);
  return { projects, otherCase };
}

function listed(values: string[]): string {
  const more = values.length - MOST_SHOWN;
  return values.slice(0, MOST_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
