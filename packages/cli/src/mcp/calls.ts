import { definitionOf, type Model, type Operation } from "@codesec/model";
import { operationFrom, walkFrom } from "@codesec/runtime";
import type { Clients, Fields } from "../operations/client.ts";
import { checkFields } from "../operations/fields.ts";
import { picked } from "../operations/records.ts";
import { isWalked, recordSchemaOf } from "../operations/schemas.ts";
import type { Cursors } from "./cursors.ts";
import { checkInput } from "./input.ts";
import { portionOf } from "./portion.ts";
import { replyAsJson } from "./reply.ts";
import { shorten } from "./shorten.ts";
import { type Answer, fits, largestFitting, ROOM } from "./size.ts";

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

const USE_FIELDS = "This is over 24 kB, so the parts in omitted are left out. Use fields to ask for fewer.";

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

  if (!isWalked(operation)) {
    const { result, omitted } = await replyAsJson(await operationFrom(definition)(client, input, { signal }));
    return fitted({ result: picked(result, view), omitted }, "result");
  }
  const pages = walkFrom(definition, client, { input, signal, resumeFrom: from?.page, prefetch: false });
  const show = (items: unknown[]): unknown[] => items.map((item) => picked(item, view));
  const { items, stop } = await portionOf(pages, { question, from, room: ROOM - 200, show });
  return fitted({ items, next: stop && cursors.keep(stop) }, "items");
}

/** An answer that is too large keeps what it can of its `key`, and says what it left out. */
function fitted(answer: Answer, key: string): Answer {
  const whole = JSON.parse(JSON.stringify(answer)) as Answer;
  if (fits(whole)) return whole;
  return largestFitting((room) => {
    const { value, omitted } = shorten(whole[key], key, room);
    return { ...whole, [key]: value, omitted: [whole.omitted ?? [], omitted].flat(), note: USE_FIELDS };
  });
}
