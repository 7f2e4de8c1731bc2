import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import type { CallOptions } from "../options.ts";
import { callable, type Feature, sessionOf, stepsOf } from "./steps.ts";

/** `input` may be left out when none of its fields is required. */
export type Arguments<Input, Options> =
  Record<never, never> extends Input ? [input?: Input, options?: Options] : [input: Input, options?: Options];

/** A generated function. `Caller` is for an SDK whose client has more members than every client's. */
export interface Operation<Input, Result, Options = CallOptions, Caller = Client> {
  (client: Caller, ...args: Arguments<Input, Options>): Promise<Result>;
  /** Makes the same call, and also gives the HTTP response, for its status and headers. */
  withResponse(
    client: Caller,
    ...args: Arguments<Input, Options>
  ): Promise<{ data: Result; response: Response }>;
}

export function operation<Input, Result, Options extends CallOptions = CallOptions>(
  route: Definition,
  features: readonly Feature[] = [],
): Operation<Input, Result, Options> {
  return callable(stepsOf(features), (client: Client, input: Fields = {}, options: CallOptions = {}) => ({
    session: sessionOf(client, route),
    route,
    input,
    options,
  })) as Operation<Input, Result, Options>;
}
