// A call takes three steps: its input is sorted, a request is built, and the reply is read.
import { checkNames, type Fields, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import { InputError } from "../errors/call-errors.ts";
import type { Call, Route, Session } from "../http/call.ts";
import { responseOf } from "../http/response.ts";
import type { BulkOptions, RawOptions, WalkOptions } from "../options.ts";
import type { Pager } from "../paging/walk.ts";
import { LIMITS } from "../settings.ts";
import { sortInput, type Values, withExtras } from "./input.ts";
import { readJson } from "./reply.ts";
import { buildCall } from "./request.ts";

/** What a function was called with. */
export interface Invocation {
  session: Session;
  route: Route;
  input: Fields;
  options: BulkOptions & RawOptions & WalkOptions;
}

export interface Steps {
  /** The names that `options` may have. */
  options: string[];
  /** Checks the input, and sorts it into path, query and body. */
  sort(invocation: Invocation): Values;
  /** Writes the values, now with the extras merged in, as a request. */
  build(invocation: Invocation, values: Values): Call;
  /** Gives the result of a call that has its reply, or throws the error that says why there is none to trust. */
  read(call: Call, invocation: Invocation): unknown;
  /** Work that must be awaited before the request can leave, such as reading a file. */
  load?(call: Call): Promise<void>;
  pager?(invocation: Invocation, values: Values, steps: Steps): Pager;
}

/** Replaces or wraps some of the steps. */
export type Wrapper = (inner: Steps) => Partial<Steps>;

/** What only some operations need, kept apart so that other bundles leave it out. Its fields are private. */
export interface Feature {
  readonly "~steps": unknown;
}

export const PLAIN: Steps = {
  options: ["signal", ...LIMITS, "extraQuery", "extraBody"],
  sort: sortInput,
  build: buildCall,
  read: readJson,
};

export function stepsOf(features: readonly Feature[]): Steps {
  let steps = PLAIN;
  for (const feature of features) steps = { ...steps, ...(feature["~steps"] as Wrapper)(steps) };
  return steps;
}

/** Runs checks that come before sending, and makes any failure an `InputError` that names the call. */
export function checked<T>({ id, method, path }: Route, check: () => T): T {
  try {
    return check();
  } catch (error) {
    const cause = error instanceof InputError ? undefined : error;
    const details = { operationId: id, method, path, attempts: 0, cause };
    throw new InputError(`${id ?? `${method} ${path}`}: ${(error as Error).message}`, details);
  }
}

export function sessionOf(client: Client, route: Route): Session {
  return checked(route, () => {
    if (!client?.["~session"]) refuse("The first argument must be a client from createClient().");
    return client["~session"]() as Session;
  });
}

/** The values that will be sent. */
export function valuesOf(steps: Steps, invocation: Invocation): Values {
  return checked(invocation.route, () => {
    const values = steps.sort(invocation);
    checkNames(invocation.options, steps.options, { label: "options" });
    return withExtras(values, invocation.options);
  });
}

/** Sends a call that is built, and gives its result. */
export async function complete(steps: Steps, invocation: Invocation, call: Call): Promise<unknown> {
  if (steps.load) await steps.load(call);
  await call.session.dispatch(call);
  return steps.read(call, invocation);
}

/** A function that takes all three steps, and its `.withResponse`. */
export function callable<Args extends unknown[]>(
  steps: Steps,
  invocationOf: (...args: Args) => Invocation,
): unknown {
  async function run(args: Args): Promise<{ data: unknown; call: Call }> {
    const invocation = invocationOf(...args);
    const values = valuesOf(steps, invocation);
    const call = checked(invocation.route, () => steps.build(invocation, values));
    return { data: await complete(steps, invocation, call), call };
  }
  return Object.assign(async (...args: Args) => (await run(args)).data, {
    async withResponse(...args: Args) {
      const { data, call } = await run(args);
      return { data, response: responseOf(call) };
    },
  });
}
