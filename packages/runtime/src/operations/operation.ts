import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import type { Call, Session } from "../http/call.ts";
import { responseOf } from "../http/response.ts";
import type { CallOptions } from "../options.ts";
import { checked, type Feature, stepsOf, valuesOf } from "./steps.ts";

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

export function operation<Input, Result, Options extends CallOptions = CallOptions>(
  route: Definition,
  features: readonly Feature[] = [],
): Operation<Input, Result, Options> {
  const steps = stepsOf(features);

  async function run(client: Client, input: Fields = {}, options = {}): Promise<[data: unknown, call: Call]> {
    const invocation = { session: sessionOf(client), route, input, options };
    const call = checked(route, () => steps.build(invocation, valuesOf(steps, invocation)));
    await call.session.dispatch(call);
    return [steps.read(call, invocation), call];
  }

  const plain = async (...args: Parameters<typeof run>): Promise<unknown> => (await run(...args))[0];
  plain.withResponse = async (...args: Parameters<typeof run>): Promise<object> => {
    const [data, call] = await run(...args);
    return { data, response: responseOf(call) };
  };
  return plain as unknown as Operation<Input, Result, Options>;
}
