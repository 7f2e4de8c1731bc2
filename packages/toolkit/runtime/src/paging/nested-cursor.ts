import { isObject } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import type { Feature, Steps, Wrapper } from "../operations/steps.ts";
import { unknownCursor } from "./cursor.ts";
import { requestFields, valueAt } from "./fields.ts";
import type { Cursor } from "./walk.ts";

const pager: Steps["pager"] = (invocation, values, steps) => {
  const { cursor = "", next = cursor, items, hasMore } = invocation.route.pagination as Pagination;
  const fields = requestFields(invocation.route, values);
  return {
    start: fields.get(cursor) as Cursor | undefined,
    request(start) {
      fields.set(cursor, start);
      return steps.build(invocation, values);
    },
    turn(body, { call }) {
      const following = valueAt(body, next);
      const isFlat = isObject(body) && !`${next}${hasMore}`.includes(".");
      return {
        items: valueAt(body, items),
        more: hasMore ? valueAt(body, hasMore) : (following ?? "") !== "",
        next: following,
        doubt: isFlat ? unknownCursor(body, call) : undefined,
      };
    },
  };
};

/** Paging by a cursor, where it has two names, or it or the list is below the top level. */
export const nestedCursorPaging: Feature = (() => ({ pager })) satisfies Wrapper;
