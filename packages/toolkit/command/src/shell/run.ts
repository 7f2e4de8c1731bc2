import { definitionOf, type Model, type Operation } from "@codesec/model";
import {
  type Client,
  type Cursor,
  operationFrom,
  type Page,
  PaginationError,
  PartialFailureError,
  pagesFrom,
} from "@codesec/runtime";
import { partialListNote, reworded } from "../calls/advice.ts";
import { inputProblems } from "../calls/check-input.ts";
import { clientsOf } from "../calls/client.ts";
import { guessWatch } from "../calls/fields.ts";
import { isWalked } from "../calls/schemas.ts";
import type { Context } from "../context.ts";
import type { Flag } from "../reference/flags.ts";
import { needsConsent } from "../reference/help.ts";
import type { OperationFlags } from "./command.ts";
import { requireConsent } from "./consent.ts";
import { type Rehearsed, rehearse } from "./dry-run.ts";
import { inputOf } from "./input.ts";
import { recordWriter, type View } from "./records.ts";
import { advise, viewOf, writeBody, writeResult } from "./result.ts";
import { count, shellWord } from "./text.ts";

interface Target {
  model: Model;
  operation: Operation;
  inputs: Flag[];
}

export async function runOperation(context: Context, target: Target, flags: OperationFlags): Promise<void> {
  try {
    await call(context, target, flags);
  } catch (cause) {
    throw new Error(reworded(cause), { cause });
  }
}

async function call(
  context: Context,
  { model, operation, inputs }: Target,
  flags: OperationFlags,
): Promise<void> {
  const view = viewOf(context, { model, operation }, flags);
  const input = await inputOf(context, { model, inputs }, flags);
  const problems = inputProblems(model, operation, input);
  if (problems.length > 0)
    throw new Error(`${operation.name}: ${problems.join(" ")} --help lists its flags.`);

  const definition = definitionOf(model, operation);
  const { "max-items": most, "resume-from": resumeFrom } = flags;
  const isNumbered = ["page", "offset"].includes(operation.pagination?.style ?? "");
  if (isNumbered && !/^\d+$/.test(resumeFrom ?? "0"))
    throw new Error("--resume-from must be the number that a failed listing gave.");
  const options = operation.bulk && {
    allowPartial: flags["allow-partial"],
    allowUnfiltered: flags["allow-unfiltered"],
  };
  const send = (client: Client, signal: AbortSignal): Promise<{ data: unknown; response: Response }> =>
    operationFrom(definition).withResponse(client, input, { ...options, signal });
  const walk = (client: Client, signal: AbortSignal): AsyncGenerator<Page, void> =>
    pagesFrom(definition, client, { input, signal, resumeFrom, prefetch: most === undefined });
  const first = isWalked(operation)
    ? (client: Client, signal: AbortSignal) => walk(client, signal).next()
    : send;

  if (flags["dry-run"]) return context.stdout.printJson(await rehearse(context, { flags }, first));
  const client = await clientsOf(context, flags).forCall(operation, input);
  if (needsConsent(operation)) {
    const rehearsal = (): Promise<Rehearsed> => rehearse(context, { flags, like: client }, first);
    await requireConsent(context, flags, rehearsal);
  }
  if (isWalked(operation))
    return writePages(context, walk(client, context.signal), { view, most, resumeFrom });

  const { data, response } = await send(client, context.signal).catch(async (error: unknown) => {
    if (error instanceof PartialFailureError)
      await writeResult(context, error.result, { ...view, fields: undefined });
    throw error;
  });
  const isText = typeof data === "string" && operation.successes.some(({ format }) => format === "text");
  await (isText ? writeBody(context, data) : writeResult(context, data, { ...view, most }));
  advise(context, partialListNote(response));
}

/** A walk that fails is not ended, so that a part of a JSON array can't be taken for the whole. */
async function writePages(
  context: Context,
  pages: AsyncIterable<Page>,
  {
    view,
    most = Infinity,
    resumeFrom,
  }: { view: View; most?: number | undefined; resumeFrom?: Cursor | undefined },
): Promise<void> {
  const writer = recordWriter(context, view);
  const guesses = guessWatch(view.fields);
  let written = 0;
  let next = resumeFrom;
  let isCut = false;
  try {
    for await (const page of pages) {
      const items = page.items.slice(0, most - written);
      await writer.add(items);
      guesses.add(items);
      written += items.length;
      next = page.next;
      if (context.stdout.closed) return;
      isCut = items.length < page.items.length || (written === most && next !== undefined);
      if (isCut) break;
    }
  } catch (cause) {
    const canGoOn = next !== undefined && !(cause instanceof PaginationError);
    const advice = canGoOn
      ? `For the rest, run it again with --resume-from=${shellWord(`${next}`)}`
      : "Run it again.";
    const state = written > 0 ? `\nThe list is incomplete: it has ${count(written, "item")}. ${advice}` : "";
    throw new Error(`${reworded(cause)}${state}`, { cause });
  }
  await writer.end();
  advise(context, guesses.note(), isCut && `Stopped at --max-items ${most}. There may be more.`);
}
