import type { Client } from "@codesec/sdk";
import { batches } from "../batches.ts";
import { withSlug } from "../deployment.ts";
import type { JobOptions } from "../progress.ts";
import { sideBySide } from "../side-by-side.ts";
import { changesTags, checkTags, neededChange, type TagChange, type TagOutcome } from "./change.ts";
import { type Editing, editTags, type Result } from "./edit-tags.ts";
import { withJournal } from "./journal.ts";
import { turnOnScans } from "./managed-scans.ts";
import { readProjects } from "./read-projects.ts";

const DEFAULT_BATCH_SIZE = 100;
const CONCURRENCY = 8;

export interface ApplyOptions extends JobOptions {
  /**
   * The most projects that are looked up together, or that get managed scans in one edit.
   * @default 100
   */
  batchSize?: number | undefined;
  /**
   * A file in which each change is recorded before it is sent, for `undoTags`. An existing journal is added to.
   * @example "tags.journal"
   */
  journal?: string | undefined;
  /**
   * Hears of each outcome at once, so that a caller knows how far a job got that then rejects.
   * @example ({ name, status }) => console.log(name, status)
   */
  onOutcome?: ((outcome: TagOutcome) => void) | undefined;
}

type Report = (change: TagChange, result: Result) => void;

/** Makes a plan's changes, keeping each project's other tags. A project that fails is an outcome, and a call that fails rejects. */
export async function applyTags(
  client: Client,
  changes: readonly TagChange[],
  options: ApplyOptions = {},
): Promise<TagOutcome[]> {
  const { journal } = options;
  if (journal === undefined) return applyChanges(client, changes, { ...options, record: async () => {} });
  return withJournal(client, journal, ({ record }) => applyChanges(client, changes, { ...options, record }));
}

async function applyChanges(
  client: Client,
  changes: readonly TagChange[],
  options: ApplyOptions & Editing,
): Promise<TagOutcome[]> {
  const { batchSize = DEFAULT_BATCH_SIZE, signal, record, progress, onOutcome } = options;
  if (!Number.isInteger(batchSize) || batchSize < 1)
    throw new Error("batchSize must be a whole number, 1 or more.");
  for (const change of changes) checkTags(change);
  const outcomes: TagOutcome[] = [];
  function reporter(step: TagOutcome["step"], doing: string, total: number): Report {
    let done = 0;
    return ({ id, name }, result) => {
      const outcome = { id, name, step, ...result };
      outcomes.push(outcome);
      onOutcome?.(outcome);
      progress?.({ doing, done: ++done, total });
    };
  }

  // Two passes, so that a project that cannot be scanned still gets its tags.
  const tagged = changes.filter(changesTags);
  const reportTags = reporter("tags", "Tags", tagged.length);
  const tagging = tagged.length > 0 ? await withSlug(client, options) : client;
  for (const batch of batches(tagged, batchSize)) {
    // Tags are changed by a project's name, which may have passed to another project since the plan or the journal was
    // made. And a tag that someone else has added meanwhile must stay out of the journal, or an undo would remove it.
    const projects = await readProjects(tagging, batch, { signal });
    const needed: TagChange[] = [];
    for (const planned of batch) {
      const project = projects.get(planned.id);
      const change = project && neededChange(project, planned);
      if (!change) reportTags(planned, { status: "failed", problem: "It was deleted" });
      else if (changesTags(change)) needed.push(change);
      else reportTags(change, { status: "unchanged" });
    }
    await sideBySide(needed, CONCURRENCY, async (change) =>
      reportTags(change, await editTags(tagging, change, options)),
    );
  }

  const scanned = changes.filter(({ managedScans }) => managedScans);
  const reportScans = reporter("managedScans", "Managed scans", scanned.length);
  for (const batch of batches(scanned, batchSize)) {
    await record(batch.map(({ id, name }) => ({ event: "managedScans", id, name })));
    const ids = batch.map(({ id }) => id);
    const problems = await turnOnScans(client, ids, signal);
    for (const change of batch) {
      const problem = problems.get(change.id);
      reportScans(change, problem ? { status: "failed", problem } : { status: "done" });
    }
  }
  return outcomes;
}
