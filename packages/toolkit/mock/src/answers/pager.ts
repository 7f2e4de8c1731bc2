import { cached, fieldAt, flatten, type Model, type Operation, type Schema } from "@codesec/model";
import type { Call } from "../call/read-call.ts";
import { Refusal } from "../http/refusal.ts";
import { LINK_METHOD } from "../http/router.ts";
import { type Entry, isAlive } from "../records/entry.ts";
import { uniqueValue } from "../records/unique-value.ts";
import { valueAt } from "./dotted.ts";
import type { Values } from "./values.ts";

type Pagination = NonNullable<Operation["pagination"]>;

export interface Listing {
  /** In order. Those that were deleted are here too, since a cursor may point at one. */
  entries: Entry[];
  /** An entry as this list shows it. */
  itemOf(entry: Entry): unknown;
  /** A made-up response, its schema, and the place of its list. */
  envelope: unknown;
  schema: Schema;
  at: string;
}

/** Which of the living entries a page holds, and how to ask for those after them. */
interface Window {
  offset: number;
  size: number;
  number: number;
  next?: { cursor: unknown; url: string | undefined };
}

const DEFAULT_SIZE = 20;
/** The query parameter of a link, where the document names none. */
const LINK_OFFSET = "sandbox_offset";

/** How many records give a list three pages, even at the size that an SDK asks for. */
export function recordsForPages(model: Model, operation: Operation): number {
  return operation.pagination ? sizeOf(model, operation, operation.pagination.pageSize?.[2]) * 2 + 5 : 0;
}

function sizeOf(model: Model, operation: Operation, asked: unknown): number {
  const { style, pageSize } = operation.pagination ?? {};
  const [name, least = 1, most = Infinity] = pageSize ?? [];
  const sizes = [asked, requestField(model, operation, name).default].map((size) => Math.floor(Number(size)));
  // A caller counts on the size of a numbered page. With a cursor or a link, a shorter one misleads nobody.
  const largest = Math.max(Math.min(most, style === "page" || style === "offset" ? 1000 : 100), least);
  return Math.min(sizes.find((size) => size >= 1) ?? DEFAULT_SIZE, largest);
}

function requestField(model: Model, { inputs, body, pagination }: Operation, name = ""): Schema {
  const input = inputs.find((each) => each.wireName === name && each.in === pagination?.in);
  return flatten(
    model,
    input?.schema ?? (name && body ? fieldAt(model, body.schema, name) : undefined) ?? {},
  );
}

/** The parameter that says where a page starts. A link uses the operation's `page`, if it has one. */
function startOf(
  { parameters }: Operation,
  { style = "cursor", cursor = "" }: Pagination,
): { name: string; kind: string } {
  if (style !== "link") return { name: cursor, kind: style };
  const hasPage = parameters.some(
    ({ name, in: place, schema }) => name === "page" && place === "query" && schema.type === "integer",
  );
  return hasPage ? { name: "page", kind: "page" } : { name: LINK_OFFSET, kind: "offset" };
}

const cursors = new WeakMap<Entry, Map<Operation, unknown>>();

/** The part of a list that a call asks for, in its operation's own style. */
export function windowOf(values: Values, { operation, url, body, query }: Call, listing: Listing): Window {
  const { pagination, method, inputs } = operation;
  const alive = listing.entries.filter(isAlive);
  if (!pagination) return { offset: 0, size: alive.length || 1, number: 1 };
  const { style, pageSize, next } = pagination;
  const sent = (name: string): unknown =>
    valueAt(pagination.in === "body" ? body : query, name) ?? url.searchParams.get(name) ?? undefined;
  const size = sizeOf(values.model, operation, pageSize && sent(pageSize[0]));
  const { name, kind } = startOf(operation, pagination);
  const [start, parameter] = [sent(name), requestField(values.model, operation, name)];
  const isCounted = kind === "page" || kind === "offset";
  const first = pagination.firstPage ?? (kind === "offset" || parameter.default === 0 ? 0 : 1);
  const step = kind === "page" ? size : 1;

  /** A cursor names the last record that was given, so deleting records on the way skips none. */
  function cursorAfter(entry: Entry): unknown {
    if (kind === "lastItem")
      return entry.fixed.get(next ?? "id") ?? valueAt(listing.itemOf(entry), next ?? "id");
    const known = cached(cursors, entry, () => new Map());
    return cached(known, operation, () => {
      const field = fieldAt(values.model, listing.schema, next ?? name) ?? {};
      const { serial } = entry;
      return (
        uniqueValue(values, { field, parameter, name: "token", serial, subject: operation.name }) ?? serial
      );
    });
  }

  function countedOffset(): number {
    if (Number.isNaN(Number(start ?? first))) throw new Refusal(400, `${name} must be a number`);
    return Math.max(0, Math.floor(Number(start ?? first)) - first) * step;
  }

  function cursorOffset(): number {
    if (!start) return 0;
    const index = listing.entries.findIndex((entry) => String(cursorAfter(entry)) === String(start));
    const mayBeFirst =
      start === parameter.default || inputs.some((input) => input.wireName === name && input.required);
    if (index < 0 && !mayBeFirst) throw new Refusal(400, `${name} is not one that this list gave out`);
    return listing.entries.slice(0, index + 1).filter(isAlive).length;
  }

  const offset = isCounted ? countedOffset() : cursorOffset();
  const window = { offset, size, number: Math.floor(offset / size) + (kind === "page" ? first : 1) };
  const end = offset + size;
  if (end >= alive.length) return window;
  const cursor = isCounted ? first + end / step : cursorAfter(alive[end - 1] as Entry);
  const link = new URL(url);
  link.searchParams.set(name, String(cursor));
  if (pagination.nextMethod && method !== "GET") link.searchParams.set(LINK_METHOD, method);
  return {
    ...window,
    next: { cursor, url: style === "link" || pagination.in !== "body" ? link.href : undefined },
  };
}
