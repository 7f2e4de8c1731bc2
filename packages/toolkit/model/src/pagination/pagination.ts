import type { Pagination } from "@codesec/runtime";
import { defined, type Json } from "../json.ts";
import type { Complain } from "../operation/skip.ts";
import type { Route } from "../types/contract.ts";
import type { NamedSchemas } from "../types/schema.ts";
import { type Call, checkPagination } from "./check.ts";
import { guessPagination, type PaginationGuess } from "./convention.ts";
import { markedPagination } from "./marks.ts";

interface Source {
  route: Route;
  call: Call;
  /** The operation, and the document, as they are written. */
  node: Json;
  root: Json;
  /** The operation's own `x-pagination`. */
  stated: { written: Json; complain: Complain } | undefined;
}

/** `x-pagination` decides. Without it the provider's mark does, and without that the conventions. */
export function paginationOf(
  model: NamedSchemas,
  source: Source,
): { pagination?: Pagination | undefined; evidence?: string } {
  const { route, call, node, stated } = source;
  if (stated) {
    const { pagination, slips } = checkPagination(model, call, { keys: stated.written });
    for (const slip of slips) stated.complain(slip);
    return { pagination };
  }
  if (node["x-pagination"] === false || node["x-bulk"]) return {};

  function applied(guess: PaginationGuess | undefined): ReturnType<typeof paginationOf> | undefined {
    if (!guess || guess.doubt) return undefined;
    // Some servers take a size of 0 to mean their default, or only a count.
    const { pagination } = checkPagination(model, call, {
      keys: defined({ ...guess.written }),
      leastSize: 0,
    });
    return pagination && { pagination, evidence: guess.evidence };
  }
  const marked = markedPagination(model, source);
  if (marked === false) return {};
  // A mark that doesn't fit the operation is the provider's slip, and must not stop the generator.
  return applied(marked) ?? applied(guessPagination(model, route, call)) ?? {};
}
