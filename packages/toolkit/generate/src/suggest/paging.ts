import { guessPagination, type Model, type Operation } from "@codesec/model";
import { operationKeys, type Suggestion } from "./suggestion.ts";

/** Pagination that the conventions saw signs of, and left in doubt. What is conclusive needs no overlay. */
export function suggestPaging(model: Model, operation: Operation): Suggestion | undefined {
  const guess =
    operation.pagination || operation.bulk ? undefined : guessPagination(model, operation, operation);
  if (!guess?.doubt) return undefined;
  const { written, evidence, doubt } = guess;
  return { keys: operationKeys(operation), update: { "x-pagination": written }, reason: evidence, doubt };
}
