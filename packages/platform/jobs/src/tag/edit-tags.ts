import { ApiError, type Client, CodesecError } from "@codesec/sdk";
import { addProjectTags, removeProjectTags } from "@codesec/sdk/experimental";
import { type TagChange, type TagOutcome, tagsOf } from "./change.ts";
import type { JournalEntry } from "./journal.ts";

/** These speak of one project. Any other failure would meet the next project too. */
const PROJECT_REFUSALS = [400, 404, 409, 422];

export type Result = Pick<TagOutcome, "status" | "problem">;

export interface Editing {
  signal?: AbortSignal | undefined;
  record(entries: JournalEntry[]): Promise<void>;
}

/** Adds one project's new tags, and then removes its old ones. Neither call names a tag that stays. */
export async function editTags(client: Client, change: TagChange, editing: Editing): Promise<Result> {
  if (change.name === "")
    return { status: "failed", problem: "It has no name, and tags are changed by name" };
  for (const step of [
    { ...change, remove: [] },
    { ...change, add: [] },
  ]) {
    // A removal with no tags might remove them all.
    if (step.add.length + step.remove.length === 0) continue;
    const result = await send(client, step, editing);
    if (result.status !== "done") return result;
  }
  return { status: "done" };
}

async function send(
  client: Client,
  { id, name, add, remove }: TagChange,
  { signal, record }: Editing,
): Promise<Result> {
  await record([{ event: "sending", id, name, add, remove }]);
  const [operation, tags] = add.length > 0 ? [addProjectTags, add] : [removeProjectTags, remove];
  let project: Awaited<ReturnType<typeof operation>>["project"];
  try {
    ({ project } = await operation(client, { projectName: name, tags }, { signal }));
  } catch (error) {
    if (error instanceof CodesecError && !error.mayHaveApplied) await record([{ event: "refused", id }]);
    if (!(error instanceof ApiError && PROJECT_REFUSALS.includes(error.status))) throw error;
    return { status: "failed", problem: error.message };
  }
  if (String(project.id) !== id) {
    throw new Error(
      `The server took ${name} for project ${project.id}, not ${id}. Check its tags: ${tags.join(", ")}.`,
    );
  }

  const shown = tagsOf(project);
  const wrong = [
    ...add.filter((tag) => !shown.includes(tag)),
    ...remove.filter((tag) => shown.includes(tag)),
  ];
  if (wrong.length > 0) {
    const problem = `The server took the edit, but ${add.length > 0 ? "does not show" : "still shows"} ${wrong.join(", ")}`;
    return { status: "unconfirmed", problem };
  }
  await record([{ event: "done", id }]);
  return { status: "done" };
}
