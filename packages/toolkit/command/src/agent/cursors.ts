import { createHash, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Cursor, Pagination } from "@codesec/runtime";
import { isRecord } from "../calls/values.ts";

const MOST_KEPT = 10_000;
const START_AGAIN = "To start again, leave cursor out, and discard the items that you have.";

/** Where a listing stopped: just after the last item that was given. */
export interface Position {
  /** The call that the listing answers. */
  question: { name: string; input: unknown; countBy?: string | undefined };
  /** How the pages follow one another, which a response may have shown where the document did not. */
  pagination?: Pagination | undefined;
  /** The server's cursor for that item's page. */
  page: Cursor | undefined;
  pageNumber: number;
  /** How many items the pages before it had. */
  before: number;
  /** How many of that page's items were given. */
  given: number;
  /** Of those items, to tell whether the page still begins with them. */
  fingerprint: string;
  /** Each page of the listing so far, with its number. All its positions share this. */
  visited: Map<Cursor | undefined, number>;
}

/** Positions stay in this process, and an agent gets only a random name for one, so it cannot forge or alter it. */
export class Cursors {
  readonly #positions = new Map<string, Position>();

  keep(position: Position): string {
    const cursor = `c${randomBytes(8).toString("hex")}`;
    this.#positions.set(cursor, position);
    const [oldest = ""] = this.#positions.keys();
    if (this.#positions.size > MOST_KEPT) this.#positions.delete(oldest);
    return cursor;
  }

  find(cursor: string, question: Position["question"]): Position {
    const position = this.#positions.get(cursor);
    if (!position) {
      throw new Error(
        `This cursor is unknown: it is miscopied, too old, or from an earlier run of this server. Give a result's next exactly. ${START_AGAIN}`,
      );
    }
    if (isDeepStrictEqual(position.question, question)) return position;
    throw new Error(
      `This cursor belongs to another call. ${START_AGAIN} To go on, give it with ${JSON.stringify(position.question)}`,
    );
  }
}

/** Items are known by their ids where those tell them apart, so that a changed timestamp does not end a listing. */
export function fingerprintOf(items: unknown[], count: number): string {
  const ids = items.map((item) => (isRecord(item) ? item.id : undefined));
  const hasIds = !ids.includes(undefined) && new Set(ids).size === ids.length;
  const known = (hasIds ? ids : items).slice(0, count);
  return createHash("sha256").update(JSON.stringify(known)).digest("base64");
}

export function staleCursor(): Error {
  return new Error(
    `This cursor is stale: the list has changed, so going on would skip or repeat items. ${START_AGAIN}`,
  );
}
