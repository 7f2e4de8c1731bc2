import { fieldAt, flatten, type Operation, objectView, type Schema } from "@codesec/model";
import { fromText } from "../call/from-text.ts";
import type { Call } from "../call/read-call.ts";
import { Refusal } from "../http/refusal.ts";
import { LINK_METHOD } from "../http/router.ts";
import { type Entry, isAlive } from "../records/entry.ts";
import { uniqueValue } from "../records/unique-value.ts";
import { valueAt, withValueAt } from "./dotted.ts";
import { type PageFacts, withPageFacts } from "./page-envelope.ts";
import type { Values } from "./values.ts";

type Pagination = NonNullable<Operation["pagination"]>;

const DEFAULT_SIZE = 20;
/** The query parameter of a link, where the document names none. */
const LINK_OFFSET = "sandbox_offset";

/** A caller counts on the size of a numbered page. With a cursor or a link, a shorter one misleads nobody. */
function largestSize({ style, pageSize }: Pagination): number {
  return Math.max(
    Math.min(pageSize?.[2] ?? Infinity, style === "page" || style === "offset" ? 1000 : 100),
    pageSize?.[1] ?? 1,
  );
}

function requestField(values: Values, { inputs, body, pagination }: Operation, name = ""): Schema {
  const input = inputs.find((each) => each.wireName === name && each.in === pagination?.in);
  return flatten(
    values.model,
    input?.schema ?? (name && body ? fieldAt(values.model, body.schema, name) : undefined) ?? {},
  );
}

function defaultSize(values: Values, operation: Operation): number {
  const size = Number(requestField(values, operation, operation.pagination?.pageSize?.[0]).default);
  return size >= 1 ? size : DEFAULT_SIZE;
}

/** How many records give a list three pages, even at the size that an SDK asks for. */
export function recordsForPages(values: Values, operation: Operation): number {
  const { pagination } = operation;
  if (!pagination) return 0;
  const asked = pagination.pageSize?.[2] ?? defaultSize(values, operation);
  return Math.min(asked, largestSize(pagination)) * 2 + 5;
}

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

/** The page that a call asks for, in its operation's own style. */
export function pageOf(
  values: Values,
  call: Call,
  listing: Listing,
): { body: unknown; headers: Record<string, string> } {
  const { operation } = call;
  const { pagination } = operation;
  const { envelope, schema, at } = listing;
  const alive = listing.entries.filter(isAlive);
  const { offset, size, number } = pagination
    ? positionOf(values, call, listing)
    : { offset: 0, size: alive.length || 1, number: 1 };
  const entries = alive.slice(offset, offset + size);
  const hasMore = offset + size < alive.length;
  const next = hasMore
    ? nextOf(values, call, {
        listing,
        last: entries.at(-1) as Entry,
        offset: offset + size,
        number: number + 1,
      })
    : undefined;
  const total = alive.length;
  const facts: PageFacts = {
    total,
    totalPages: Math.ceil(total / size),
    hasMore,
    number,
    offset,
    size,
    nextUrl: next?.url,
  };

  let body = withValueAt(
    withPageFacts(values, envelope, { schema, facts, listAt: at }),
    at,
    entries.map(listing.itemOf),
  );
  const { style = "cursor", cursor } = pagination ?? {};
  const nextField = { cursor: pagination?.next ?? cursor, link: pagination?.next }[style as string];
  const named: [string | undefined, unknown][] = [
    [pagination?.hasMore, hasMore],
    [pagination?.total, total],
    [pagination?.totalPages, facts.totalPages],
    [nextField, style === "link" ? next?.url : next?.cursor],
  ];
  for (const [name, value] of named) if (name) body = withField(values, body, { schema, name, value });

  const declared = Object.values(operation.replies).flatMap(({ headers = {} }) => Object.keys(headers));
  const hasLink = next?.url && ((style === "link" && !nextField) || declared.includes("link"));
  const headers = {
    ...(hasLink && { link: `<${next.url}>; rel="next"` }),
    ...(declared.includes("x-total-count") && { "x-total-count": String(total) }),
  };
  return { body, headers };
}

/** Sets a field in the type that its schema gives it, or empties it. */
function withField(
  values: Values,
  body: unknown,
  { schema, name, value }: { schema: Schema; name: string; value: unknown },
): unknown {
  const field = fieldAt(values.model, schema, name) ?? {};
  if (value !== undefined)
    return withValueAt(
      body,
      name,
      values.fits(field, value) ? value : fromText(values.model, field, String(value)),
    );
  const [, holder = "", key = name] = objectView(values.model, schema)?.fields.has(name)
    ? []
    : (/^(.*)\.(.*)$/.exec(name) ?? []);
  if (!valueAt(body, holder)) return body;
  const isRequired =
    objectView(values.model, fieldAt(values.model, schema, holder) ?? {})?.required.has(key) ?? false;
  return withValueAt(body, name, values.emptied(field, { isRequired, had: "" }));
}

/** The parameter that says where a page starts. A link uses the operation's `page`, if it has one. */
function startOf({ pagination, parameters }: Operation): {
  name: string;
  kind: "page" | "offset" | "cursor" | "lastItem";
} {
  const { style = "cursor", cursor = "" } = pagination ?? {};
  if (style !== "link") return { name: cursor, kind: style };
  const hasPage = parameters.some(
    ({ name, in: place, schema }) => name === "page" && place === "query" && schema.type === "integer",
  );
  return hasPage ? { name: "page", kind: "page" } : { name: LINK_OFFSET, kind: "offset" };
}

function positionOf(
  values: Values,
  call: Call,
  listing: Listing,
): { offset: number; size: number; number: number } {
  const { operation, url } = call;
  const pagination = operation.pagination as Pagination;
  const sent = (name: string): unknown =>
    valueAt(pagination.in === "body" ? call.body : call.query, name) ??
    url.searchParams.get(name) ??
    undefined;
  const asked = Math.floor(Number(pagination.pageSize && sent(pagination.pageSize[0])));
  const size = Math.min(asked >= 1 ? asked : defaultSize(values, operation), largestSize(pagination));
  const { name, kind } = startOf(operation);
  const start = sent(name);
  const field = requestField(values, operation, name);

  if (kind === "page" || kind === "offset") {
    const first = pagination.firstPage ?? (kind === "offset" || field.default === 0 ? 0 : 1);
    if (Number.isNaN(Number(start ?? first))) throw new Refusal(400, `${name} must be a number`);
    const steps = Math.max(0, Math.floor(Number(start ?? first)) - first);
    return kind === "page"
      ? { offset: steps * size, size, number: first + steps }
      : { offset: steps, size, number: Math.floor(steps / size) + 1 };
  }
  const index = start
    ? listing.entries.findIndex(
        (entry) => String(cursorAfter(values, call, { listing, entry })) === String(start),
      )
    : -1;
  const isFirst =
    !start ||
    start === field.default ||
    operation.inputs.some((input) => input.wireName === name && input.required);
  if (index < 0 && !isFirst) throw new Refusal(400, `${name} is not one that this list gave out`);
  const offset = listing.entries.slice(0, index + 1).filter(isAlive).length;
  return { offset, size, number: Math.floor(offset / size) + 1 };
}

const cursors = new WeakMap<Entry, Map<Operation, unknown>>();

/** A cursor names the last record that was given, so deleting records on the way skips none. */
function cursorAfter(
  values: Values,
  { operation }: Call,
  { listing, entry }: { listing: Listing; entry: Entry },
): unknown {
  const { style, cursor = "", next } = operation.pagination as Pagination;
  if (style === "lastItem")
    return entry.fixed.get(next ?? "id") ?? valueAt(listing.itemOf(entry), next ?? "id");
  const known = cursors.get(entry) ?? new Map<Operation, unknown>();
  cursors.set(entry, known);
  if (!known.has(operation)) {
    const field = fieldAt(values.model, listing.schema, next ?? cursor) ?? {};
    const parameter = requestField(values, operation, cursor);
    known.set(
      operation,
      uniqueValue(values, {
        field,
        parameter,
        name: "token",
        serial: entry.serial,
        subject: operation.name,
      }) ?? entry.serial,
    );
  }
  return known.get(operation);
}

function nextOf(
  values: Values,
  call: Call,
  { listing, last, offset, number }: { listing: Listing; last: Entry; offset: number; number: number },
): { cursor: unknown; url: string | undefined } {
  const { pagination, method } = call.operation;
  const { name, kind } = startOf(call.operation);
  const counted = kind === "page" ? number : offset + (pagination?.firstPage ?? 0);
  const cursor =
    kind === "page" || kind === "offset" ? counted : cursorAfter(values, call, { listing, entry: last });
  if (pagination?.style !== "link" && pagination?.in === "body") return { cursor, url: undefined };
  const url = new URL(call.url);
  url.searchParams.set(name, String(cursor));
  if (pagination?.nextMethod && method !== "GET") url.searchParams.set(LINK_METHOD, method);
  return { cursor, url: url.href };
}
