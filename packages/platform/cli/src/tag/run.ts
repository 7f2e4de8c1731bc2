import { resolve } from "node:path";
import { type Context, count, EXIT } from "@codesec/command";
import {
  type ApplyOptions,
  applyTags,
  planTags,
  planUndo,
  type TagOutcome,
  type TagPlan,
  type UndoPlan,
  undoTags,
} from "@codesec/jobs";
import type { Job } from "../connect.ts";
import { beginReport } from "../report.ts";
import type { TagFlags } from "./command.ts";
import { COLUMNS, changeLine, changeRows, outcomeLines, summaryLine } from "./report.ts";
import { checkFlags, requestOf } from "./request.ts";

/** A plan, and the way to carry it out. */
interface Work {
  plan: TagPlan & Partial<UndoPlan>;
  apply(options: ApplyOptions): Promise<unknown>;
}

export async function runTag(this: Context, flags: TagFlags): Promise<void> {
  checkFlags(flags);
  const dryRun = flags["dry-run"] === true || !(flags.apply || flags.yes);
  const job = await beginReport(this, flags, COLUMNS);
  const { plan, apply } = await (flags.undo === undefined
    ? tagging(this, job, flags)
    : undoing(job, resolve(this.cwd, flags.undo)));

  const outcomes: TagOutcome[] = [];
  let finished = false;
  try {
    if (!dryRun) {
      if (job.form === "table") this.stdout.print([summaryLine(plan)]);
      const onOutcome = (each: TagOutcome): void => void outcomes.push(each);
      await job.run((options) => apply({ ...options, batchSize: flags["batch-size"], onOutcome }));
    }
    finished = true;
  } finally {
    // Also when a call has ended the job early: the user must learn how far it got.
    const advice = flags.apply || flags.yes ? "" : " Give --apply to make the changes.";
    const remarks = dryRun
      ? [summaryLine(plan), `This was a dry run.${advice}`]
      : outcomeLines(plan.changes, outcomes);
    await job.print({
      json: { dryRun, finished, ...plan, outcomes },
      table: () => [...(dryRun ? plan.changes.map(changeLine) : []), ...remarks],
      rows: () => changeRows(plan.changes, dryRun ? undefined : outcomes),
      remarks,
    });
  }

  const scansLeftOn = plan.scansLeftOn?.length ?? 0;
  if (scansLeftOn > 0) {
    this.stderr.print([
      `Managed scans are not undone for ${count(scansLeftOn, "project")}: the API does not say what they had before.`,
    ]);
  }
  const unconfirmed = outcomes.filter(({ status }) => status === "unconfirmed").length;
  if (unconfirmed > 0)
    throw new Error(`Cannot establish that the tags were changed on ${count(unconfirmed, "project")}.`);
  if (outcomes.some(({ status }) => status === "failed") || (!dryRun && scansLeftOn > 0))
    this.exitCode = EXIT.found;
}

async function tagging(context: Context, { client, source, run }: Job, flags: TagFlags): Promise<Work> {
  const request = await requestOf(context, flags, source);
  const plan = await run((options) => planTags(client, request, options));
  if (plan.otherCase) {
    const amount = count(plan.otherCase.length, "project");
    context.stderr.print([
      `Left out: ${amount} with the name in another case, such as ${plan.otherCase[0]}.`,
    ]);
  }
  // A report with no hit selects nothing, and that is no mistake.
  if (plan.selected === 0 && (flags.name || flags.all))
    throw new Error("No project matches. Names are case-sensitive.");
  // Nor is a tag that the last run took off every project, so that is only said.
  if (plan.selected === 0 && flags.tag)
    context.stderr.print([`No project has the tag ${flags.tag.join(" or ")}.`]);
  const journal = flags.journal && resolve(context.cwd, flags.journal);
  return { plan, apply: (options) => applyTags(client, plan.changes, { ...options, journal }) };
}

async function undoing({ client, run }: Job, journal: string): Promise<Work> {
  const plan = await run((options) => planUndo(client, journal, options));
  return { plan, apply: (options) => undoTags(client, journal, options) };
}
