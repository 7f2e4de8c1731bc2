import type { Feature, Wrapper } from "../operations/steps.ts";
import { countingPager } from "./counting.ts";
import type { Pager, PageSource } from "./pager.ts";
import { incomplete } from "./progress.ts";

function pager({ pagination, fields, request }: PageSource): Pager {
  const { cursor: name = "", firstPage: first = 0 } = pagination;
  return countingPager(
    async (cursor = first) => {
      fields.set(name, Number(cursor));
      const page = await request();
      // The same offset would only bring the same answer.
      if (page.hasMore && !page.items.length) throw incomplete(page.attempt, "has more items but gave none");
      return { ...page, next: Number(cursor) + page.items.length };
    },
    (cursor) => Number(cursor) - first,
  );
}

/** Pagination by an offset, which moves on by the items that came. */
export const offsetPaging: Feature = (() => ({ pager })) satisfies Wrapper;
