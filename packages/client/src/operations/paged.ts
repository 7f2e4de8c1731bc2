import { checkInteger, type Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import { throwIfAborted } from "../http/wait.ts";
import type { WalkOptions } from "../options.ts";
import { snapshot } from "../snapshot.ts";
import {
  type Arguments,
  type Definition,
  type Extension,
  type Operation,
  operation,
  prepare,
} from "./operation.ts";
import { resultOf } from "./reply.ts";
import { CALL_OPTIONS, callOf, checked } from "./request.ts";
import { type Paging, walk } from "./walk.ts";

interface PagedDefinition extends Definition {
  pagination: Paging & {
    in: "query" | "body";
    items: string;
    pageSize?: [name: string, min: number, max: number];
  };
}

export interface PagedOperation<Input, Result, Item> extends Operation<Input, Result> {
  /** Yields every item of every page, in order. Asks for the largest pages unless `input` sets a size. */
  items(client: Client, ...args: Arguments<Input, WalkOptions>): AsyncGenerator<Item, void, undefined>;
  /** Yields every page, in order. Save each page's cursor to go on after a kill. */
  pages(client: Client, ...args: Arguments<Input, WalkOptions>): AsyncGenerator<Result, void, undefined>;
}

export function pagedOperation<Input, Result, Item>(
  definition: PagedDefinition,
): PagedOperation<Input, Result, Item> {
  const { pagination } = definition;
  const { cursor, pageSize } = pagination;
  const extension: Extension<WalkOptions> = {
    options: [...CALL_OPTIONS, "prefetch"],
    before(input) {
      if (!pageSize) return;
      const [name, min, max] = pageSize;
      checkInteger(name, input[name] ?? max, min, max, ` Use ${definition.id}.items() to read every page.`);
    },
  };

  async function* read(
    byItem: boolean,
    client: Client,
    input: Fields,
    options: WalkOptions,
  ): AsyncGenerator<unknown> {
    const [session, parts] = prepare(definition, extension, client, input, options);
    const fields = parts[pagination.in] as Fields;
    if (pageSize) fields[pageSize[0]] ??= pageSize[2];
    const pages = walk(pagination, fields[cursor], options, async (next, leaving) => {
      fields[cursor] = next;
      const call = checked(definition, () => callOf(session, definition, parts, options));
      call.signals.push(leaving);
      return { call, page: resultOf(call, await session.dispatch(call), definition.reply) as Fields };
    });
    const signals = [options.signal];
    for await (const page of pages) {
      for (const each of byItem ? (page[pagination.items] as unknown[]) : [page]) {
        throwIfAborted(signals);
        yield each;
      }
    }
  }

  // A generator's body runs only at the first `next()`, hence the snapshot.
  const walker =
    (byItem: boolean) =>
    (client: Client, input: Fields = {}, options: WalkOptions = {}): AsyncGenerator<unknown> =>
      read(byItem, client, snapshot(input), options);
  const walkers = { items: walker(true), pages: walker(false) };
  return Object.assign(operation(definition, extension), walkers) as unknown as PagedOperation<
    Input,
    Result,
    Item
  >;
}
