import type { Fields } from "../checks.ts";
import type { Pager } from "./pager.ts";
import { incomplete } from "./progress.ts";

/** Notices a server that ignores the cursor and hands back a new one each time, by the ids of its items. */
export function refusingRepeats(pager: Pager): Pager {
  let firstIds: string | undefined;
  let previousIds: string | undefined;
  return {
    async turn(cursor) {
      const turn = await pager.turn(cursor);
      const distinctIds = new Set(turn.items.map((item) => (item as Fields)?.id));
      const ids = JSON.stringify([...distinctIds]);
      // Two pages may each be about one and the same record.
      if (distinctIds.size > 1 && (ids === firstIds || ids === previousIds))
        throw incomplete(turn.attempt, "repeated a page");
      firstIds ??= ids;
      previousIds = ids;
      return turn;
    },
  };
}
