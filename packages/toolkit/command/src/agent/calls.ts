import { definitionOf, type Model, type Operation } from "@codesec/model";
import { type Cursor, operationFrom, pagesFrom } from "@codesec/runtime";
import { partialListNote } from "../calls/advice.ts";
import type { Clients } from "../calls/client.ts";
import { checkFields, guessWatch } from "../calls/fields.ts";
import { isWalked, recordSchemaOf } from "../calls/schemas.ts";
import { type Fields, picked, valueAt } from "../calls/values.ts";
import type { Cursors } from "./cursors.ts";
import { checkInput } from "./input.ts";
import { portionOf } from "./portion.ts";
import { replyAsJson, withoutSecrets } from "./response.ts";
import { shorten } from "./shorten.ts";
import { type Answer, fits, largestFitting, ROOM, weightOf } from "./size.ts";

/** What all calls of one server share. */
export interface Service {
  model: Model;
  clients: Clients;
  cursors: Cursors;
}

export interface Question {
  operation: Operation;
  input?: Fields | undefined;
  fields?: string[] | undefined;
  cursor?: string | undefined;
  signal: AbortSignal;
}

const OVERSIZED = {
  read: "Use fields to ask for fewer.",
  write: "The write was made: do not repeat it. Read the record for the rest.",
};

/** An agent's words reach only `input`. No option of the runtime is theirs to set. */
export async function callOperation({ model, clients, cursors }: Service, asked: Question): Promise<Answer> {
  const { operation, input = {}, fields, cursor, signal } = asked;
  checkInput(model, operation, input);
  const view = {
    fields: fields?.length ? checkFields(model, recordSchemaOf(model, operation), fields) : undefined,
  };
  if (cursor !== undefined && !isWalked(operation))
    throw new Error(`${operation.name} is not paged: leave cursor out.`);
  const question = { name: operation.name, input };
  const from = cursor === undefined ? undefined : cursors.find(cursor, question);
  const definition = definitionOf(model, operation);
  const client = await clients.forCall(operation, input);

  const guesses = guessWatch(view.fields);
  const shown = (value: unknown): unknown => withoutSecrets(picked(value, view), clients.secrets);

  if (!isWalked(operation)) {
    const { data, response } = await operationFrom(definition).withResponse(client, input, { signal });
    const { result, omitted } = await replyAsJson(data);
    guesses.add([result].flat());
    const warning = partialListNote(response) ?? guesses.note();
    return fitted({ warning, result: shown(result), omitted }, "result", OVERSIZED[operation.effect]);
  }
  const pages = pagesFrom(definition, client, { input, signal, resumeFrom: from?.page, prefetch: false });
  function show(items: unknown[]): unknown[] {
    guesses.add(items);
    return items.map(shown);
  }
  // The rest is for next, and for a warning that names fields.
  const room = ROOM - 400 - weightOf(fields ?? []);
  const totalOf = statedTotal.bind(undefined, operation);
  const { items, stop } = await portionOf(pages, { question, from, room, show, totalOf });
  const warning = guesses.note();
  return fitted({ warning, items, next: stop && cursors.keep(stop) }, "items", OVERSIZED.read);
}

/** A page's number doesn't tell how many items came before it, so only a listing from the first page can use this. */
function statedTotal(
  { pagination }: Operation,
  body: unknown,
  start: Cursor | undefined,
): number | undefined {
  if (pagination?.style !== "page" || !pagination.total || pagination.hasMore) return undefined;
  const { total, firstPage = 1 } = pagination;
  const stated = `${valueAt(body, [total]) ?? valueAt(body, total.split("."))}`;
  return Number(start ?? firstPage) === firstPage && /^\d+$/.test(stated) ? Number(stated) : undefined;
}

/** An answer that is too large keeps what it can of its `key`, and says what it left out. */
function fitted(answer: Answer, key: string, advice: string): Answer {
  const whole = JSON.parse(JSON.stringify(answer)) as Answer;
  if (fits(whole)) return whole;
  const note = `This is over 24 kB, so the parts in omitted are left out. ${advice}`;
  return largestFitting((room) => {
    const { value, omitted } = shorten(whole[key], key, room);
    return { ...whole, [key]: value, omitted: [whole.omitted ?? [], omitted].flat(), note };
  });
}
