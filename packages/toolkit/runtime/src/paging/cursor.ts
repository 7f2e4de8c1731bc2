import type { Fields } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import type { Call } from "../http/call.ts";
import type { Values } from "../operations/input.ts";
import type { Invocation, Steps } from "../operations/steps.ts";
import type { Cursor, Pager } from "./walk.ts";

/** A renamed cursor or flag must not pass for one that was left out on the last page. */
export function unknownCursor(page: Fields, { session, route }: Call): string | undefined {
  const { cursor, next = cursor, hasMore = next } = route.pagination as Required<Pagination>;
  if (!session.profile.replyChecks?.includes("unknownCursor") || hasMore in page) return undefined;
  const looksLikeOne = (key: string): unknown =>
    key !== next && /cursor|token|more|next/i.test(key) && page[key] && !Array.isArray(page[key]);
  const unknown = Object.keys(page).find(looksLikeOne);
  return unknown && `sent the unknown field ${JSON.stringify(unknown)}`;
}

/** The usual style: a cursor of one name at the top level of the request and of the reply. */
export function cursorPager(invocation: Invocation, values: Values, steps: Steps): Pager {
  const pagination = invocation.route.pagination as Pagination & { cursor: string };
  const { in: place, cursor, items, hasMore, pageSize } = pagination;
  const fields = values[place] as Fields;
  if (pageSize) fields[pageSize[0]] ??= pageSize[2];
  return {
    start: fields[cursor] as Cursor | undefined,
    request(start) {
      fields[cursor] = start;
      return steps.build(invocation, values);
    },
    turn(body, { call }) {
      const page = body as Fields;
      const next = page[cursor] ?? "";
      return {
        items: page[items],
        more: hasMore ? page[hasMore] : next !== "",
        next,
        doubt: unknownCursor(page, call),
      };
    },
  };
}
