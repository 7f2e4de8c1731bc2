import type { Fields } from "../checks.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import { PaginationError } from "../errors/pagination-error.ts";
import { type Call, failure } from "../http/call.ts";
import { race } from "../http/wait.ts";
import type { WalkOptions } from "../options.ts";

export interface Paging {
  cursor: string;
  hasMore?: string;
}

type FetchPage = (cursor: unknown, leaving: AbortSignal) => Promise<{ page: Fields; call: Call }>;

/** Follows cursors from `start` to the last page. It ends without an error only when the server says so. */
export async function* walk(
  paging: Paging,
  start: unknown,
  { signal, prefetch }: WalkOptions,
  fetchPage: FetchPage,
): AsyncGenerator<Fields, void> {
  const leaving = new AbortController();
  const seen = new Set<string>();
  let cursor = start;
  let ahead: ReturnType<FetchPage> | undefined;
  try {
    for (;;) {
      if (cursor !== undefined) seen.add(`${cursor}`);
      const { page, call } = await (ahead ?? fetchPage(cursor, leaving.signal)).catch((error: unknown) => {
        if (error instanceof CodesecError && !signal?.aborted) error.resumeFrom = cursor as string | number;
        throw error;
      });
      const stuck = (problem: string): PaginationError =>
        failure(
          call,
          PaginationError,
          `The server ${problem}, so the listing is incomplete. Start the walk again.`,
        );

      cursor = page[paging.cursor] ?? "";
      const more = paging.hasMore ? page[paging.hasMore] : cursor !== "";
      const usable = typeof cursor === "number" || (typeof cursor === "string" && cursor !== "");
      // Such a page most likely repeats an earlier one, so it is not delivered.
      if (more && usable && seen.has(`${cursor}`)) throw stuck("repeated a cursor");
      if (more && usable && prefetch !== false) {
        ahead = fetchPage(cursor, leaving.signal);
        // A failure waits for its page's turn.
        const arrived = ahead.catch(() => {});
        // One turn of the event loop lets the request leave before the caller's work can block the thread.
        await race(1, [], arrived);
      }
      // A renamed cursor or flag must not pass for one that was left out on the last page.
      const renamed =
        !((paging.hasMore ?? paging.cursor) in page) &&
        Object.keys(page).find(
          (key) => key !== paging.cursor && page[key] && /cursor|token|more|next/i.test(key),
        );
      yield page;
      if (renamed) throw stuck(`sent the unknown field ${JSON.stringify(renamed)}`);
      if (!more) return;
      if (!usable) throw stuck("has more pages but gave no cursor");
    }
  } finally {
    leaving.abort();
  }
}
