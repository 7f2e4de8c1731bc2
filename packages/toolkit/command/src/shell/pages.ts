import { type Cursor, type Page, PaginationError } from "@codesec/runtime";
import { guessWatch } from "../calls/fields.ts";
import { type Context, messageOf } from "../context.ts";
import { advise, type ResultView, writerFor } from "./result.ts";
import { count, shellWord } from "./text.ts";

interface Listing {
  view: ResultView;
  /** The caller named a page, and so asked for that one. */
  isOnePage: boolean;
  /** What was written stays written, so the rest can be added to it. */
  isResumable: boolean;
  from: Cursor | undefined;
}

const resumeFlag = (cursor: Cursor): string => `--resume-from=${shellWord(`${cursor}`)}`;

/** A listing that fails is not ended, so that a part of a JSON array can't be taken for the whole. */
export async function writePages(
  context: Context,
  pages: AsyncIterable<Page>,
  listing: Listing,
): Promise<void> {
  const { view, isOnePage, isResumable } = listing;
  const { most = Infinity } = view;
  const writer = writerFor(context, view);
  const guesses = guessWatch(view.fields);
  let written = 0;
  let next = listing.from;
  let isCut = false;
  try {
    for await (const page of pages) {
      const items = page.items.slice(0, most - written);
      await writer.add(items);
      guesses.add(items);
      written += items.length;
      next = page.next;
      if (context.stdout.closed) return;
      isCut = items.length < page.items.length || (written === most && next !== undefined);
      if (isCut || isOnePage) break;
    }
  } catch (cause) {
    if (written === 0 || !isResumable) throw cause;
    const advice =
      next === undefined || cause instanceof PaginationError
        ? "Run it again."
        : `For the rest, run it again with ${resumeFlag(next)}`;
    throw new Error(
      `${messageOf(cause)}\nThe list is incomplete: it has ${count(written, "item")}. ${advice}`,
      { cause },
    );
  }
  await writer.end();
  advise(
    context,
    guesses.note(),
    isCut
      ? `Stopped at --max-items ${most}. There may be more.`
      : next !== undefined && "This is the one page that you named. Name none, and every page is read.",
  );
}
