import type { Pagination } from "@codesec/runtime";
import { defined } from "../json.ts";
import { type Call, type Entry, extensionOn } from "../operation/entry.ts";
import type { NamedSchemas } from "../types/schema.ts";
import { checkPagination, PAGINATION_KEYS } from "./check.ts";
import { guessPagination, type PaginationGuess } from "./convention.ts";
import { markedPagination } from "./marks.ts";

/** `x-pagination` decides. Without it the provider's mark does, and without that the conventions. */
export function paginationOf(model: NamedSchemas, entry: Entry, call: Call): Pagination | undefined {
  const { route, node } = entry;
  if (node["x-pagination"] === false) return undefined;
  const stated = extensionOn(entry, "x-pagination", PAGINATION_KEYS);
  if (stated) {
    const { pagination, slips } = checkPagination(model, call, { keys: stated.written });
    for (const slip of slips) stated.complain(slip);
    return pagination;
  }

  function applied(guess: PaginationGuess | undefined): Pagination | undefined {
    if (!guess || guess.doubt) return undefined;
    // Some servers take a size of 0 to mean their default, or only a count.
    const { pagination } = checkPagination(model, call, {
      keys: defined({ ...guess.written }),
      leastSize: 0,
    });
    if (pagination) route.evidence = { ...route.evidence, pagination: guess.evidence };
    return pagination;
  }
  const marked = node["x-bulk"] ? false : markedPagination(model, entry, call);
  // A mark that doesn't fit the operation is the provider's slip, and must not stop the generator.
  return marked === false ? undefined : (applied(marked) ?? applied(guessPagination(model, route, call)));
}
