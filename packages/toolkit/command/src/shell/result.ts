import {
  flatten,
  isJsonType,
  type Model,
  type Operation,
  objectView,
  type Schema,
  typeOf,
} from "@codesec/model";
import { type Counting, checkFields, countingOf, guessWatch, hasFields } from "../calls/fields.ts";
import type { Answered } from "../calls/partial-list.ts";
import { columnsOf, isPaginated, recordSchemaOf, wantsEvents } from "../calls/schemas.ts";
import { isRecord } from "../calls/values.ts";
import type { Context } from "../context.ts";
import { chosenFormat } from "../flags.ts";
import { fieldNames } from "../own-flags.ts";
import type { OperationFlags } from "./command.ts";
import { countWriter, formatOf, recordWriter, type View, writeRecord } from "./records.ts";

export interface ResultView extends View {
  /** The response's one field, where that is shown and not the response around it. */
  inner?: string | undefined;
  /** From `--count-by`. */
  counting?: Counting | undefined;
  /** From `--max-items`. */
  most?: number | undefined;
}

/** A response such as `{ project }` or `{ deployments }` only wraps its records. */
function wrappedIn(model: Model, response: Schema): [name: string, schema: Schema] | undefined {
  const [only, another] = objectView(model, response)?.fields ?? [];
  const type = only && typeOf(flatten(model, only[1]));
  return !another && (type === "object" || type === "array") ? only : undefined;
}

/** How to show an operation's result. It is settled before the call, so that a wrong field sends nothing. */
export function viewOf(
  context: Context,
  { model, operation }: { model: Model; operation: Operation },
  flags: OperationFlags,
): ResultView {
  const isStream = wantsEvents(operation, flags);
  const format = isStream ? (chosenFormat(flags) ?? "jsonl") : formatOf(context, flags);
  const names = fieldNames(flags);
  const { "max-items": most } = flags;
  // An event's fields are not checked against the schema, which may be that of its data or of the whole stream.
  const described = isStream ? { ...operation, successes: [] } : operation;
  if (flags["count-by"] !== undefined) {
    if (names) throw new Error("Give --count-by or --fields, not both.");
    const counting = countingOf(model, described, flags["count-by"]);
    return { format, most, counting, known: [], fields: [counting.by] };
  }
  const whole = recordSchemaOf(model, described);
  const wrapped = isPaginated(operation) ? undefined : wrappedIn(model, whole);
  const showsWhole = names ? hasFields(model, whole, names) : format === "json";
  const [inner, schema] = wrapped && !showsWhole ? wrapped : [undefined, whole];
  const known = columnsOf(model, schema);
  return { format, most, inner, known, fields: names && checkFields(model, schema, names) };
}

/** Writes text, bytes or a stream as it is, except that a terminal gets no bytes and no escapes. */
export async function writeBody(
  { stdout }: Context,
  body: string | Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  if (typeof body === "string") return stdout.write(body);
  const decoder = new TextDecoder();
  for await (const bytes of body instanceof Uint8Array ? [body] : body) {
    if (stdout.isTerminal && bytes.includes(0))
      throw new Error("The response is not text. Send it to a file, with --output.");
    await (stdout.isTerminal
      ? stdout.write(decoder.decode(bytes, { stream: true }))
      : stdout.writeBytes(bytes));
    if (stdout.closed) return;
  }
}

export function advise({ stderr }: Context, ...notes: (string | false | undefined)[]): void {
  stderr.print(notes.filter((note) => typeof note === "string"));
}

/** A page, an event, or all of a list. */
export interface ListPart {
  items: unknown[];
  mayGoOn?: boolean;
}

/** Writes each part as it comes. A list that fails is not ended, so that a part of a JSON array can't pass for the whole. */
export async function writeList(
  context: Context,
  parts: AsyncIterable<ListPart> | ListPart[],
  view: ResultView,
): Promise<void> {
  const { counting, format, fields, most = Infinity } = view;
  const writer = counting ? countWriter(context, format, counting.by) : recordWriter(context, view);
  const guesses = guessWatch(fields);
  let room = most;
  let isCut = false;
  for await (const { items, mayGoOn = false } of parts) {
    const shown = items.slice(0, room);
    await writer.add(shown);
    if (context.stdout.closed) return;
    guesses.add(shown);
    room -= items.length;
    isCut = room < 0 || (room === 0 && mayGoOn);
    if (isCut) break;
  }
  await writer.end();
  advise(context, guesses.note(), isCut && `Stopped at --max-items ${most}. There may be more.`);
}

/** Writes the result of one call. */
export async function writeResult(context: Context, result: unknown, view: ResultView): Promise<void> {
  if (result === undefined) return;
  if (result instanceof Uint8Array || result instanceof ReadableStream) return writeBody(context, result);
  const { inner, counting } = view;
  const isWrapped = inner !== undefined && isRecord(result);
  const value = counting?.recordsIn(result) ?? (isWrapped ? (result[inner] ?? null) : result);
  if (Array.isArray(value)) await writeList(context, [{ items: value }], view);
  else {
    await writeRecord(context, value, view);
    const guesses = guessWatch(view.fields);
    guesses.add([value]);
    advise(context, guesses.note());
  }
  // One of these may be a cursor that the document lacks.
  const beside = isWrapped ? Object.keys(result).filter((key) => key !== inner) : [];
  if (beside.length > 0)
    advise(context, `Not shown, beside ${inner}: ${beside.join(", ")}. Use --format json, with no --fields.`);
}

/** The same, for a response that may be text. */
export function writeResponse(
  context: Context,
  { data, response }: Answered,
  view: ResultView,
): Promise<void> {
  const isText = typeof data === "string" && !isJsonType(response.headers.get("content-type") ?? "");
  return isText ? writeBody(context, data) : writeResult(context, data, view);
}
