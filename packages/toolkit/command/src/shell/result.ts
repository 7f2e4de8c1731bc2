import { flatten, type Model, type Operation, objectView, type Schema, typeOf } from "@codesec/model";
import { checkFields, guessWatch, hasFields } from "../calls/fields.ts";
import { fieldsOf, isWalked, recordSchemaOf } from "../calls/schemas.ts";
import { isRecord } from "../calls/values.ts";
import type { Context } from "../context.ts";
import { fieldNames, type ShowFlags } from "../own-flags.ts";
import { formatOf, type View, writeRecords } from "./records.ts";

export interface ResultView extends View {
  /** The reply's one field, where that is shown and not the reply around it. */
  inner?: string | undefined;
}

/** A reply such as `{ project }` or `{ deployments }` only wraps its records. */
function wrappedIn(model: Model, reply: Schema): [name: string, schema: Schema] | undefined {
  const [only, another] = objectView(model, reply)?.fields ?? [];
  const type = only && typeOf(flatten(model, only[1]));
  return !another && (type === "object" || type === "array") ? only : undefined;
}

/** How to show an operation's result. It is settled before the call, so that a wrong field sends nothing. */
export function viewOf(
  context: Context,
  { model, operation }: { model: Model; operation: Operation },
  flags: ShowFlags,
): ResultView {
  const format = formatOf(context, flags);
  const names = fieldNames(flags);
  const whole = recordSchemaOf(model, operation);
  const wrapped = isWalked(operation) ? undefined : wrappedIn(model, whole);
  const showsWhole = names ? hasFields(model, whole, names) : format === "json";
  const [inner, schema] = wrapped && !showsWhole ? wrapped : [undefined, whole];
  const known = fieldsOf(model, schema).map(([name]) => name);
  return { format, inner, known, fields: names && checkFields(model, schema, names) };
}

/** Writes text, bytes or a stream as it is, except that a terminal gets no bytes and no escapes. */
export async function writeBody(
  { stdout }: Context,
  body: string | Uint8Array | ReadableStream<Uint8Array>,
): Promise<void> {
  if (typeof body === "string") return stdout.write(body);
  const decoder = new TextDecoder();
  for await (const bytes of body instanceof Uint8Array ? [body] : body) {
    if (stdout.isTerminal && bytes.includes(0))
      throw new Error("The reply is not text. Send it to a file, with >.");
    await (stdout.isTerminal
      ? stdout.write(decoder.decode(bytes, { stream: true }))
      : stdout.writeBytes(bytes));
    if (stdout.closed) return;
  }
}

export function advise({ stderr }: Context, ...notes: (string | false | undefined)[]): void {
  stderr.print(notes.filter((note) => typeof note === "string"));
}

/** Writes the result of one call. */
export async function writeResult(
  context: Context,
  result: unknown,
  view: ResultView & { most?: number | undefined },
): Promise<void> {
  if (result === undefined) return;
  if (result instanceof Uint8Array || result instanceof ReadableStream) return writeBody(context, result);
  const { inner } = view;
  const isWrapped = inner !== undefined && isRecord(result);
  const value = isWrapped ? (result[inner] ?? null) : result;
  // One of these may be a cursor that the document lacks.
  const beside = isWrapped ? Object.keys(result).filter((key) => key !== inner) : [];
  const isCut = Array.isArray(value) && value.length > (view.most ?? Infinity);
  await writeRecords(context, isCut ? value.slice(0, view.most) : value, view);
  const guesses = guessWatch(view.fields);
  guesses.add([value].flat());
  advise(
    context,
    guesses.note(),
    beside.length > 0 &&
      `Not shown, beside ${inner}: ${beside.join(", ")}. Use --format json, with no --fields.`,
    isCut && `Stopped at --max-items ${view.most}. There are more.`,
  );
}
