import type { Model, Operation } from "@codesec/model";
import type { Cursor, Pagination } from "@codesec/runtime";
import { callerOf } from "../calls/caller.ts";
import { type Clients, leftToClient } from "../calls/client.ts";
import { Tally } from "../calls/count-by.ts";
import { checkFields, countingOf, guessWatch } from "../calls/fields.ts";
import { moreIn, namesPage } from "../calls/partial-list.ts";
import { isPaginated, recordSchemaOf } from "../calls/schemas.ts";
import { type Field, type Fields, picked, valueNamed } from "../calls/values.ts";
import type { Cursors } from "./cursors.ts";
import { withFiles } from "./files.ts";
import { checkInput } from "./input.ts";
import { type Page, portionOf } from "./portion.ts";
import { responseAsAnswer } from "./response.ts";
import { Redactor } from "./secrets.ts";
import { shorten } from "./shorten.ts";
import { type Answer, fits, IMAGE, largestFitting, ROOM, weightOf } from "./size.ts";

/** What all calls of one server share. */
interface Service {
  model: Model;
  clients: Clients;
  cursors: Cursors;
}

export interface CallArguments {
  name: string;
  input?: Fields;
  fields?: string[];
  countBy?: string;
  cursor?: string;
}

type Question = CallArguments & { operation: Operation; signal: AbortSignal };

const OVERSIZED = {
  read: "Use fields to ask for fewer.",
  write: "The write was made: do not repeat it. Read the record for the rest.",
};

/** An agent's words reach only `input`. No option of the runtime is theirs to set. */
export async function callOperation(service: Service, asked: Question): Promise<Answer> {
  const { model, clients, cursors } = service;
  const { operation, input: given = {}, fields: names, countBy, cursor, signal } = asked;
  checkInput(model, operation, given);
  if (countBy !== undefined && names?.length) throw new Error("Give countBy or fields, not both.");
  const counting = countBy === undefined ? undefined : countingOf(model, operation, countBy);
  const fields = names?.length ? checkFields(model, recordSchemaOf(model, operation), names) : undefined;
  const question = { name: operation.name, input: given, ...(counting && { countBy }) };
  const from = cursor === undefined ? undefined : cursors.find(cursor, question);
  const input = withFiles(model, operation, given);
  const client = await clients.holding(leftToClient(operation, input));
  const caller = callerOf(model, operation, { client, input, signal });
  const guesses = guessWatch(counting ? [counting.by] : fields);

  let pagination = isPaginated(operation) ? operation.pagination : from?.pagination;
  let pages: AsyncIterable<Page> | Page[] = [];
  if (!pagination) {
    const answered = await caller.send();
    const data = picked(answered.data, fields);
    const more = moreIn(operation, input, answered);
    if (more?.pagination) pagination = more.pagination;
    else if (more) throw partialList(operation, more.says, data);
    else if (counting) pages = [{ items: counting.recordsIn(answered.data) }];
    else {
      guesses.add([answered.data].flat());
      const answer = await responseAsAnswer({ ...answered, data }, new Redactor(clients.secrets));
      return fitted({ warning: guesses.note(), ...answer }, "result", OVERSIZED[operation.effect]);
    }
  }
  if (pagination) {
    const itemsBefore = namesPage(operation, input) ? undefined : from?.before;
    const resuming = { resumeFrom: from?.page, itemsBefore, prefetch: false };
    pages = caller.pages(counting ? { pagination } : { pagination, ...resuming });
  }
  const tally = counting && new Tally(counting.by);
  if (tally) {
    for await (const { items } of pages) {
      tally.add(items);
      guesses.add(items);
    }
    // Counts too many for one result come in portions, as any list does.
    pages = [{ items: tally.counts() }];
  }
  const itemFields = isPaginated(operation) ? fields : fields && fieldsBelow(fields, pagination);
  function show(items: unknown[]): unknown[] {
    if (!tally && isPaginated(operation)) guesses.add(items);
    return new Redactor(clients.secrets).json(picked(items, itemFields)) as unknown[];
  }
  // The rest is for next, and for a warning that names fields.
  const room = ROOM - 400 - weightOf(names ?? countBy ?? []);
  const totalOf = tally ? undefined : statedTotal.bind(undefined, operation);
  const { items, stop } = await portionOf(pages, { question, from, room, show, totalOf });
  const next = stop && cursors.keep({ ...stop, pagination });
  return fitted({ warning: guesses.note(), total: tally?.total, items, next }, "items", OVERSIZED.read);
}

function partialList({ name, effect }: Operation, says: string, result: unknown): Error {
  const made = effect === "write" ? "The call was made, but " : "";
  const message = `${name}: ${made}result is only a part of the list: the response ${says}. Ask for each page by the inputs that describe_operation gives.`;
  return Object.assign(new Error(message), { result });
}

/** Fields that were named from the top of a response, as fields of its list's items. With none there, it is all of them. */
function fieldsBelow(fields: Field[], pagination: Pagination | undefined): Field[] | undefined {
  const list = pagination?.items ? pagination.items.split(".") : [];
  const below = fields.filter(({ path }) => list.every((key, at) => path[at] === key));
  return below.length > 0
    ? below.map((field) => ({ ...field, path: field.path.slice(list.length) }))
    : undefined;
}

/** A page's number doesn't tell how many items came before it, so only a listing from the first page can use this. */
function statedTotal(
  { pagination }: Operation,
  body: unknown,
  start: Cursor | undefined,
): number | undefined {
  if (pagination?.style !== "page" || !pagination.total || pagination.hasMore) return undefined;
  const { total, firstPage } = pagination;
  const stated = `${valueNamed(body, total)}`;
  return (start === undefined || Number(start) === firstPage) && /^\d+$/.test(stated)
    ? Number(stated)
    : undefined;
}

/** An answer that is too large keeps what it can of its `key`, and says what it left out. */
function fitted(answer: Answer, key: string, advice: string): Answer {
  if (answer[IMAGE]) return answer;
  const whole = JSON.parse(JSON.stringify(answer)) as Answer;
  if (fits(whole)) return whole;
  const note = `This is over 24 kB, so the parts in omitted are left out. ${advice}`;
  return largestFitting((room) => {
    const { value, omitted } = shorten(whole[key], key, room);
    return { ...whole, [key]: value, omitted: [whole.omitted ?? [], omitted].flat(), note };
  });
}
