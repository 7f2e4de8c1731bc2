import { isAbsent } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import { PaginationError } from "../errors/call-errors.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import { dispatch } from "../http/dispatch.ts";
import { finishesWithin, throwIfAborted } from "../http/wait.ts";
import {
  checked,
  type Feature,
  type Invocation,
  type Steps,
  stepsOf,
  valuesOf,
  type Wrapper,
} from "../operations/steps.ts";
import { requestFields } from "./fields.ts";
import { readPage } from "./page.ts";
import type { Cursor, PageSource, Turn } from "./pager.ts";
import { incomplete, watchProgress } from "./progress.ts";

export interface Page {
  body: unknown;
  items: unknown[];
  /** Where this page started. `undefined` is the start of the list. */
  cursor: Cursor | undefined;
  /** Where the next one starts, if there is one. */
  next: Cursor | undefined;
}

/** What is yielded of a page. */
export type Selection<T> = (page: Page) => T[];
export const eachItem: Selection<unknown> = ({ items }) => items;
export const wholePage: Selection<unknown> = ({ body }) => (isAbsent(body) ? [] : [body]);

const resumable: Wrapper = (inner) => ({ optionNames: [...inner.optionNames, "resumeFrom"] });

function sourceOf(steps: Steps, invocation: Invocation, leaving: AbortSignal): PageSource {
  const { route } = invocation;
  const values = checked(route, () => valuesOf(steps, invocation));
  return {
    pagination: route.pagination as Pagination,
    fields: requestFields(route, values),
    async request(change) {
      const call = checked(route, () => steps.build(invocation, values));
      change?.(call);
      call.signals.push(leaving);
      return readPage(await dispatch(call));
    },
  };
}

/** Reads a list to its last page. It ends without an error only if nothing shows that a part is missing. */
export async function* paginate<T>(
  features: Feature[],
  invocation: Invocation & { itemsBefore?: number | undefined },
  select: Selection<T>,
): AsyncGenerator<T, void, undefined> {
  const { options } = invocation;
  const steps = stepsOf([...features, resumable]) as Required<Steps>;
  const leaving = new AbortController();
  const source = sourceOf(steps, invocation, leaving.signal);
  const pager = steps.pager(source);

  function turnAt(cursor: Cursor | undefined): Promise<Turn> {
    return pager.turn(cursor).catch((error) => {
      // An abort's reason is the caller's own, and may be shared. Asking again won't mend a PaginationError.
      if (error instanceof CodesecError && !(error instanceof PaginationError) && !options.signal?.aborted)
        error.resumeFrom = cursor;
      throw error;
    });
  }

  const start = options.resumeFrom ?? source.fields.get(source.pagination.cursor);
  let cursor = (start ?? undefined) as Cursor | undefined;
  const doubtAfter = watchProgress(
    invocation.itemsBefore ??
      (cursor === undefined || cursor === "" ? 0 : (pager.itemsBefore?.(cursor) ?? NaN)),
  );
  let ahead: Promise<Turn> | undefined;
  try {
    for (;;) {
      const turn = await (ahead ?? turnAt(cursor));
      const doubt = doubtAfter(turn);
      const { attempt, body, items, more } = turn;
      const next = (more ? turn.next : undefined) as Cursor | undefined;

      if (next !== undefined && options.prefetch !== false) {
        ahead = turnAt(next);
        // A failure waits for its page's turn.
        const arrival = ahead.catch(() => {});
        // One turn of the event loop lets the request leave before the caller's work can block the thread.
        await finishesWithin(1, arrival, []);
      }
      for (const each of select({ body, items, cursor, next })) {
        throwIfAborted(attempt.call.signals);
        yield each;
      }
      if (doubt) throw incomplete(attempt, doubt);
      if (!more) return;
      cursor = next;
    }
  } finally {
    leaving.abort();
  }
}
