import { definitionOf, type Model, type Operation } from "@codesec/model";
import {
  type BulkOptions,
  type Client,
  operationFrom,
  type Page,
  type Pagination,
  type ServerEvent,
  walkFrom,
} from "@codesec/runtime";
import { withLargeIntegers } from "./large-integers.ts";
import type { Answered } from "./partial-list.ts";
import type { Fields } from "./values.ts";

/** `pagination` is for a list whose pages only a response has shown. */
type Paging = Parameters<typeof walkFrom>[2] & { pagination?: Pagination | undefined };

/** The ways to make one call of an operation. */
export interface Caller {
  send(): Promise<Answered>;
  download(): Promise<Answered<ReadableStream<Uint8Array>>>;
  wait(): Promise<unknown> | undefined;
  events(): AsyncGenerator<ServerEvent>;
  pages(paging: Paging): AsyncGenerator<Page, void>;
}

interface Call {
  client: Client;
  input: Fields;
  signal: AbortSignal;
  /** The guards that the user has lifted. */
  lifted?: BulkOptions;
}

/** It sends from the SDK's own definition, so every guard holds. */
export function callerOf(model: Model, operation: Operation, call: Call): Caller {
  const { client, input } = withLargeIntegers(model, operation, call);
  const { signal, lifted: { allowPartial, allowUnfiltered, allowEmptyIds } = {} } = call;
  const definition = definitionOf(model, operation);
  const sdk = operationFrom(definition);
  const options = {
    signal,
    ...(definition.bulk && { allowPartial, allowUnfiltered }),
    ...(definition.idLists && { allowEmptyIds }),
  };
  return {
    send: () => sdk.withResponse(client, input, options),
    download: () => sdk.stream.withResponse(client, input, options),
    wait: () => sdk.wait?.(client, input, { signal }),
    async *events() {
      if (sdk.events) yield* sdk.events(client, input, { signal });
    },
    pages: ({ pagination = operation.pagination, ...paging }) =>
      walkFrom({ ...definition, pagination }, client, { ...paging, input, signal }),
  };
}
