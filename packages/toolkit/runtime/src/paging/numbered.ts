import type { Pagination } from "../definition.ts";
import type { Feature, Steps, Wrapper } from "../operations/steps.ts";
import { requestFields, valueAt } from "./fields.ts";
import { type Cursor, incomplete, type Turn } from "./walk.ts";

/** Notices a server that ignores the number, stops at its last page, or starts again. It remembers two pages. */
function repeatWatch(): (items: unknown[]) => boolean {
  let first: string | undefined;
  let previous: string | undefined;
  return (items) => {
    const text = JSON.stringify(items);
    const isRepeat = text === previous || (text === first && items.length > 0);
    first ??= text;
    previous = text;
    return isRepeat;
  };
}

interface Progress {
  count: number;
  /** How many items the listing has given so far, where that is known. */
  reached: number | undefined;
  total: number | undefined;
}

/** A short page proves nothing, since a server may give fewer items than it is asked for. */
function judge({ count, reached, total }: Progress): Pick<Turn, "more" | "doubt"> {
  if (reached === undefined || total === undefined) return { more: count > 0 };
  if (reached >= total) return { more: false };
  return count ? { more: true } : { more: false, doubt: `ended after ${reached} of its ${total} items` };
}

const pager: Steps["pager"] = (invocation, values, steps) => {
  const pagination = invocation.route.pagination as Pagination;
  const { style, cursor = "", items: list, hasMore, firstPage = 1 } = pagination;
  const fields = requestFields(invocation.route, values);
  const first = style === "page" ? firstPage : 0;
  const isRepeat = repeatWatch();
  let reached: number | undefined;

  return {
    start: (fields.get(cursor) ?? undefined) as Cursor | undefined,
    request(start) {
      // Sent on the first page too: if the server's default were another number, a page would be skipped.
      fields.set(cursor, Number(start ?? first));
      return steps.build(invocation, values);
    },
    turn(body, attempt, start) {
      const items = valueAt(body, list) ?? [];
      if (!Array.isArray(items)) return { items, more: false, next: undefined };
      if (isRepeat(items)) throw incomplete(attempt, "repeated a page");

      const position = Number(start ?? first);
      if (style === "offset" || position === first) reached = position - first;
      if (reached !== undefined) reached += items.length;
      const stated = valueAt(body, pagination.total);
      const total = /^\d+$/.test(`${stated}`) ? Number(stated) : undefined;
      const verdict = hasMore
        ? { more: valueAt(body, hasMore) }
        : judge({ count: items.length, reached, total });
      return { items, next: position + (style === "page" ? 1 : items.length), ...verdict };
    },
  };
};

/** Paging by page number, or by offset. */
export const numberedPaging: Feature = (() => ({ pager })) satisfies Wrapper;
