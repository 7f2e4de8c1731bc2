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
import { type Connection, connect } from "../connect.ts";
import { withProgress } from "../progress.ts";
import { viewOf } from "../report-format.ts";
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
  const view = viewOf(this, flags, COLUMNS);
  const dryRun = flags["dry-run"] === true || !(flags.apply || flags.yes);
  const connection = await connect(this, flags);
  const print = (lines: string[]): void => this.stdout.print(view.as === "table" ? lines : []);
  print([connection.heading, ""]);
  const { plan, apply } = await (flags.undo === undefined
    ? tagging(this, connection, flags)
    : undoing(this, connection, flags.undo));

  const outcomes: TagOutcome[] = [];
  let finished = false;
  try {
    if (!dryRun) {
      print([summaryLine(plan)]);
      const options = {
        batchSize: flags["batch-size"],
        signal: this.signal,
        onOutcome: (each: TagOutcome) => outcomes.push(each),
      };
      await withProgress(this, (progress) => apply({ ...options, progress }));
    }
    finished = true;
  } finally {
    // Also when a call has ended the job early: the user must learn how far it got.
    const advice = flags.apply || flags.yes ? "" : " Give --apply to make the changes.";
    const summary = dryRun
      ? [summaryLine(plan), `This was a dry run.${advice}`]
      : outcomeLines(plan.changes, outcomes);
    if (view.as === "json")
      this.stdout.printJson({ ...connection.source, dryRun, finished, ...plan, outcomes });
    else if (view.as === "table") print([...(dryRun ? plan.changes.map(changeLine) : []), ...summary]);
    else {
      await view.printRows(changeRows(plan.changes, dryRun ? undefined : outcomes));
      this.stderr.print([connection.heading, ...summary]);
    }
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

async function tagging(context: Context, connection: Connection, flags: TagFlags): Promise<Work> {
  const { client } = connection;
  const request = await requestOf(context, flags, connection);
  const plan = await withProgress(context, (progress) =>
    planTags(client, request, { progress, signal: context.signal }),
  );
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

async function undoing(context: Context, { client }: Connection, file: string): Promise<Work> {
  const journal = resolve(context.cwd, file);
  const plan = await withProgress(context, (progress) =>
    planUndo(client, journal, { progress, signal: context.signal }),
  );
  return { plan, apply: (options) => undoTags(client, journal, options) };
}
