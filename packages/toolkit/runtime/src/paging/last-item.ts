import type { Feature, Wrapper } from "../operations/steps.ts";
import { valueAt } from "./fields.ts";
import type { Pager, PageSource } from "./pager.ts";
import { refusingRepeats } from "./repeats.ts";

function pager({ pagination, fields, request }: PageSource): Pager {
  const { cursor: name = "", next: id = "id" } = pagination;
  return {
    async turn(cursor) {
      fields.set(name, cursor);
      const page = await request();
      return { ...page, more: page.hasMore ?? page.items.length > 0, next: valueAt(page.items.at(-1), id) };
    },
  };
}

/** Pagination by the last item's id. */
export const lastItemPaging: Feature = (() => ({
  pager: (source) => refusingRepeats(pager(source)),
})) satisfies Wrapper;
