import { checkInteger, type Fields, isAbsent } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import { type Arguments, type Operation, operationOf, sessionOf } from "../operations/operation.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import type { CallOptions, PaginationOptions } from "../options.ts";
import { resultOf } from "../responses/read.ts";
import { snapshot } from "../snapshot.ts";
import { parsePage } from "./page.ts";
import { eachItem, paginate, type Selection, wholePage } from "./paginate.ts";

export interface PagedOperation<Input, Result, Item, Caller = Client>
  extends Operation<Input, Result, CallOptions, Caller> {
  /** Yields every item of every page, in order. Asks for the largest pages unless `input` sets a size. */
  items(client: Caller, ...args: Arguments<Input, PaginationOptions>): AsyncGenerator<Item, void, undefined>;
  /** Yields every page, in order. Save each page's cursor to go on after a kill. */
  pages(
    client: Caller,
    ...args: Arguments<Input, PaginationOptions>
  ): AsyncGenerator<Result, void, undefined>;
}

const pageChecks: Wrapper = () => ({ read: (attempt) => resultOf(attempt, parsePage) });

export const pageSizes: Wrapper = (inner) => ({
  optionNames: [...inner.optionNames, "prefetch"],
  sort(invocation) {
    const { route, input } = invocation;
    const values = inner.sort(invocation);
    const [label, min, max] = route.pagination?.pageSize ?? [];
    if (label && !isAbsent(input[label])) {
      const advice = ` Use ${route.id}.items() to read every page.`;
      // Some documents type a size as text.
      checkInteger(Number(input[label]), [min as number, max], { label, advice });
    }
    return values;
  },
});

export function pagedOperation<Input, Result, Item, Caller = Client, Typed = unknown>(
  route: Definition,
  features: readonly Feature[] = [],
): Typed & PagedOperation<Input, Result, Item, Caller> {
  const all = [...features, pageSizes];
  function iterate(select: Selection<unknown>) {
    // A generator's body runs only at the first `next()`, hence the snapshot.
    return (client: Client, input: Fields = {}, options: PaginationOptions = {}): AsyncGenerator<unknown> =>
      paginate(all, { session: sessionOf(client), route, input: snapshot(input), options }, select);
  }
  const methods = { items: iterate(eachItem), pages: iterate(wholePage) };
  return Object.assign(operationOf(route, [pageChecks, ...all]), methods) as never;
}
