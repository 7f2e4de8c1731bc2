// Reads one page. It is stricter than a plain call, whose caller sees the body and can judge it.
import { type Fields, isAbsent, isObject } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import type { Attempt, Route } from "../http/call.ts";
import {
  declaredNames,
  envelopeFor,
  hasContent,
  type Reading,
  refused,
  reportsFailure,
  standInForList,
} from "../responses/envelope.ts";
import { parseAny, type Received, resultOf } from "../responses/read.ts";
import { valueAt } from "./fields.ts";

/** A page, and what it says of the whole list. */
export interface ReceivedPage {
  attempt: Attempt;
  body: unknown;
  items: unknown[];
  /** Left out where the page doesn't say. */
  hasMore: boolean | undefined;
  total: number | undefined;
}

/** The fields that a page may have, by the document and by the definition of its pagination. */
export function pageNames(route: Route, status: number | undefined): string[] {
  const { items, cursor, next = cursor, hasMore, total, totalPages } = route.pagination as Pagination;
  const own = [items, next, hasMore, total, totalPages].filter((name) => name !== undefined);
  return [...declaredNames(envelopeFor(route, status) ?? {}), ...own];
}

export function parsePage(route: Route, received: Received): Reading {
  const { status } = received;
  const { items: name } = route.pagination as Pagination;
  const reading = parseAny(route, received);
  const { body } = reading;
  // A 202 says that the list is not ready, even where the document lists it.
  if (status === 202 || !envelopeFor(route, status)) return refused(body, "has a status that no page has");
  const mayBeEmpty = status === 204 && (route.responses?.[204] ?? route.envelopes?.["2XX"]);
  if (body === undefined && !mayBeEmpty) return refused(body, "is empty");
  if (reading.problem || isAbsent(body)) return reading;

  const items = valueAt(body, name);
  const noList = (detail = ""): Reading =>
    refused(body, `has no ${name || "list"}${detail}`, name || undefined);
  if (!isObject(body) || !name) return Array.isArray(items) ? reading : noList();
  const known = pageNames(route, status);
  // Beside items, a field such as `errors` that the document declares is part of the answer.
  if (reportsFailure(body, hasContent(items) ? known : [name])) return refused(body, "holds an error");
  if (Array.isArray(items)) return reading;
  if (!isAbsent(items)) return refused(body, `has a ${name} that is not a list`, name);

  const standIn = standInForList(body, known);
  return standIn || isSomethingElse(body, name, known) ? noList(standIn) : reading;
}

/** An empty page may leave out its list, but then has only fields of a page. */
function isSomethingElse(body: Fields, list: string, known: string[]): boolean {
  const [holder = ""] = list.split(".");
  if (body[holder] && !isObject(body[holder])) return true;
  const hasKnownField = known.some((name) => name in body || valueAt(body, name) !== undefined);
  return !hasKnownField && Object.values(body).some(hasContent);
}

export function countOf(value: unknown): number | undefined {
  return /^\d+$/.test(`${value}`) ? Number(value) : undefined;
}

export function readPage(attempt: Attempt): ReceivedPage {
  const { route } = attempt.call;
  const { items, hasMore, total } = route.pagination as Pagination;
  const body = resultOf(attempt, parsePage);
  if (isObject(body)) for (const name of envelopeFor(route, attempt.status)?.lists ?? []) body[name] ??= [];
  const flag = valueAt(body, hasMore);
  return {
    attempt,
    body,
    items: (valueAt(body, items) ?? []) as unknown[],
    hasMore: isAbsent(flag) ? undefined : !!flag,
    total: countOf(valueAt(body, total) ?? attempt.headers?.().get("x-total-count")),
  };
}
