import type { Fields } from "../checks.ts";
import type { Pager } from "./pager.ts";
import { incomplete } from "./progress.ts";

/**
 * For a list whose server hands back a cursor, a link or an id. It notices a missing cursor, one that comes again, and a server that
 * ignores the cursor and hands back a new one each time.
 */
export function refusingRepeats(pager: Pager): Pager {
  const cursors = new Set<string>();
  let firstIds: string | undefined;
  let previousIds: string | undefined;
  return {
    async turn(cursor) {
      if (cursor !== undefined) cursors.add(`${cursor}`);
      const turn = await pager.turn(cursor);
      const { attempt, items, more, next, doubt } = turn;
      const distinctIds = new Set(items.map((item) => (item as Fields)?.id));
      const ids = JSON.stringify([...distinctIds]);
      // Two pages may each be about one and the same record.
      if (distinctIds.size > 1 && (ids === firstIds || ids === previousIds))
        throw incomplete(attempt, "repeated a page");
      firstIds ??= ids;
      previousIds = ids;
      if (!more) return turn;

      const isCursor = typeof next === "number" || (typeof next === "string" && next !== "");
      if (!isCursor) return { ...turn, next: undefined, doubt: doubt ?? "has more pages but gave no cursor" };
      // Such a page most likely repeats an earlier one, so it is not delivered.
      if (cursors.has(`${next}`)) throw incomplete(attempt, "repeated a cursor");
      return turn;
    },
  };
}
