// The checks across pages that every style shares: the whole list arrives, or there is an error.
import { PaginationError } from "../errors/call-errors.ts";
import type { Attempt } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import type { Turn } from "./pager.ts";

/** A search that filters as it scans may send many empty pages, but not for ever. */
const MAX_EMPTY_PAGES = 1000;

export function incomplete(attempt: Attempt, problem: string): PaginationError {
  const text = `The server ${problem}, so the list is incomplete. Try again.`;
  return failure(attempt, PaginationError, { text });
}

/**
 * Gives a function that is shown each page in turn, and returns why the list is incomplete after it, if it is.
 * `reached` counts the items before the first page: NaN if unknown.
 */
export function watchProgress(reached: number): (turn: Turn) => string | undefined {
  let promisedTotal: number | undefined;
  let promisedMore = false;
  let emptyPages = 0;

  return ({ items, total, hasMore, more, doubt }) => {
    const count = items.length;
    const brokePromise = promisedMore && !count && hasMore === undefined;
    reached += count;
    promisedTotal ??= total;
    promisedMore = !!hasMore && count > 0;
    emptyPages = count ? 0 : emptyPages + 1;
    if (more) return emptyPages > MAX_EMPTY_PAGES ? "repeated an empty page" : doubt;
    // Items that were removed meanwhile are not missing, so the last page's own total will do.
    if (reached < (promisedTotal ?? 0) && !(count && reached === total))
      return `ended after ${reached} of its ${promisedTotal} items`;
    return brokePromise ? "promised more items" : doubt;
  };
}
