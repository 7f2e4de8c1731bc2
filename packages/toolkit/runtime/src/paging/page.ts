import { type Fields, isAbsent, isObject } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import type { Attempt, Route } from "../http/call.ts";
import {
  declaredNames,
  EXPLAINS,
  envelopeFor,
  hasContent,
  type Reading,
  refused,
  reportsFailure,
  standInForList,
  UNLISTED_STATUS,
} from "../responses/envelope.ts";
import { parseAny, parseNonEmpty, type Received, resultOf } from "../responses/read.ts";
import { valueAt } from "./fields.ts";

/** A page, and what it says of the whole list. Whatever it doesn't say is undefined. */
export interface ReceivedPage {
  attempt: Attempt;
  body: unknown;
  items: unknown[];
  hasMore: boolean | undefined;
  total: number | undefined;
  totalPages: number | undefined;
}

/** The fields that a page may have, by the document and by the definition of its pagination. */
export function pageNames(route: Route, status: number | undefined): string[] {
  const { items, cursor, next = cursor, hasMore, total, totalPages } = route.pagination as Pagination;
  const own = [items, next, hasMore, total, totalPages].filter((name) => name !== undefined);
  return [...declaredNames(envelopeFor(route, status) ?? {}), ...own];
}

/**
 * Reads a response of a paginated operation. A plain call's caller sees the body, and can judge a failure that the
 * document describes. One who iterates sees only items, so for them that is a failure too.
 */
export function parsePage(route: Route, received: Received, caller?: "iterates"): Reading {
  const { status } = received;
  const { items: name } = route.pagination as Pagination;
  const envelope = envelopeFor(route, status);
  const mayBeEmpty = status === 204 && (route.responses?.[204] ?? route.envelopes?.["2XX"]);
  const reading = (mayBeEmpty ? parseAny : parseNonEmpty)(route, received);
  const { body } = reading;
  // A 202 says that the list is not ready, even where the document lists it.
  if (!envelope || (status === 202 && caller)) return refused(body, UNLISTED_STATUS);
  if (reading.problem || status === 202) return reading;
  // Go writes an empty list as null.
  if (isAbsent(body) && (caller || !name || envelope.types)) return name ? reading : { body: [] };

  const items = valueAt(body, name);
  const noList = (detail = ""): Reading =>
    refused(body, `has no ${name || "list"}${detail}`, name || undefined);
  if (!isObject(body) || !name) return Array.isArray(items) ? reading : noList();
  const known = pageNames(route, status);
  const hasFailed = hasContent(items)
    ? caller && reportsFailure(body, known)
    : reportsFailure(body, caller ? [name] : known);
  if (hasFailed) return refused(body, "holds an error");
  if (!Array.isArray(items)) {
    // Where the list is left out, even an explanation that the document describes is no page.
    const harmless = known.filter((each) => !caller || items === null || !EXPLAINS.test(each));
    const standIn = standInForList(body, harmless);
    if (standIn || !isAbsent(items) || (caller && isSomethingElse(body, name, known))) return noList(standIn);
  }
  for (const list of envelope.lists ?? []) body[list] ??= [];
  return reading;
}

/** An empty page may leave out its list, but then has only fields of a page. */
function isSomethingElse(body: Fields, list: string, known: string[]): boolean {
  const holder = body[list.split(".")[0] as string];
  const hasKnownField = known.some((name) => valueAt(body, name) !== undefined);
  return holder ? !isObject(holder) : !hasKnownField && Object.values(body).some(hasContent);
}

export function countOf(value: unknown): number | undefined {
  return /^\d+$/.test(`${value}`) ? Number(value) : undefined;
}

export function readPage(attempt: Attempt): ReceivedPage {
  const { items, hasMore, total, totalPages } = attempt.call.route.pagination as Pagination;
  const body = resultOf(attempt, (route, received) => parsePage(route, received, "iterates"));
  const flag = valueAt(body, hasMore);
  return {
    attempt,
    body,
    items: (valueAt(body, items) ?? []) as unknown[],
    hasMore: isAbsent(flag) ? undefined : !!flag,
    total: countOf(valueAt(body, total) ?? attempt.headers?.().get("x-total-count")),
    totalPages: countOf(valueAt(body, totalPages)),
  };
}
