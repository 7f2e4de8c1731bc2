import type { Feature, Wrapper } from "../operations/steps.ts";
import { isOnlyPage, overlap, unlessRejected } from "./counting.ts";
import type { ReceivedPage } from "./page.ts";
import { type PageAt, pageNumberPager } from "./page-number.ts";

/** A request with no number gets the first page. If page 1 is much the same, pages start at 1. */
async function findFirstPage(pageAt: PageAt): Promise<[ReceivedPage, number]> {
  // A server may insist on a number.
  const unnumbered = (await unlessRejected(pageAt(undefined))) ?? (await unlessRejected(pageAt(0)));
  if (!unnumbered) return [await pageAt(1), 1];
  const one = isOnlyPage(unnumbered) && !unnumbered.hasMore ? undefined : await unlessRejected(pageAt(1));
  return one && overlap(one, unnumbered) > 0.5 ? [one, 1] : [unnumbered, 0];
}

/** Pagination by page number, where the document doesn't say whether pages start at 0 or 1. */
export const unknownFirstPage: Feature = (() => ({
  pager: (source) => pageNumberPager(source, findFirstPage),
})) satisfies Wrapper;
