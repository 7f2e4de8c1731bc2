import { checkInteger, type Fields, isAbsent } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import { type Arguments, type Operation, operation, sessionOf } from "../operations/operation.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import type { CallOptions, WalkOptions } from "../options.ts";
import { snapshot } from "../snapshot.ts";
import { eachItem, type Selection, walk, wholePage } from "./walk.ts";

export interface PagedOperation<Input, Result, Item, Caller = Client>
  extends Operation<Input, Result, CallOptions, Caller> {
  /** Yields every item of every page, in order. Asks for the largest pages unless `input` sets a size. */
  items(client: Caller, ...args: Arguments<Input, WalkOptions>): AsyncGenerator<Item, void, undefined>;
  /** Yields every page, in order. Save each page's cursor to go on after a kill. */
  pages(client: Caller, ...args: Arguments<Input, WalkOptions>): AsyncGenerator<Result, void, undefined>;
}

export const pageSizes: Wrapper = (inner) => ({
  optionNames: [...inner.optionNames, "prefetch"],
  sort(invocation) {
    const { route, input } = invocation;
    const values = inner.sort(invocation);
    const [label, min, max] = route.pagination?.pageSize ?? [];
    if (label && !isAbsent(input[label])) {
      const advice = ` Use ${route.id}.items() to read every page.`;
      checkInteger(input[label], [min as number, max], { label, advice });
    }
    return values;
  },
});

export function pagedOperation<Input, Result, Item, Caller = Client, Typed = unknown>(
  route: Definition,
  features: readonly Feature[] = [],
): Typed & PagedOperation<Input, Result, Item, Caller> {
  const all = [...features, pageSizes];
  function walker(select: Selection<unknown>) {
    // A generator's body runs only at the first `next()`, hence the snapshot.
    return (client: Client, input: Fields = {}, options: WalkOptions = {}): AsyncGenerator<unknown> =>
      walk(all, { session: sessionOf(client), route, input: snapshot(input), options }, select);
  }
  const walkers = { items: walker(eachItem), pages: walker(wholePage) };
  return Object.assign(operation(route, all), walkers) as never;
}
