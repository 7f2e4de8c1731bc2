import type { Feature, Wrapper } from "../operations/steps.ts";
import { countingPager, isOnlyPage, overlap, unlessRejected } from "./counting.ts";
import type { ReceivedPage } from "./page.ts";
import type { Cursor, Pager, PageSource, Turn } from "./pager.ts";

/** Requests a page by its number. The size that was asked for is the default. */
export type PageAt = (number: number | undefined, size?: number) => Promise<ReceivedPage>;

/** Gives the first page, and its number. */
type FindFirst = (pageAt: PageAt) => Promise<[ReceivedPage, number]>;

export function pageNumberPager({ pagination, fields, request }: PageSource, findFirst?: FindFirst): Pager {
  const { cursor: name = "", pageSize: [sizeName = "", minSize = 0] = [] } = pagination;
  const sizeAsked = Number(fields.get(sizeName)) || undefined;
  let first = pagination.firstPage;
  let latestKey: string;
  let latest: Promise<ReceivedPage>;

  // A page that was requested to learn something is not requested again when its turn comes.
  const pageAt: PageAt = (number, size = sizeAsked) => {
    if (latestKey !== `${number}:${size}`) {
      latestKey = `${number}:${size}`;
      fields.set(name, number);
      fields.set(sizeName, size);
      latest = request();
    }
    return latest;
  };

  /**
   * A server may give fewer items than it is asked for, and still step by the size asked. Asking for the size that it
   * gave is right either way, unless that brings the same items again: then it only hid some.
   */
  async function sizeAfter(page: ReceivedPage, number: number): Promise<number | undefined> {
    const size = page.items.length;
    if (isOnlyPage(page) || size < minSize || size >= (sizeAsked ?? 0)) return undefined;
    return unlessRejected(pageAt(number + 1, size)).then(
      (following) => (following?.items.length && !overlap(following, page) ? size : undefined),
      // The failure is thrown when that page's turn comes.
      () => size,
    );
  }

  /** A cursor is a page's number, or `number:size` where the size is not the one asked. */
  async function turn(cursor: Cursor | undefined): Promise<Omit<Turn, "more">> {
    const [given = first, givenSize] = cursor?.toString().split(":").map(Number) ?? [];
    const [page, number] =
      given === undefined ? await (findFirst as FindFirst)(pageAt) : [await pageAt(given, givenSize), given];
    if (given === undefined) first = number;
    const size = givenSize ?? (number === first ? await sizeAfter(page, number) : undefined);
    // A count of pages holds only at the size that it was counted for.
    const lastNumber = size === givenSize ? (page.totalPages as number) + (first as number) - 1 : NaN;
    const hasMore = page.hasMore ?? (Number.isNaN(lastNumber) ? undefined : number < lastNumber);
    return { ...page, hasMore, next: size ? `${number + 1}:${size}` : number + 1 };
  }
  return countingPager(turn, (cursor) => (Number(cursor) === (first ?? 0) ? 0 : NaN));
}

/** Pagination by page number, from a known first number. */
export const pageNumberPaging: Feature = (() => ({ pager: pageNumberPager })) satisfies Wrapper;
