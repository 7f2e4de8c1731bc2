import { checkInteger, type Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import { throwIfAborted } from "../http/wait.ts";
import type { WalkOptions } from "../options.ts";
import {
  type Arguments,
  type Definition,
  type Extension,
  type Operation,
  operation,
  partsOf,
  sessionOf,
} from "./operation.ts";
import { resultOf } from "./reply.ts";
import { CALL_OPTIONS, callOf, checked } from "./request.ts";
import { type Paging, walk } from "./walk.ts";

interface PagedDefinition extends Definition {
  pagination: Paging & { items: string; pageSize?: { name: string; min: number; max: number } };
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
  const placeOf = (name: string): "query" | "body" => (definition.query?.[name] ? "query" : "body");
  const extension: Extension<WalkOptions> = {
    options: [...CALL_OPTIONS, "prefetch"],
    before(input) {
      if (!pageSize) return;
      const { name, min, max } = pageSize;
      checkInteger(name, input[name] ?? max, min, max, ` Use ${definition.id}.items() to read every page.`);
    },
  };

  async function* pages(
    client: Client,
    input: Fields = {},
    options: WalkOptions = {},
  ): AsyncGenerator<Fields, void> {
    const session = checked(definition, () => sessionOf(client));
    // A copy, so that every page has the same filter whatever the caller does to `input`.
    const parts = checked(definition, () => partsOf(session, definition, input, options, extension));
    if (pageSize) (parts[placeOf(pageSize.name)] as Fields)[pageSize.name] ??= pageSize.max;
    const fields = parts[placeOf(cursor)] as Fields;
    yield* walk(pagination, fields[cursor], options, async (next, leaving) => {
      fields[cursor] = next;
      const call = checked(definition, () => callOf(session, definition, parts, options));
      call.signals.push(leaving);
      return { call, page: resultOf(call, await session.dispatch(call), definition.reply) as Fields };
    });
  }

  async function* items(
    client: Client,
    input?: Fields,
    options?: WalkOptions,
  ): AsyncGenerator<unknown, void> {
    const signals = [options?.signal];
    for await (const page of pages(client, input, options)) {
      for (const item of page[pagination.items] as unknown[]) {
        throwIfAborted(signals);
        yield item;
      }
    }
  }

  return Object.assign(operation(definition, extension), { items, pages }) as unknown as PagedOperation<
    Input,
    Result,
    Item
  >;
}
