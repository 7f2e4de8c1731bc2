import type { Pagination } from "../definition.ts";
import type { Call } from "../http/call.ts";
import type { RequestFields } from "./fields.ts";
import type { ReceivedPage } from "./page.ts";

/** Where a page starts: the server's cursor, a page number, an offset or a link. */
export type Cursor = string | number;

/** A page, and how the list goes on from it. */
export interface Turn extends ReceivedPage {
  /** Whether another page follows. */
  more: boolean;
  next: unknown;
  /** Why the list may be incomplete after this page. It goes on from "The server". */
  doubt?: string | undefined;
}

export interface PageSource {
  pagination: Pagination;
  fields: RequestFields;
  /** Requests a page with `fields` as they now stand. */
  request(change?: (call: Call) => void): Promise<ReceivedPage>;
}

/** One style of pagination, for one pass over a list. */
export interface Pager {
  /** How many items come before a starting point that the caller gave. NaN where that is not known. */
  itemsBefore?(cursor: Cursor): number;
  turn(cursor: Cursor | undefined): Promise<Turn>;
}
