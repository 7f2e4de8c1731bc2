import { definitionOf, type Model, type Operation } from "@codesec/model";
import { type Client, operationFrom, PartialFailureError, walkFrom } from "@codesec/runtime";
import { inputProblems } from "../calls/check-input.ts";
import { clientsOf } from "../calls/client.ts";
import { type Answered, moreIn, namesPage, wholeList } from "../calls/partial-list.ts";
import { isPaginated, wantsEvents } from "../calls/schemas.ts";
import { type Fields, valueAt } from "../calls/values.ts";
import { type Context, messageOf } from "../context.ts";
import type { Flag } from "../reference/flags.ts";
import { needsConsent } from "../reference/help.ts";
import { batchesOf, mergedResponses } from "./batches.ts";
import type { OperationFlags } from "./command.ts";
import { requireConsent } from "./consent.ts";
import { readStart, wantsDownload } from "./download.ts";
import { dryRun } from "./dry-run.ts";
import { writeEvents } from "./events.ts";
import { type GivenFlags, inputOf } from "./input.ts";
import { UNCHANGED, withOutput } from "./output-file.ts";
import { writePages } from "./pages.ts";
import { advise, type ResultView, viewOf, writeBody, writeResponse, writeResult } from "./result.ts";
import { count } from "./text.ts";

interface Target {
  model: Model;
  operation: Operation;
  inputs: Flag[];
  given: GivenFlags;
}

/** One run of an operation's command, with all that is settled before anything is sent. */
interface Plan {
  model: Model;
  operation: Operation;
  flags: OperationFlags;
  view: ResultView;
  input: Fields;
  /** The input of each call. There are several, or none, only for a piped list of ids. */
  batches: Fields[];
  piped: Flag | undefined;
}

export async function runOperation(context: Context, target: Target, flags: OperationFlags): Promise<void> {
  const plan = await planOf(context, target, flags);
  const { operation, batches, input } = plan;
  const [first] = batches;
  if (!first) {
    advise(context, "The list is empty, so nothing was sent.");
    return withOutput(context, flags.output, (out) =>
      writeResult(out, operation.effect === "read" ? [] : undefined, plan.view),
    );
  }
  if (batches.length > 1) advise(context, `The list takes ${count(batches.length, "request")}.`);

  const { credentials: security } = operation;
  const start = (client: Client, signal: AbortSignal): Promise<unknown> => {
    const calls = callsOf(plan, { client, signal });
    if (isPaginated(operation)) return calls.pages(first).next();
    return wantsEvents(operation, flags) ? calls.events().next() : calls.send(first);
  };
  if (flags["dry-run"]) return context.stdout.printJson(await dryRun(context, { flags, security }, start));
  const client = await clientsOf(context, flags).forCall(operation, input);
  if (needsConsent(operation)) {
    await requireConsent(context, flags, () => dryRun(context, { flags, security, like: client }, start));
  }
  await withOutput(context, flags.output, (out) => perform(plan, { context, out, client }));
}

async function planOf(context: Context, target: Target, flags: OperationFlags): Promise<Plan> {
  const { model, operation } = target;
  const view = viewOf(context, target, flags);
  const { input, piped } = await inputOf(context, target, flags);
  const problems = inputProblems(model, operation, input);
  if (problems.length > 0)
    throw new Error(`${operation.name}: ${problems.slice(0, 10).join(" ")} --help lists its flags.`);
  const batches = piped ? batchesOf(operation, input, piped) : [input];
  return { model, operation, flags, view, input, batches, piped };
}

/** The ways to call the operation. */
function callsOf(
  { model, operation, flags, input }: Plan,
  { client, signal }: { client: Client; signal: AbortSignal },
) {
  const definition = definitionOf(model, operation);
  const call = operationFrom(definition);
  const guards = {
    ...(definition.bulk && {
      allowPartial: flags["allow-partial"],
      allowUnfiltered: flags["allow-unfiltered"],
    }),
    ...(definition.idLists && { allowEmptyIds: flags["allow-empty-ids"] }),
  };
  const { "max-items": most, "resume-from": resumeFrom } = flags;
  const prefetch = most === undefined && !namesPage(operation, input);
  const events = call.events?.bind(call);
  return {
    send: (batch: Fields) => call.withResponse(client, batch, { ...guards, signal }),
    download: () => call.stream.withResponse(client, input, { ...guards, signal }),
    wait: () => call.wait?.(client, input, { signal }),
    async *events() {
      if (events) yield* events(client, input, { signal });
    },
    pages: (batch: Fields, pagination = definition.pagination) =>
      walkFrom({ ...definition, pagination }, client, { input: batch, signal, resumeFrom, prefetch }),
  };
}

interface Setting {
  context: Context;
  /** The same, with its data going to any `--output`. */
  out: Context;
  client: Client;
}

async function perform(plan: Plan, { context, out, client }: Setting): Promise<unknown> {
  const { operation, flags, view, input, batches } = plan;
  const calls = callsOf(plan, { client, signal: context.signal });
  if (isPaginated(operation)) {
    const pages = (async function* () {
      for (const batch of batches) yield* calls.pages(batch);
    })();
    const isResumable = batches.length === 1 && !view.counting && flags.output === undefined;
    return writePages(out, pages, {
      view,
      isResumable,
      isOnePage: namesPage(operation, input),
      from: flags["resume-from"],
    });
  }
  if (wantsEvents(operation, flags)) return writeEvents(out, calls.events(), { operation, flags, view });
  if (flags.wait) return writeResult(out, await calls.wait(), view);

  const answers: Answered[] = [];
  if (batches.length === 1 && wantsDownload(operation, flags)) {
    const { data, response } = await calls.download();
    const { json, body } = await readStart(data, response);
    const answer = { data: json, response };
    // JSON is shown as any other result is, unless it is wanted as a file and is no part of a list.
    const isResult = json !== undefined && (flags.output === undefined || moreIn(operation, input, answer));
    if (!isResult && response.status !== 304) return writeBody(out, body);
    answers.push(answer);
  }
  try {
    for (const batch of batches.slice(answers.length)) answers.push(await calls.send(batch));
  } catch (cause) {
    await writeWhatWasDone(context, plan, { answers, cause });
    throw new Error(messageOf(cause) + progressOf(plan, answers.length), { cause });
  }
  if (answers.every(({ response }) => response.status === 304)) {
    advise(context, "Not modified.");
    return UNCHANGED;
  }
  return writeAnswers(plan, { context, out, client }, answers);
}

/** Writes the calls' results as one, once any list in them is whole. */
async function writeAnswers(
  plan: Plan,
  { context, out, client }: Setting,
  answers: Answered[],
): Promise<void> {
  const { operation, flags, view, batches } = plan;
  const calls = callsOf(plan, { client, signal: context.signal });
  let unread: string | undefined;
  for (const [at, answer] of answers.entries()) {
    const batch = batches[at] as Fields;
    const more = moreIn(operation, batch, answer);
    if (more?.pagination)
      answer.data = await wholeList(calls.pages(batch, more.pagination), more.pagination, view.most);
    else unread ??= more?.says;
  }
  const [only] = answers;
  const data = mergedResponses(
    operation,
    answers.map(({ data }) => data),
  );
  const isAccepted = flags["allow-partial"] || view.most !== undefined;
  await writeResponse(
    unread && !isAccepted ? context : out,
    { data, response: (only as Answered).response },
    view,
  );
  checkCount(plan, data);
  if (unread && isAccepted) advise(context, `This is only a part of the list: the response ${unread}.`);
  else if (unread) {
    const made = operation.effect === "write" ? "The call was made, but this" : "This";
    const [why, remedy] = operation.pagination
      ? ["A write is sent only once.", "mark it x-effect: read"]
      : ["The document doesn't say how to get the rest.", "describe its pagination"];
    throw new Error(
      `${operation.name}: ${made} is only a part of the list: the response ${unread}. ${why}\nAsk for each page with the flags in --help, give --allow-partial to accept a part, or ${remedy} in an overlay.`,
    );
  }
}

/** A server passes over an id that is not of the kind it was told, and says so only by its count. */
function checkCount({ operation, input, piped, flags }: Plan, result: unknown): void {
  const limit = operation.bulk?.limit;
  const ids = valueAt(input, piped?.path ?? [limit?.ids ?? ""]);
  if (!limit || !Array.isArray(ids) || flags["allow-partial"]) return;
  const { size: sent } = new Set(ids.map(String));
  const done = Number(valueAt(result, [limit.count]) ?? 0);
  if (done < sent) {
    throw new Error(
      `${operation.name}: ${count(sent, "id")} went out, but ${limit.count} is ${done}. Check that the other flags fit the list. --allow-partial accepts that.`,
    );
  }
}

/** After a write that failed in part, the user must learn what changed. */
async function writeWhatWasDone(
  context: Context,
  { operation, view }: Plan,
  { answers, cause }: { answers: Answered[]; cause: unknown },
): Promise<void> {
  const results = answers.map(({ data }) => data);
  if (cause instanceof PartialFailureError) results.push(cause.result);
  if (operation.effect === "read" || results.length === 0) return;
  await writeResult(context, mergedResponses(operation, results), { ...view, fields: undefined });
}

function progressOf({ batches, piped }: Plan, done: number): string {
  if (!piped || batches.length === 1) return "";
  const idsIn = (some: Fields[]): string =>
    count(some.flatMap((batch) => valueAt(batch, piped.path)).length, "id");
  return `\nThat was request ${done + 1} of ${batches.length}. The ${idsIn(batches.slice(0, done))} before it went through, and the ${idsIn(batches.slice(done + 1))} after it were not sent.`;
}
