import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import type { Call, Session } from "../http/call.ts";
import { responseOf } from "../http/response.ts";
import type { CallOptions } from "../options.ts";
import { checked, type Feature, type Invocation, type Steps, stepsOf, valuesOf } from "./steps.ts";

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

/** Whatever is no client has none, which `valuesOf` refuses. */
export function sessionOf(client: Client): Session {
  return client?.["~session"]?.() as Session;
}

export async function run(steps: Steps, invocation: Invocation): Promise<[data: unknown, call: Call]> {
  const call = checked(invocation.route, () => steps.build(invocation, valuesOf(steps, invocation)));
  await call.session.dispatch(call);
  return [steps.read(call, invocation), call];
}

/** A function that resolves to a call's data, with its `withResponse` form. */
export function bothForms<Args extends unknown[]>(start: (...args: Args) => ReturnType<typeof run>): unknown {
  const plain = async (...args: Args): Promise<unknown> => (await start(...args))[0];
  plain.withResponse = async (...args: Args): Promise<object> => {
    const [data, call] = await start(...args);
    return { data, response: responseOf(call) };
  };
  return plain;
}

export function operation<Input, Result, Options extends CallOptions = CallOptions>(
  route: Definition,
  features: readonly Feature[] = [],
): Operation<Input, Result, Options> {
  const steps = stepsOf(features);
  return bothForms((client: Client, input: Fields = {}, options: CallOptions = {}) =>
    run(steps, { session: sessionOf(client), route, input, options }),
  ) as Operation<Input, Result, Options>;
}
