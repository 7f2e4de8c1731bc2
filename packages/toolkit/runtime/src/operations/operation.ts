import type { Fields } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Definition } from "../definition.ts";
import { ApiError } from "../errors/api-error.ts";
import type { Attempt, Session } from "../http/call.ts";
import { dispatch } from "../http/dispatch.ts";
import { responseOf } from "../http/response.ts";
import type { CallOptions } from "../options.ts";
import { parsePromised, resultOf } from "../responses/read.ts";
import {
  checked,
  type Feature,
  type Invocation,
  type Steps,
  stepsOf,
  valuesOf,
  type Wrapper,
} from "./steps.ts";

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
  /** Whether this operation threw `error` for a response of that status. */
  isError<Status extends number>(
    error: unknown,
    status: Status,
  ): error is ApiError & { readonly status: Status };
}

/** Returns undefined if the argument is not a client. `valuesOf` then throws an `InputError`. */
export function sessionOf(client: Client): Session {
  return client?.["~session"]?.() as Session;
}

export async function run(steps: Steps, invocation: Invocation): Promise<[data: unknown, attempt: Attempt]> {
  const call = checked(invocation.route, () => steps.build(invocation, valuesOf(steps, invocation)));
  const attempt = await dispatch(call);
  return [steps.read(attempt, invocation), attempt];
}

/** A function that resolves to a call's data, with its `withResponse` form. */
export function bothForms<Args extends unknown[]>(start: (...args: Args) => ReturnType<typeof run>): unknown {
  const plain = async (...args: Args): Promise<unknown> => (await start(...args))[0];
  plain.withResponse = async (...args: Args): Promise<object> => {
    const [data, attempt] = await start(...args);
    return { data, response: responseOf(attempt) };
  };
  return plain;
}

/** `Typed` is what the generator adds from `response-types.ts`. */
export function operation<Input, Result, Caller = Client, Typed = unknown>(
  route: Definition,
  features: readonly Feature[] = [],
): Typed & Operation<Input, Result, CallOptions, Caller> {
  return operationOf(route, [envelopeChecks, ...features]) as never;
}

const envelopeChecks: Wrapper = () => ({ read: (attempt) => resultOf(attempt, parsePromised) });

/** The function that takes these features' steps. The first of them says how a response is checked. */
export function operationOf(route: Definition, features: readonly Feature[]): object {
  const steps = stepsOf(features);
  const call = bothForms((client: Client, input: Fields = {}, options: CallOptions = {}) =>
    run(steps, { session: sessionOf(client), route, input, options }),
  );
  const isError = (error: unknown, status: number): boolean =>
    error instanceof ApiError && error.status === status && error.operationId === route.id;
  return Object.assign(call as object, { isError }, steps.methods?.(route, steps));
}
