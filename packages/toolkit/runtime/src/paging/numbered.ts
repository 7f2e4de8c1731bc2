import { refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { countingPager, isRejection, overlap, reachesTotal } from "./counting.ts";
import { valueAt } from "./fields.ts";
import { countOf, type ReceivedPage } from "./page.ts";
import type { Cursor, Pager, PageSource, Turn } from "./pager.ts";

function byOffset({ pagination, fields, request }: PageSource): Pager {
  const { cursor: name = "", firstPage: first = 0 } = pagination;
  return countingPager(
    async (cursor = first) => {
      fields.set(name, Number(cursor));
      const page = await request();
      return { ...page, next: Number(cursor) + page.items.length };
    },
    (cursor) => Number(cursor) - first,
  );
}

function byPageNumber({ pagination, fields, request }: PageSource): Pager {
  const { cursor: name = "", pageSize: [sizeName = "", minSize = 0] = [] } = pagination;
  const sizeAsked = countOf(fields.get(sizeName));
  let first = pagination.firstPage;
  let latest: { key: string; page: Promise<ReceivedPage> } | undefined;

  /** A page that was requested to learn something is not requested again when its turn comes. */
  function pageAt(number: number | undefined, size = sizeAsked): Promise<ReceivedPage> {
    const key = `${number}:${size}`;
    if (latest?.key !== key) {
      fields.set(name, number);
      fields.set(sizeName, size);
      latest = { key, page: request() };
    }
    return latest.page;
  }

  /** Returns undefined if the server refuses that page. */
  const tryPageAt = (number: number | undefined, size?: number): Promise<ReceivedPage | undefined> =>
    pageAt(number, size).catch((error) => (isRejection(error) ? undefined : Promise.reject(error)));
  const pageCountOf = ({ body }: ReceivedPage): number | undefined =>
    countOf(valueAt(body, pagination.totalPages));
  const isOnlyPage = (page: ReceivedPage): boolean =>
    !(
      page.hasMore ??
      (page.items.length && !reachesTotal(page, page.items.length) && pageCountOf(page) !== 1)
    );

  /** A request with no number gets the first page. If page 1 is much the same, pages start at 1. */
  async function findFirstPage(): Promise<ReceivedPage> {
    const unnumbered = (await tryPageAt(undefined)) ?? (await tryPageAt(0));
    first = 0;
    if (unnumbered && isOnlyPage(unnumbered)) return unnumbered;
    const one = await (unnumbered ? tryPageAt(1) : pageAt(1));
    if (unnumbered && (!one || overlap(one, unnumbered) <= 0.5)) return unnumbered;
    first = 1;
    return one as ReceivedPage;
  }

  /**
   * A server may give fewer items than it is asked for, and still step by the size asked. Asking for the size that it
   * gave is right either way, unless that brings the same items again: then it only hid some.
   */
  async function sizeAfter(page: ReceivedPage, number: number): Promise<number | undefined> {
    const size = page.items.length;
    if (isOnlyPage(page) || !size || size < minSize || size >= (sizeAsked ?? 0)) return undefined;
    try {
      const following = await tryPageAt(number + 1, size);
      return following?.items.length && !overlap(following, page) ? size : undefined;
    } catch {
      // The failure is thrown when that page's turn comes.
      return size;
    }
  }

  /** A cursor is a page's number, or `number:size` where the size is not the one asked. */
  async function turn(cursor: Cursor | undefined): Promise<Omit<Turn, "more">> {
    const [given = first, givenSize] = cursor === undefined ? [] : `${cursor}`.split(":").map(Number);
    if (Number.isNaN(given)) refuse(`${name} and resumeFrom must be a page's number.`);
    const page = await (given === undefined ? findFirstPage() : pageAt(given, givenSize));
    const number = given ?? (first as number);
    const size = givenSize ?? (number === first ? await sizeAfter(page, number) : undefined);
    // A count of pages holds only at the size that it was counted for.
    const pages = first === undefined || size !== givenSize ? undefined : pageCountOf(page);
    const hasMore =
      page.hasMore ?? (pages === undefined ? undefined : number - (first as number) + 1 < pages);
    return { ...page, hasMore, next: size ? `${number + 1}:${size}` : number + 1 };
  }
  return countingPager(turn, (cursor) => (Number(cursor) === (first ?? 0) ? 0 : NaN));
}

/** Pagination by page number, or by offset. */
export const numberedPaging: Feature = (() => ({
  pager: (source) => (source.pagination.style === "page" ? byPageNumber : byOffset)(source),
})) satisfies Wrapper;
