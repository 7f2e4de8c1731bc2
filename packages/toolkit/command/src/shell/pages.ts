import { type Cursor, type Page, PaginationError } from "@codesec/runtime";
import { type Context, messageOf } from "../context.ts";
import type { ListPart } from "./result.ts";
import { count, shellWord } from "./text.ts";

interface Listing {
  /** The caller named a page, and so asked for that one. */
  isOnePage: boolean;
  /** What was written stays written, so the rest can be added to it. */
  isResumable: boolean;
  from: Cursor | undefined;
}

/** The pages to write. A failure after the first says how to get the rest. */
export async function* partsOf(
  { stderr }: Context,
  pages: AsyncIterable<Page>,
  { isOnePage, isResumable, from }: Listing,
): AsyncGenerator<ListPart> {
  let written = 0;
  let next = from;
  try {
    for await (const page of pages) {
      next = page.next;
      yield { items: page.items, mayGoOn: next !== undefined };
      written += page.items.length;
      if (isOnePage) break;
    }
  } catch (cause) {
    if (written === 0 || !isResumable) throw cause;
    const advice =
      next === undefined || cause instanceof PaginationError
        ? "Run it again."
        : `For the rest, run it again with --resume-from=${shellWord(`${next}`)}`;
    throw new Error(
      `${messageOf(cause)}\nThe list is incomplete: it has ${count(written, "item")}. ${advice}`,
      { cause },
    );
  }
  if (next !== undefined)
    stderr.print(["This is the one page that you named. Name none, and every page is read."]);
}
