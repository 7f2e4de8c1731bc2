import type { Cursor } from "@codesec/runtime";
import { fingerprintOf, type Position, staleCursor } from "./cursors.ts";
import { leading, weightOf } from "./size.ts";

/** Past this many pages, a call gives what it has, before a host's timeout loses it. */
const MOST_PAGES = 20;

export interface Page {
  body?: unknown;
  items: unknown[];
  cursor?: Cursor | undefined;
  next?: Cursor | undefined;
}

interface Request {
  question: Position["question"];
  /** Where the last portion stopped. The pages must begin with its page. */
  from: Position | undefined;
  room: number;
  /** Gives a page's items as they are shown. */
  show(items: unknown[]): unknown[];
  /** The length that a page states for the whole list. It spares a request past the end, which a server may refuse. */
  totalOf?(body: unknown, start: Cursor | undefined): number | undefined;
}

export interface Portion {
  /** A first item that is larger than the room is here whole, and alone. */
  items: unknown[];
  /** Left out at the end of the list. */
  stop?: Position;
}

/**
 * The next items of a list that fit. A portion stops on the page of its last item, even at that page's end. So the
 * next one sees whether items have moved, and each step from page to page is made, and checked, within one call.
 */
export async function portionOf(pages: AsyncIterable<Page> | Page[], request: Request): Promise<Portion> {
  const { question, from, show } = request;
  const visited = from?.visited ?? new Map<Cursor | undefined, number>();
  const firstNumber = from?.pageNumber ?? 0;
  const items: unknown[] = [];
  let pageNumber = firstNumber;
  let reached = from?.before ?? 0;
  let room = request.room;
  let stop: Position | undefined;

  for await (const page of pages) {
    const skip = from && pageNumber === firstNumber ? checkedSkip(page, from) : 0;
    if ((visited.get(page.cursor) ?? pageNumber) !== pageNumber) {
      throw new Error("The server went back to an earlier page, so the listing is incomplete.");
    }
    visited.set(page.cursor, pageNumber);

    const waiting = show(page.items.slice(skip));
    const fitting = leading(waiting, room);
    const taken = items.length + fitting.length > 0 ? fitting : waiting.slice(0, 1);
    if (taken.length > 0) {
      items.push(...taken);
      room -= weightOf(taken);
      const given = skip + taken.length;
      const fingerprint = fingerprintOf(page.items, given);
      stop = { question, page: page.cursor, pageNumber, before: reached, given, fingerprint, visited };
    }
    pageNumber++;
    reached += page.items.length;
    if (stop && taken.length < waiting.length) return { items, stop };

    const [start] = visited.keys();
    const total = request.totalOf?.(page.body, start);
    // Some servers give the page's own size as the total.
    if (total !== undefined && total !== page.items.length && reached >= total) return { items };
    if (stop && page.next !== undefined && pageNumber - firstNumber >= MOST_PAGES) return { items, stop };
  }
  if (from && pageNumber === firstNumber) throw staleCursor();
  return { items };
}

function checkedSkip({ items }: Page, { given, fingerprint }: Position): number {
  if (fingerprintOf(items, given) !== fingerprint) throw staleCursor();
  return given;
}
