import type { Feature, Wrapper } from "../operations/steps.ts";
import { unknownFields } from "../responses/envelope.ts";
import { valueAt } from "./fields.ts";
import { linkTo } from "./link-header.ts";
import { pageNames, type ReceivedPage } from "./page.ts";
import type { Cursor, Pager, PageSource } from "./pager.ts";
import { refusingRepeats } from "./repeats.ts";

const LEADS_ON = /next|more|cursor|marker|continu|bookmark|scroll|after$|(^|\.|pag\w*)token$/i;

/**
 * A renamed cursor or flag must not pass for one that was left out on the last page. Where the known one has said
 * that the list ends, only a flag contradicts it.
 */
export function unknownNextPageField(
  { attempt, body }: ReceivedPage,
  { cursor, said }: { cursor: Cursor | undefined; said: unknown },
): string | undefined {
  const [name] =
    unknownFields(body, pageNames(attempt.call.route, attempt.status)).find(
      ([key, value]) =>
        LEADS_ON.test(key) &&
        !/prev|before|sync|start_?cursor/i.test(key) &&
        (said === undefined ? value && value !== cursor && !Array.isArray(value) : value === true),
    ) ?? [];
  return name && `sent the unknown field ${JSON.stringify(name)}`;
}

function pager({ pagination, fields, request }: PageSource): Pager {
  const { cursor: name = "", hasMore: flag } = pagination;
  return {
    async turn(cursor) {
      fields.set(name, cursor);
      const page = await request();
      const { body, items, hasMore } = page;
      const nextName = pagination.next ?? name;
      const next = valueAt(body, nextName);
      // A server that hands back a number ends with 0 or -1, or stays where it is.
      const isEnd = typeof next === "number" ? next <= 0 || (next === cursor && !items.length) : !next;
      const goesByCursor = !flag || (pagination.mayLackFlag && items.length > 0);
      const more = hasMore ?? (!!goesByCursor && !isEnd);
      if (more) return { ...page, more, next };
      const said = valueAt(body, flag ?? nextName);
      const isLinked = said === undefined && linkTo("next", page.attempt.headers?.());
      const doubt = isLinked
        ? "sent a Link header in place of its cursor"
        : unknownNextPageField(page, { cursor, said });
      return { ...page, more, next, doubt };
    },
  };
}

/** Pagination by a cursor that the response hands back. */
export const cursorPaging: Feature = (() => ({
  pager: (source) => refusingRepeats(pager(source)),
})) satisfies Wrapper;
