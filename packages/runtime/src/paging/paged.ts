import { checkInteger, type Fields, isAbsent } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import { throwIfAborted } from "../http/wait.ts";
import { type Arguments, type Operation, operation } from "../operations/operation.ts";
import {
  type Feature,
  type Invocation,
  type Steps,
  sessionOf,
  stepsOf,
  type Wrapper,
} from "../operations/steps.ts";
import type { CallOptions, WalkOptions } from "../options.ts";
import { snapshot } from "../snapshot.ts";
import { type Page, walk } from "./walk.ts";

export interface PagedOperation<Input, Result, Item, Caller = Client>
  extends Operation<Input, Result, CallOptions, Caller> {
  /** Yields every item of every page, in order. Asks for the largest pages unless `input` sets a size. */
  items(client: Caller, ...args: Arguments<Input, WalkOptions>): AsyncGenerator<Item, void, undefined>;
  /** Yields every page, in order. Save each page's cursor to go on after a kill. */
  pages(client: Caller, ...args: Arguments<Input, WalkOptions>): AsyncGenerator<Result, void, undefined>;
}

const checkPageSize: Wrapper = (inner) => ({
  options: [...inner.options, "prefetch"],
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

export const pageSizes: Feature = { "~steps": checkPageSize };

/** The steps of a walk, which can start anywhere. */
export function walking(steps: Steps): Steps {
  return { ...steps, options: [...steps.options, "resumeFrom"] };
}

/** What to yield of a page. */
export type Selection = (page: Page) => unknown[];
export const eachItem: Selection = ({ items }) => items;
export const wholePage: Selection = ({ body }) => [body];

/** Nothing is checked or sent until the first `next()`, which is why the invocation comes from a function. */
export async function* deliver(
  steps: Steps,
  invocationOf: () => Invocation,
  select: Selection,
): AsyncGenerator<unknown, void, undefined> {
  const invocation = invocationOf();
  const signals = [invocation.options.signal];
  for await (const page of walk(walking(steps), invocation)) {
    for (const each of select(page)) {
      throwIfAborted(signals);
      yield each;
    }
  }
}

export function pagedOperation<Input, Result, Item>(
  route: Definition,
  features: readonly Feature[] = [],
): PagedOperation<Input, Result, Item> {
  const all = [...features, pageSizes];
  const steps = stepsOf(all);

  function walker(select: Selection) {
    return (client: Client, given: Fields = {}, options: WalkOptions = {}): AsyncGenerator<unknown> => {
      const input = snapshot(given);
      return deliver(steps, () => ({ session: sessionOf(client, route), route, input, options }), select);
    };
  }
  const walkers = { items: walker(eachItem), pages: walker(wholePage) };
  return Object.assign(operation(route, all), walkers) as unknown as PagedOperation<Input, Result, Item>;
}
