import type { Feature, Wrapper } from "../operations/steps.ts";
import { countingPager } from "./counting.ts";
import type { Pager, PageSource } from "./pager.ts";

function pager({ pagination, fields, request }: PageSource): Pager {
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

/** Pagination by an offset, which moves on by the items that came. */
export const offsetPaging: Feature = (() => ({ pager })) satisfies Wrapper;
