import { definitionOf, type Model, type Operation } from "@codesec/model";
import { type Cursor, operationFrom, type Pagination, walkFrom } from "@codesec/runtime";
import type { Clients } from "../calls/client.ts";
import { Tally } from "../calls/count-by.ts";
import { checkFields, countingOf, guessWatch } from "../calls/fields.ts";
import { moreIn, namesPage } from "../calls/partial-list.ts";
import { isPaginated, recordSchemaOf } from "../calls/schemas.ts";
import { type Field, type Fields, picked, valueAt } from "../calls/values.ts";
import type { Cursors } from "./cursors.ts";
import { PartialList } from "./failure.ts";
import { withFiles } from "./files.ts";
import { checkInput } from "./input.ts";
import { type Page, portionOf } from "./portion.ts";
import { responseAsAnswer } from "./response.ts";
import { Redactor } from "./secrets.ts";
import { shorten } from "./shorten.ts";
import { type Answer, fits, IMAGE, largestFitting, ROOM, weightOf } from "./size.ts";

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
  countBy?: string | undefined;
  cursor?: string | undefined;
  signal: AbortSignal;
}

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
  const definition = definitionOf(model, operation);
  const client = await clients.forCall(operation, input);
  const guesses = guessWatch(counting ? [counting.by] : fields);
  const redacted = (value: unknown): unknown => new Redactor(clients.secrets).json(value);

  let pagination = isPaginated(operation) ? definition.pagination : from?.pagination;
  let onlyPage: Page[] = [];
  if (!pagination) {
    const answered = await operationFrom(definition).withResponse(client, input, { signal });
    const more = moreIn(operation, input, answered);
    if (more && !more.pagination) throw partialList(operation, more.says, picked(answered.data, { fields }));
    pagination = more?.pagination;
    if (counting && !pagination) onlyPage = [{ items: counting.recordsIn(answered.data) }];
    else if (!pagination) {
      guesses.add([answered.data].flat());
      const data = picked(answered.data, { fields });
      const answer = await responseAsAnswer({ ...answered, data }, new Redactor(clients.secrets));
      return fitted({ warning: guesses.note(), ...answer }, "result", OVERSIZED[operation.effect]);
    }
  }

  const itemsBefore = namesPage(operation, input) ? undefined : from?.before;
  const options = {
    input,
    signal,
    ...(!counting && { resumeFrom: from?.page, itemsBefore, prefetch: false }),
  };
  let pages = pagination ? walkFrom({ ...definition, pagination }, client, options) : onlyPage;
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
    return redacted(picked(items, { fields: itemFields })) as unknown[];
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
  return new PartialList(
    `${name}: ${made}result is only a part of the list: the response ${says}. Ask for each page by the inputs that describe_operation gives.`,
    result,
  );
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
  const stated = `${valueAt(body, [total]) ?? valueAt(body, total.split("."))}`;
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
