import type * as runtime from "@codesec/runtime";
import type { Client } from "./generated/client.ts";

// These take our own client, so that one made for another API is a type error.

export interface Operation<Input, Result, Options = runtime.CallOptions>
  extends runtime.Operation<Input, Result, Options, Client> {}

export interface PagedOperation<Input, Result, Item>
  extends runtime.PagedOperation<Input, Result, Item, Client> {}
