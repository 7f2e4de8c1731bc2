import type { Client } from "@codesec/sdk";
import { batches } from "../batches.ts";
import { withSlug } from "../deployment.ts";
import type { JobOptions } from "../progress.ts";
import { sideBySide } from "../side-by-side.ts";
import { changesTags, checkTags, neededChange, type TagChange, type TagOutcome } from "./change.ts";
import { editTags } from "./edit-tags.ts";
import { type JournalEntry, withJournal } from "./journal.ts";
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

/** One run's client, and where it reports. */
interface Run {
  client: Client;
  signal: AbortSignal | undefined;
  record(entries: JournalEntry[]): Promise<void>;
  report(change: TagChange, status: TagOutcome["status"], problem?: string): void;
}

/** Makes a plan's changes, keeping each project's other tags. A project that fails is an outcome, and a call that fails rejects. */
export async function applyTags(
  client: Client,
  changes: readonly TagChange[],
  options: ApplyOptions = {},
): Promise<TagOutcome[]> {
  if (options.journal === undefined)
    return applyChanges(client, changes, { ...options, record: async () => {} });
  return withJournal(client, options.journal, ({ record }) =>
    applyChanges(client, changes, { ...options, record }),
  );
}

export async function applyChanges(
  client: Client,
  changes: readonly TagChange[],
  options: ApplyOptions & Pick<Run, "record">,
): Promise<TagOutcome[]> {
  const { batchSize = DEFAULT_BATCH_SIZE, signal, record, progress, onOutcome } = options;
  if (!Number.isInteger(batchSize) || batchSize < 1)
    throw new Error("batchSize must be a whole number, 1 or more.");
  for (const change of changes) checkTags(change);
  const outcomes: TagOutcome[] = [];
  const runOf = (step: TagOutcome["step"], doing: string, total: number): Run => {
    let done = 0;
    const report: Run["report"] = ({ id, name }, status, problem) => {
      const outcome = { id, name, step, status, ...(problem && { problem }) };
      outcomes.push(outcome);
      onOutcome?.(outcome);
      progress?.({ doing, done: ++done, total });
    };
    return { client, signal, record, report };
  };

  // Two passes, so that a project that cannot be scanned still gets its tags.
  const tagged = changes.filter(changesTags);
  const tagging = runOf("tags", "Tags", tagged.length);
  if (tagged.length > 0) tagging.client = await withSlug(client, options);
  for (const batch of batches(tagged, batchSize)) {
    await sideBySide(await refresh(tagging, batch), CONCURRENCY, async (change) => {
      const { status, problem } = await editTags(tagging.client, change, tagging);
      tagging.report(change, status, problem);
    });
  }

  const scanned = changes.filter(({ managedScans }) => managedScans);
  const scanning = runOf("managedScans", "Managed scans", scanned.length);
  for (const batch of batches(scanned, batchSize)) {
    await record(batch.map(({ id, name }) => ({ event: "managedScans", id, name })));
    const { refused, passedOver } = await turnOnScans(
      client,
      batch.map(({ id }) => id),
      signal,
    );
    for (const change of batch) {
      const problem = passedOver.includes(change.id)
        ? "The server did not confirm it"
        : refused.get(change.id);
      scanning.report(change, problem ? "failed" : "done", problem);
    }
  }
  return outcomes;
}

/**
 * Tags are changed by a project's name, which may have passed to another project since the plan or the journal was made.
 * And a tag that someone else has added meanwhile must stay out of the journal, or an undo would remove it.
 */
async function refresh(run: Run, batch: TagChange[]): Promise<TagChange[]> {
  const projects = await readProjects(run.client, batch, { signal: run.signal });
  const needed: TagChange[] = [];
  for (const planned of batch) {
    const project = projects.get(planned.id);
    const change = project && neededChange(project, planned);
    if (!change) run.report(planned, "failed", "It was deleted");
    else if (changesTags(change)) needed.push(change);
    else run.report(change, "unchanged");
  }
  return needed;
}
