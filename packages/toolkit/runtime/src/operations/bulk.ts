import { type Fields, isObject, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Bulk, Definition } from "../definition.ts";
import { PartialFailureError } from "../errors/call-errors.ts";
import type { Attempt } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import type { BulkOptions } from "../options.ts";
import type { Values } from "./input.ts";
import { type Operation, operation } from "./operation.ts";
import { refuseEmptyValues, refuseUnfiltered } from "./selection.ts";
import type { Feature, Invocation, Wrapper } from "./steps.ts";

function checkFilter({ route, options }: Invocation, { body }: Values): void {
  const { filter, modifiers = [], filterOptional } = route.bulk as Bulk;
  if (!filter) return;
  const sent = (body as Fields | undefined)?.[filter] ?? {};
  if (!isObject(sent)) refuse(`${filter} must be a plain object.`);
  refuseEmptyValues(sent, `${filter}.`);
  // A server may ignore a name that the spec lacks, so only a known one counts as a filter.
  const known = route.body?.[filter];
  const given = Object.entries(sent).filter(
    ([name]) => !modifiers.includes(name) && (!isObject(known) || name in known),
  );
  if (options.allowUnfiltered !== true && (given.length || !filterOptional)) refuseUnfiltered(given, filter);
}

export function partialFailure(attempt: Attempt, says: string, result: unknown): Error {
  return failure(attempt, PartialFailureError, {
    text: `${says} See this error's result, or set allowPartial.`,
    result,
  });
}

const bulkSteps: Wrapper = (inner) => ({
  optionNames: [...inner.optionNames, "allowPartial", "allowUnfiltered"],
  build(invocation, values) {
    checkFilter(invocation, values);
    return inner.build(invocation, values);
  },
  read(attempt, invocation) {
    const result = inner.read(attempt, invocation) as Fields | undefined;
    const { errors } = invocation.route.bulk as Bulk;
    const count = errors && (result?.[errors] as unknown[] | undefined)?.length;
    if (!count || invocation.options.allowPartial === true) return result;
    throw partialFailure(attempt, `The response lists ${count} failure${count === 1 ? "" : "s"}.`, result);
  },
});

/** An operation that acts on whatever a filter selects, and can fail in part. */
export function bulkOperation<Input, Result, Caller = Client, Typed = unknown>(
  definition: Definition,
  features: readonly Feature[] = [],
): Typed & Operation<Input, Result, BulkOptions, Caller> {
  // In an edit by filter, a misspelt change is as costly as a misspelt filter, so no field may have unknown names.
  const { filter, selectors, filterOptional } = definition.bulk as Bulk;
  const filters =
    (filter || selectors) && !filterOptional ? Object.keys({ ...definition.body }) : definition.filters;
  return operation<Input, Result, Caller, Typed>({ ...definition, filters }, [...features, bulkSteps]);
}
