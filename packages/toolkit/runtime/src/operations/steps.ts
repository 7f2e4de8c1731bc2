// A call takes three steps: its input is sorted, a request is built, and the response is read.
import { checkNames, type Fields, refuse } from "../checks.ts";
import { InputError } from "../errors/call-errors.ts";
import type { Attempt, Call, Route, Session } from "../http/call.ts";
import type { BulkOptions, PaginationOptions, RawOptions } from "../options.ts";
import type { Pager, PageSource } from "../paging/pager.ts";
import { readJson } from "../responses/read.ts";
import { sortInput, type Values, withExtras } from "./input.ts";
import { buildCall } from "./request.ts";

/** What a function was called with. */
export interface Invocation {
  session: Session;
  route: Route;
  input: Fields;
  options: BulkOptions & RawOptions & PaginationOptions;
}

export interface Steps {
  /** The names that `options` may have. */
  optionNames: string[];
  /** Checks the input, and sorts it into path, query and body. */
  sort(invocation: Invocation): Values;
  /** Writes the values, with the extras merged in, as a request. */
  build(invocation: Invocation, values: Values): Call;
  /** Gives the result of a call that has its response, or throws the error that says why there is none to trust. */
  read(attempt: Attempt, invocation: Invocation): unknown;
  /** More members for the function, such as `wait`. `steps` are all of its steps. */
  methods?(route: Route, steps: Steps): object;
  pager?(source: PageSource): Pager;
}

/** Replaces or wraps some of the steps. */
export type Wrapper = (inner: Steps) => Partial<Steps>;

/** What only some operations need, kept apart so that other bundles leave it out. It is a `Wrapper`, which is private. */
export type Feature = (inner: never) => unknown;

export function stepsOf(features: readonly Feature[]): Steps {
  const optionNames = [
    "signal",
    "timeoutMs",
    "maxRetries",
    "retryDelayMs",
    "headers",
    "extraQuery",
    "extraBody",
    "allowEmptyIds",
  ];
  let steps: Steps = { optionNames, sort: sortInput, build: buildCall, read: readJson };
  for (const wrap of features as Wrapper[]) steps = { ...steps, ...wrap(steps) };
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

/** The values that will be sent. */
export function valuesOf(steps: Steps, invocation: Invocation): Values {
  if (!invocation.session) refuse("The first argument must be a client from createClient().");
  const values = steps.sort(invocation);
  checkNames(invocation.options, steps.optionNames, { label: "options" });
  return withExtras(values, invocation.options);
}
