import { isAbsent, isObject } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import { PaginationError } from "../errors/call-errors.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import type { Attempt, Call } from "../http/call.ts";
import { dispatch } from "../http/dispatch.ts";
import { failure } from "../http/failure.ts";
import { finishesWithin, throwIfAborted } from "../http/wait.ts";
import { distrust } from "../operations/reply.ts";
import {
  checked,
  type Feature,
  type Invocation,
  stepsOf,
  valuesOf,
  type Wrapper,
} from "../operations/steps.ts";
import { cursorPager } from "./cursor.ts";

/** Where a page starts: the server's cursor, a page number, an offset or a link. */
export type Cursor = string | number;

/** What a page says of the listing. */
export interface Turn {
  items: unknown;
  /** Whether another page follows. */
  more: unknown;
  next: unknown;
  /** Why the listing may be incomplete after this page. It goes on from "The server". */
  doubt?: string;
}

/** One style of paging, for one walk. */
export interface Pager {
  /** Where the input says to start. */
  start: Cursor | undefined;
  request(cursor: Cursor | undefined): Call;
  turn(body: unknown, attempt: Attempt, cursor: Cursor | undefined): Turn;
}

export interface Page {
  body: unknown;
  items: unknown[];
  /** Where this page started. `undefined` is the start of the listing. */
  cursor: Cursor | undefined;
  /** Where the next one starts, if there is one. */
  next: Cursor | undefined;
}

/** What a walk yields of a page. */
export type Selection<T> = (page: Page) => T[];
export const eachItem: Selection<unknown> = ({ items }) => items;
export const wholePage: Selection<unknown> = ({ body }) => [body];

export function incomplete(attempt: Attempt, problem: string): PaginationError {
  const text = `The server ${problem}, so the listing is incomplete. Start the walk again.`;
  return failure(attempt, PaginationError, { text });
}

function isCursor(value: unknown): value is Cursor {
  return typeof value === "number" || (typeof value === "string" && value !== "");
}

const resumable: Wrapper = (inner) => ({ optionNames: [...inner.optionNames, "resumeFrom"] });

/** Follows cursors to the last page. It ends without an error only when the server says so. */
export async function* walk<T>(
  features: Feature[],
  invocation: Invocation,
  select: Selection<T>,
): AsyncGenerator<T, void, undefined> {
  const { route, options } = invocation;
  const steps = stepsOf([...features, resumable]);
  const pager = checked(route, () =>
    (steps.pager ?? cursorPager)(invocation, valuesOf(steps, invocation), steps),
  );
  const leaving = new AbortController();

  async function fetchPage(cursor: Cursor | undefined): Promise<[body: unknown, attempt: Attempt]> {
    try {
      const call = checked(route, () => pager.request(cursor));
      call.signals.push(leaving.signal);
      const attempt = await dispatch(call);
      return [steps.read(attempt, invocation), attempt];
    } catch (error) {
      // An abort's reason is the caller's own, and may be shared.
      if (error instanceof CodesecError && !options.signal?.aborted) error.resumeFrom = cursor;
      throw error;
    }
  }

  const seen = new Set<string>();
  let cursor = options.resumeFrom ?? pager.start;
  let ahead: ReturnType<typeof fetchPage> | undefined;
  try {
    for (;;) {
      if (!isAbsent(cursor)) seen.add(`${cursor}`);
      const [body, attempt] = await (ahead ?? fetchPage(cursor));
      // A success that the definition gives no body, such as a 204.
      if (body === undefined) return;
      const isPage = (route.pagination as Pagination).items ? isObject(body) : Array.isArray(body);
      const turn = isPage ? pager.turn(body, attempt, cursor) : undefined;
      const items = turn?.items ?? [];
      if (!turn || !Array.isArray(items)) distrust(attempt, "has no list of items", body);
      const next = turn.more && isCursor(turn.next) ? turn.next : undefined;

      if (next !== undefined) {
        // Such a page most likely repeats an earlier one, so it is not delivered.
        if (seen.has(`${next}`)) throw incomplete(attempt, "repeated a cursor");
        if (options.prefetch !== false) {
          ahead = fetchPage(next);
          // A failure waits for its page's turn.
          const arrival = ahead.catch(() => {});
          // One turn of the event loop lets the request leave before the caller's work can block the thread.
          await finishesWithin(1, arrival, []);
        }
      }
      for (const each of select({ body, items, cursor, next })) {
        throwIfAborted(attempt.call.signals);
        yield each;
      }
      if (turn.doubt) throw incomplete(attempt, turn.doubt);
      if (!turn.more) return;
      if (next === undefined) throw incomplete(attempt, "has more pages but gave no cursor");
      cursor = next;
    }
  } finally {
    leaving.abort();
  }
}
