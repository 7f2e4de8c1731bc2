import type { Project, ScannedProject } from "@codesec/sdk";

/** What is to be done to one project. */
export interface TagChange {
  id: string;
  /** Empty when the server gave none. */
  name: string;
  add: string[];
  remove: string[];
  /** All the tags that it would end with, as it stood when it was read. Left out when none changes. */
  tags?: string[];
  /** Whether to turn on managed scans. */
  managedScans: boolean;
}

/** What became of one step of a change. */
export interface TagOutcome {
  id: string;
  name: string;
  step: "tags" | "managedScans";
  /** With `unconfirmed`, the server said that it had made the change, but the project does not show it. */
  status: "done" | "unchanged" | "failed" | "unconfirmed";
  /** Why it is `failed` or `unconfirmed`. */
  problem?: string | undefined;
}

type Wanted = Pick<TagChange, "add" | "remove" | "managedScans">;

/** The part of `wanted` that the project, as it stands, still needs. */
export function neededChange(project: Project, { add, remove, managedScans }: Wanted): TagChange {
  const change = {
    id: String(project.id),
    name: project.name ?? "",
    add: add.filter((tag) => !tagsOf(project).includes(tag)),
    remove: remove.filter((tag) => tagsOf(project).includes(tag)),
    managedScans,
  };
  if (!changesTags(change)) return change;
  return { ...change, tags: [...tagsOf(project).filter((tag) => !remove.includes(tag)), ...change.add] };
}

/** A server may take a removal of one blank tag for a removal with none. */
export function checkTags({ add, remove }: Pick<TagChange, "add" | "remove">): void {
  if ([...add, ...remove].some((tag) => tag.trim() === "")) throw new Error("A tag must not be empty.");
}

export function changesTags({ add, remove }: Pick<TagChange, "add" | "remove">): boolean {
  return add.length + remove.length > 0;
}

export function tagsOf(project: Project | ScannedProject): string[] {
  if (Array.isArray(project.tags)) return project.tags;
  // An empty list may be left out. But if the field was renamed or reshaped, "none" would pass for a removal.
  const hasOtherList = Object.values(project).some((value) => Array.isArray(value) && value.length > 0);
  if (!project.tags && !hasOtherList) return [];
  throw new Error(`Cannot tell which tags ${project.name ?? project.id} has.`);
}
