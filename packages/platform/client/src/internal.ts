// For `@codesec/sdk`'s generated functions: the runtime's builders, typed to take our client, and its features.
import * as runtime from "@codesec/runtime";
import type { Operation, PagedOperation } from "./operation.ts";

export {
  bytesBody,
  exactIntegers,
  formBody,
  guards,
  isLoopback,
  jsonBody,
  linkPaging,
  multipartBody,
  nestedCursorPaging,
  numberedPaging,
  ownServer,
  pathIds,
  patternGuards,
  type Send,
  type Sink,
  streamReply,
  styledParameters,
  variedReplies,
} from "@codesec/runtime";

type Arguments = Parameters<typeof runtime.operation>;

export const operation: <Input, Result, Options extends runtime.CallOptions = runtime.CallOptions>(
  ...args: Arguments
) => Operation<Input, Result, Options> = runtime.operation;

export const bulkOperation: <Input, Result>(
  ...args: Arguments
) => Operation<Input, Result, runtime.BulkOptions> = runtime.bulkOperation;

export const pagedOperation: <Input, Result, Item>(
  ...args: Arguments
) => PagedOperation<Input, Result, Item> = runtime.pagedOperation;

/** @deprecated It only served `nodeTransport`, which is in `@codesec/runtime/node`. */
export function checkNames(label: string, value: unknown, names: string[], advice?: string): void {
  runtime.checkNames(value, names, { label, advice });
}
