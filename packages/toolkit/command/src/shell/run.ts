import type { Model, Operation } from "@codesec/model";
import { type Client, PartialFailureError } from "@codesec/runtime";
import { type Caller, callerOf } from "../calls/caller.ts";
import { inputProblems } from "../calls/check-input.ts";
import { leftToClient } from "../calls/client.ts";
import { type Answered, moreIn, namesPage, wholeList } from "../calls/partial-list.ts";
import { isPaginated, wantsEvents } from "../calls/schemas.ts";
import { type Fields, valueAt } from "../calls/values.ts";
import { type Context, messageOf } from "../context.ts";
import type { Flag } from "../reference/flags.ts";
import { needsConsent } from "../reference/help.ts";
import { batchesOf, mergedResponses } from "./batches.ts";
import type { OperationFlags } from "./command.ts";
import { approvedClient } from "./consent.ts";
import { readStart, wantsDownload } from "./download.ts";
import { type GivenFlags, inputOf } from "./input.ts";
import { UNCHANGED, withOutput } from "./output-file.ts";
import { partsOf } from "./pages.ts";
import {
  advise,
  type ResultView,
  viewOf,
  writeBody,
  writeList,
  writeResponse,
  writeResult,
} from "./result.ts";
import { count } from "./text.ts";

interface Target {
  model: Model;
  operation: Operation;
  inputs: Flag[];
  given: GivenFlags;
}

/** One run of an operation's command. */
interface Run {
  context: Context;
  /** The same, with its data going to any `--output`. */
  out: Context;
  operation: Operation;
  flags: OperationFlags;
  view: ResultView;
  input: Fields;
  piped: Flag | undefined;
  /** The input of each call. There are several only for a piped list of ids. */
  batches: Fields[];
  calling(batch: Fields): Caller;
}

export async function runOperation(context: Context, target: Target, flags: OperationFlags): Promise<void> {
  const { model, operation } = target;
  const view = viewOf(context, target, flags);
  const { input, piped } = await inputOf(context, target, flags);
  const problems = inputProblems(model, operation, input);
  if (problems.length > 0)
    throw new Error(`${operation.name}: ${problems.slice(0, 10).join(" ")} --help lists its flags.`);
  const batches = piped ? batchesOf(operation, input, piped) : [input];
  const [first] = batches;
  if (!first) {
    advise(context, "The list is empty, so nothing was sent.");
    const result = operation.effect === "read" ? [] : undefined;
    return withOutput(context, flags.output, (out) => writeResult(out, result, view));
  }
  if (batches.length > 1) advise(context, `The list takes ${count(batches.length, "request")}.`);

  const lifted = {
    allowPartial: flags["allow-partial"],
    allowUnfiltered: flags["allow-unfiltered"],
    allowEmptyIds: flags["allow-empty-ids"],
  };
  function start(client: Client, signal: AbortSignal): Promise<unknown> {
    const caller = callerOf(model, operation, { client, signal, lifted, input: first as Fields });
    if (isPaginated(operation)) return caller.pages({ resumeFrom: flags["resume-from"] }).next();
    return wantsEvents(operation, flags) ? caller.events().next() : caller.send();
  }
  const client = await approvedClient(context, {
    flags,
    start,
    security: operation.credentials,
    clientParameters: leftToClient(operation, input),
    needsConsent: needsConsent(operation),
  });
  if (!client) return;
  const calling = (batch: Fields): Caller =>
    callerOf(model, operation, { client, signal: context.signal, lifted, input: batch });
  await withOutput(context, flags.output, (out) =>
    perform({ context, out, operation, flags, view, input, piped, batches, calling }),
  );
}

async function perform(run: Run): Promise<unknown> {
  const { context, out, operation, flags, view, input, batches, calling } = run;
  if (isPaginated(operation)) return writePages(run);
  if (wantsEvents(operation, flags)) return writeEvents(run);
  if (flags.wait) return writeResult(out, await calling(input).wait(), view);

  const answers: Answered[] = [];
  if (batches.length === 1 && wantsDownload(operation, flags)) {
    const { data, response } = await calling(input).download();
    const { json, body } = await readStart(data, response);
    const answer = { data: json, response };
    // JSON is shown as any other result is, unless it is wanted as a file and is no part of a list.
    const isResult = json !== undefined && (flags.output === undefined || moreIn(operation, input, answer));
    if (!isResult && response.status !== 304) return writeBody(out, body);
    answers.push(answer);
  }
  try {
    for (const batch of batches.slice(answers.length)) answers.push(await calling(batch).send());
  } catch (cause) {
    // After a write that failed in part, the user must learn what changed.
    const results = answers.map(({ data }) => data);
    if (cause instanceof PartialFailureError) results.push(cause.result);
    if (operation.effect === "write")
      await writeResult(context, mergedResponses(operation, results), { ...view, fields: undefined });
    throw new Error(messageOf(cause) + progressOf(run, answers.length), { cause });
  }
  if (answers.some(({ response }) => response.status !== 304)) return writeAnswers(run, answers);
  advise(context, "Not modified.");
  return UNCHANGED;
}

function writePages({ out, operation, flags, view, input, batches, calling }: Run): Promise<void> {
  const { "resume-from": from } = flags;
  const isOnePage = namesPage(operation, input);
  const prefetch = view.most === undefined && !isOnePage;
  async function* pages() {
    for (const batch of batches) yield* calling(batch).pages({ resumeFrom: from, prefetch });
  }
  const isResumable = batches.length === 1 && !view.counting && flags.output === undefined;
  return writeList(out, partsOf(out, pages(), { isOnePage, isResumable, from }), view);
}

/** Prints a line for each event as it arrives: a server-sent one as `{ data, event, id }`, and a JSON line as it is. */
function writeEvents({ out, operation, view, input, calling }: Run): Promise<void> {
  const isNamed = operation.successes.some(({ mediaType }) => mediaType?.includes("event-stream"));
  async function* parts() {
    for await (const event of calling(input).events())
      yield { items: [isNamed ? event : event.data], mayGoOn: true };
  }
  return writeList(out, parts(), view);
}

/** Writes the calls' results as one, once any list in them is whole. */
async function writeAnswers(run: Run, answers: Answered[]): Promise<void> {
  const { context, out, operation, flags, view, batches, calling } = run;
  const results: unknown[] = [];
  let unread: string | undefined;
  for (const [at, answer] of answers.entries()) {
    const batch = batches[at] as Fields;
    const { pagination, says } = moreIn(operation, batch, answer) ?? {};
    if (!pagination) unread ??= says;
    const pages = pagination && calling(batch).pages({ pagination, prefetch: view.most === undefined });
    results.push(pages ? await wholeList(pages, pagination, view.most) : answer.data);
  }
  const data = mergedResponses(operation, results);
  const isRefused = unread && !flags["allow-partial"] && view.most === undefined;
  await writeResponse(isRefused ? context : out, { ...(answers[0] as Answered), data }, view);
  checkCount(run, data);
  if (!isRefused)
    return advise(context, unread && `This is only a part of the list: the response ${unread}.`);

  const made = operation.effect === "write" ? "The call was made, but this" : "This";
  const [why, remedy] = operation.pagination
    ? ["A write is sent only once.", "mark it x-effect: read"]
    : ["The document doesn't say how to get the rest.", "describe its pagination"];
  throw new Error(
    `${operation.name}: ${made} is only a part of the list: the response ${unread}. ${why}\nAsk for each page with the flags in --help, give --allow-partial to accept a part, or ${remedy} in an overlay.`,
  );
}

/** A server passes over an id that is not of the kind it was told, and says so only by its count. */
function checkCount({ operation, input, piped, flags }: Run, result: unknown): void {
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

function progressOf({ batches, piped }: Run, done: number): string {
  if (!piped || batches.length === 1) return "";
  const idsIn = (some: Fields[]): string =>
    count(some.flatMap((batch) => valueAt(batch, piped.path)).length, "id");
  return `\nThat was request ${done + 1} of ${batches.length}. The ${idsIn(batches.slice(0, done))} before it went through, and the ${idsIn(batches.slice(done + 1))} after it were not sent.`;
}
