// Where the client counts its way through a list, the server doesn't keep its place. These checks stand in for that.
import { isObject } from "../checks.ts";
import type { ReceivedPage } from "./page.ts";
import type { Cursor, Pager, Turn } from "./pager.ts";
import { incomplete } from "./progress.ts";

const OWN_ID = /^_?(uu|gu|s)?id$/i;
/** A total that equals so many items on a page may only be that page's size. */
const LEAST_FULL_PAGE = 10;

/** Gives undefined if the server refuses to give that page. */
export function unlessRejected<T>(page: Promise<T>): Promise<T | undefined> {
  return page.catch((error) => ([400, 404, 422].includes(error?.status) ? undefined : Promise.reject(error)));
}

/** Whether a page's total is surely the whole list's, and is reached. */
function reachesTotal({ items, total = Infinity }: ReceivedPage, reached: number): boolean {
  return reached >= total && (total !== items.length || total < LEAST_FULL_PAGE);
}

export function isOnlyPage(page: ReceivedPage): boolean {
  const count = page.items.length;
  return !count || !(page.hasMore ?? (page.totalPages !== 1 && !reachesTotal(page, count)));
}

function ownId(item: unknown): unknown {
  return isObject(item) ? item[Object.keys(item).find((key) => OWN_ID.test(key)) ?? "id"] : undefined;
}

/** The items by their ids, or else by their JSON without the query of any URL, since a signature in it varies. */
function byIdentity(items: unknown[]): Map<string, unknown> {
  const ways = [
    (item: unknown) => JSON.stringify(ownId(item)),
    (item: unknown) => JSON.stringify(item).replace(/("https?:[^"?]*)[^"]*/g, "$1"),
    JSON.stringify,
  ];
  let identified = new Map<string, unknown>();
  for (const identify of ways) {
    identified = new Map(items.map((item) => [identify(item), item]));
    if (identified.size === items.length && !identified.has(undefined as never)) break;
  }
  return identified;
}

/** The share of a page's items that another page has too. */
export function overlap(page: ReceivedPage, other: ReceivedPage): number {
  const others = byIdentity(other.items);
  const keys = [...byIdentity(page.items).keys()];
  return keys.filter((key) => others.has(key)).length / (keys.length || 1);
}

/** A pager from a function that requests the page at a position. A short page proves nothing, so it reads on. */
export function countingPager(
  pageAt: (cursor: Cursor | undefined) => Promise<Omit<Turn, "more">>,
  itemsBefore: (cursor: Cursor) => number,
): Pager {
  let reached: number | undefined;
  let last: Turn | undefined;
  let previous = new Map<string, unknown>();
  let firstKeys: string | undefined;
  let previousKeys: string | undefined;

  async function turn(cursor: Cursor | undefined): Promise<Turn> {
    reached ??= cursor === undefined ? 0 : itemsBefore(cursor);
    // This request only confirms the end, and a server may refuse it or send the same page again.
    const end = last && reached === last.total && { ...last, body: undefined, items: [], more: false };
    const page = end ? ((await unlessRejected(pageAt(cursor))) ?? end) : await pageAt(cursor);
    const { attempt, items, total, hasMore } = page;
    const current = byIdentity(items);
    const keys = [...current.keys()].join();
    if (items.length && (keys === firstKeys || keys === previousKeys)) {
      if (end) return end;
      throw incomplete(attempt, "repeated a page");
    }
    // When items are removed, later ones move to pages that were already read.
    if (total !== items.length && (total ?? Infinity) < (last?.total ?? 0))
      throw incomplete(attempt, `lowered its total`);

    // When items are added, earlier ones move on to this page.
    const fresh = [...items];
    for (const [key, item] of current) {
      if (
        previous.has(key) &&
        ownId(item) !== undefined &&
        JSON.stringify(previous.get(key)) === JSON.stringify(item)
      )
        fresh.splice(fresh.indexOf(item), 1);
    }
    reached += items.length;
    firstKeys ??= keys;
    previousKeys = keys;
    previous = current;
    const more = hasMore ?? (items.length > 0 && !reachesTotal(page, reached));
    last = { ...page, items: fresh, more };
    return last;
  }
  return { turn, itemsBefore };
}
