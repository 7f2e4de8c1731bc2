import type { Client } from "@codesec/sdk";
import { batches } from "../batches.ts";
import type { JobOptions } from "../progress.ts";
import { changesTags, groupByTags, neededChange, type TagChange, type TagOutcome } from "./change.ts";
import { type EditResult, editProjects } from "./edit.ts";
import { type JournalEntry, withJournal } from "./journal.ts";
import { readProjects } from "./read-projects.ts";

const DEFAULT_BATCH_SIZE = 100;
const SCANS_ON = { managedScans: { diffScan: true, fullScan: true } };
/** After this many edits, the tags that were read before the first are too old to send back. */
const EDITS_PER_READ = 20;

export interface ApplyOptions extends JobOptions {
  /** The most projects in one edit. The default is 100. */
  batchSize?: number | undefined;
  /** A file in which each change is recorded before it is sent, for `undoTags`. An existing journal is added to. */
  journal?: string | undefined;
  /** Hears of each outcome at once, so that a caller knows how far a job got that then rejects. */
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
  const tagged = groupByTags(changes.filter(changesTags)).flatMap((group) => group.changes);
  const tagging = runOf("tags", "Tags", tagged.length);
  for (let batch of batches(tagged, batchSize)) {
    while (batch.length > 0) batch = await changeTags(tagging, batch);
  }

  const scanned = changes.filter(({ managedScans }) => managedScans);
  const scanning = runOf("managedScans", "Managed scans", scanned.length);
  for (const batch of batches(scanned, batchSize)) {
    await record(batch.map(({ id, name }) => ({ event: "managedScans", id, name })));
    const result = await editProjects(client, { ids: batch.map(({ id }) => id), change: SCANS_ON, signal });
    for (const change of reportFailures(scanning, batch, result)) scanning.report(change, "done");
  }
  return outcomes;
}

/** Changes as much of a batch as one read is good for, and gives the rest. */
async function changeTags(run: Run, batch: TagChange[]): Promise<TagChange[]> {
  const groups = groupByTags(await refresh(run, batch));
  const removals: TagChange[] = [];
  const recordRefused = (ids: string[]): Promise<void> =>
    run.record(ids.map((id) => ({ event: "refused", id })));
  for (const { tags, changes } of groups.slice(0, EDITS_PER_READ)) {
    await run.record(
      changes.map(({ id, name, add, remove }) => ({ event: "sending", id, name, add, remove })),
    );
    const ids = changes.map(({ id }) => id);
    const result = await editProjects(run.client, {
      ids,
      change: { updateTags: true, tags },
      signal: run.signal,
      onTurnedAway: () => recordRefused(ids),
    });
    const confirmed = reportFailures(run, changes, result);
    await recordRefused([...result.refused.keys()]);
    await reportDone(
      run,
      confirmed.filter(({ remove }) => remove.length === 0),
    );
    removals.push(...confirmed.filter(({ remove }) => remove.length > 0));
  }
  await checkRemovals(run, removals);
  return groups.slice(EDITS_PER_READ).flatMap(({ changes }) => changes);
}

/** Someone may have tagged a project since the plan was made, and an edit from the plan would undo that. */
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

/** A server may add to a project's tags and remove none, or take an empty list for no list, and still say "updated". */
async function checkRemovals(run: Run, changes: TagChange[]): Promise<void> {
  const projects = await readProjects(run.client, changes, { signal: run.signal });
  const done: TagChange[] = [];
  for (const change of changes) {
    const project = projects.get(change.id);
    const kept = project ? neededChange(project, change).remove : [];
    if (kept.length === 0) done.push(change);
    else run.report(change, "unconfirmed", `The server took the edit, but still shows ${kept.join(", ")}`);
  }
  await reportDone(run, done);
}

/** Gives the changes that the server confirmed. */
function reportFailures(run: Run, changes: TagChange[], { refused, passedOver }: EditResult): TagChange[] {
  const confirmed: TagChange[] = [];
  for (const change of changes) {
    const problem = passedOver.includes(change.id) ? "The server did not confirm it" : refused.get(change.id);
    if (problem) run.report(change, "failed", problem);
    else confirmed.push(change);
  }
  return confirmed;
}

async function reportDone(run: Run, changes: TagChange[]): Promise<void> {
  for (const change of changes) run.report(change, "done");
  await run.record(changes.map(({ id }) => ({ event: "done", id })));
}
