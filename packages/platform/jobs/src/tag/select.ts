import type { Client, Project } from "@codesec/sdk";
import type { JobOptions } from "../progress.ts";
import { projectPages } from "../project-pages.ts";
import { readProjects } from "./read-projects.ts";

/** A project is selected when any of these holds. Names are compared with regard to case. */
export interface Selection {
  /** Parts of names. */
  names?: readonly string[] | undefined;
  /** Whole names. Each must exist. */
  exactNames?: readonly string[] | undefined;
  /** Each must exist. */
  ids?: readonly (string | number)[] | undefined;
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
  selection: Selection,
  options: JobOptions,
): Promise<Selected> {
  const ids = [...new Set(selection.ids?.map(String))];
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
  // Calls end in any order, and a plan should not depend on it.
  const projects = new Map(ids.map((id) => [id, selected.get(id) as Project]));
  const named = await selectByName(client, selection, options);
  for (const project of named.projects) projects.set(String(project.id), project);
  return {
    projects: [...projects.values()],
    otherCase: named.otherCase.filter(({ id }) => !projects.has(String(id))),
  };
}

async function selectByName(
  client: Client,
  { names = [], exactNames = [], all }: Selection,
  { signal, progress }: JobOptions,
): Promise<Selected> {
  const asked = [...names, ...exactNames];
  if (asked.some((name) => name.trim() === ""))
    throw new Error("A name must not be empty: it would match every project.");
  if (!all && asked.length === 0) return { projects: [], otherCase: [] };

  // A server that ignores the filter, or case, must not widen the edit.
  const matches = ({ name }: Project): boolean =>
    all === true || exactNames.includes(name) || names.some((part) => name?.includes(part));
  const matchesInOtherCase = (project: Project): boolean =>
    !matches(project) && names.some((part) => project.name.toLowerCase().includes(part.toLowerCase()));
  const projects: Project[] = [];
  const otherCase: Project[] = [];
  for await (const page of projectPages(client, { names: all ? undefined : asked, signal })) {
    const nameless = all ? undefined : page.projects.find(({ name }) => !name);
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
