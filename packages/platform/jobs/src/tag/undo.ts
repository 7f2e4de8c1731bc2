import type { Client } from "@codesec/sdk";
import { groupBy } from "../maps.ts";
import type { JobOptions } from "../progress.ts";
import { type ApplyOptions, applyTags } from "./apply.ts";
import { changesTags, neededChange, type TagChange, type TagOutcome } from "./change.ts";
import { type JournalEntry, readJournal, withJournal } from "./journal.ts";
import type { TagPlan } from "./plan.ts";
import { readProjects } from "./read-projects.ts";

export interface UndoPlan extends TagPlan {
  /** The projects for which managed scans were asked. What they had before is unknown, so that is not undone. */
  scansLeftOn: { id: string; name: string }[];
}

type Sent = Extract<JournalEntry, { event: "sending" }> & { isDone?: boolean };

/** Works out what `undoTags` would do, and changes nothing. */
export async function planUndo(client: Client, journal: string, options: JobOptions = {}): Promise<UndoPlan> {
  const entries = await readJournal(client, journal);
  const reversals = reversalsOf(entries);
  const projects = await readProjects(client, reversals, options);
  const changes = reversals.map((reversal) => {
    const project = projects.get(reversal.id);
    return project ? neededChange(project, reversal) : reversal;
  });
  const scans = new Map(
    entries.filter((entry) => entry.event === "managedScans").map(({ id, name }) => [id, { id, name }]),
  );
  return {
    selected: reversals.length,
    changes: changes.filter(changesTags),
    scansLeftOn: [...scans.values()],
  };
}

/** Reverses the tag changes in a journal, and leaves every other tag as it stands. It is safe to repeat. */
export async function undoTags(
  client: Client,
  journal: string,
  options: Omit<ApplyOptions, "journal"> = {},
): Promise<TagOutcome[]> {
  // Opening would begin a journal under a misspelt name, and find nothing to undo.
  await readJournal(client, journal);
  return withJournal(client, journal, async ({ entries, record }) => {
    const undone: TagOutcome[] = [];
    const onOutcome = (outcome: TagOutcome): void => {
      if (outcome.status === "done" || outcome.status === "unchanged") undone.push(outcome);
      options.onOutcome?.(outcome);
    };
    // Marked as undone, a project is left alone by a second undo, even if someone has given it the tag again.
    return applyTags(client, reversalsOf(entries), { ...options, onOutcome, journal: undefined }).finally(
      () => record(undone.map(({ id }) => ({ event: "undone", id }))),
    );
  });
}

function reversalsOf(entries: JournalEntry[]): TagChange[] {
  const byProject = groupBy(entries, ({ id }) => id);
  const reversals = Array.from(byProject, ([id, own]) => reversalOf(id, own)).filter(changesTags);
  // Edits that run side by side reach the journal in any order, and a plan should not depend on it.
  return reversals.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

/** A change with no answer may or may not have been made, so it counts as made. */
function reversalOf(id: string, entries: JournalEntry[]): TagChange {
  const sent: Sent[] = [];
  for (const entry of entries) {
    const last = sent.at(-1);
    if (entry.event === "sending") sent.push({ ...entry });
    else if (entry.event === "refused") sent.pop();
    else if (entry.event === "undone") sent.length = 0;
    else if (entry.event === "done" && last) last.isDone = true;
  }
  const hadBefore = new Map<string, boolean>();
  for (const { add, remove, isDone } of sent) {
    for (const tag of [...add, ...remove]) {
      if (!hadBefore.has(tag)) hadBefore.set(tag, remove.includes(tag));
      // A later run has put the tag back as it was.
      else if (isDone && hadBefore.get(tag) === add.includes(tag)) hadBefore.delete(tag);
    }
  }
  const tags = [...hadBefore.keys()];
  return {
    id,
    name: sent.at(-1)?.name ?? "",
    add: tags.filter((tag) => hadBefore.get(tag)),
    remove: tags.filter((tag) => !hadBefore.get(tag)),
    managedScans: false,
  };
}
