import type { Client } from "@codesec/sdk";
import type { JobOptions } from "../progress.ts";
import { changesTags, checkTags, neededChange, type TagChange } from "./change.ts";
import { type Selection, selectProjects } from "./select.ts";

export interface TagRequest extends Selection {
  /** @example ["pci"] */
  add?: readonly string[] | undefined;
  /** @example ["incident-42"] */
  remove?: readonly string[] | undefined;
  /**
   * Turns on managed diff and full scans.
   * @default false
   */
  managedScans?: boolean | undefined;
}

export interface TagPlan {
  /** How many projects were selected, whether or not they need a change. */
  selected: number;
  changes: TagChange[];
  /** The names of projects that the server offered, and that were left out since their case differs. Absent if none. */
  otherCase?: string[];
}

/** Works out what each selected project needs, and changes nothing. `applyTags` carries the plan out. */
export async function planTags(
  client: Client,
  request: TagRequest,
  options: JobOptions = {},
): Promise<TagPlan> {
  const [add, remove] = [[...new Set(request.add)], [...new Set(request.remove)]];
  checkTags({ add, remove });
  const both = add.find((tag) => remove.includes(tag));
  if (both !== undefined) throw new Error(`The tag ${both} can't be both added and removed.`);

  const { projects, otherCase } = await selectProjects(client, request, options);
  const wanted = { add, remove, managedScans: request.managedScans === true };
  const changes = projects.map((project) => neededChange(project, wanted));
  return {
    selected: projects.length,
    changes: changes.filter((each) => changesTags(each) || each.managedScans),
    ...(otherCase.length > 0 && { otherCase: otherCase.map(({ name }) => name) }),
  };
}
