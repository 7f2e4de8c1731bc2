import { type Fields, isObject, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Bulk, Definition } from "../definition.ts";
import { PartialFailureError } from "../errors/call-errors.ts";
import { failure } from "../http/failure.ts";
import type { BulkOptions } from "../options.ts";
import type { Values } from "./input.ts";
import { type Operation, operation } from "./operation.ts";
import type { Feature, Invocation, Wrapper } from "./steps.ts";

function isEmpty(value: unknown): boolean {
  if (!value || typeof value !== "object") return !`${value ?? ""}`.trim();
  const parts = Object.values(value);
  return !parts.length || parts.some(isEmpty);
}

/** It looks at the body that will be sent, so `extraBody` is no way round it. */
function checkFilter({ route, options }: Invocation, { body }: Values): void {
  const { filter, modifiers = [], filterOptional } = route.bulk as Bulk;
  const sent = (body as Fields | undefined)?.[filter] ?? {};
  if (!isObject(sent)) refuse(`${filter} must be a plain object.`);
  for (const name in sent) {
    if (!isEmpty(sent[name])) continue;
    refuse(
      `${filter}.${name} is empty. A server would drop it and change every other match. Give it a value, or skip the call.`,
    );
  }
  // A server may ignore a name that the spec lacks, so only a known one counts as a filter.
  const known = route.body?.[filter];
  const selects = (name: string): boolean => !modifiers.includes(name) && (!isObject(known) || name in known);
  if (!filterOptional && options.allowUnfiltered !== true && !Object.keys(sent).some(selects)) {
    refuse(`Without ${filter}, this changes everything. Add a filter, or set allowUnfiltered.`);
  }
}

const bulkSteps: Wrapper = (inner) => ({
  optionNames: [...inner.optionNames, "allowPartial", "allowUnfiltered"],
  build(invocation, values) {
    checkFilter(invocation, values);
    return inner.build(invocation, values);
  },
  read(attempt, invocation) {
    const result = inner.read(attempt, invocation) as Fields | undefined;
    const count = (result?.[(invocation.route.bulk as Bulk).errors] as unknown[] | undefined)?.length;
    if (!count || invocation.options.allowPartial === true) return result;
    const text = `The reply lists ${count} failure${count === 1 ? "" : "s"}. See this error's result, or set allowPartial.`;
    throw failure(attempt, PartialFailureError, { text, result });
  },
});

/** An operation that acts on whatever a filter selects, and can fail in part. */
export function bulkOperation<Input, Result, Caller = Client, Typed = unknown>(
  definition: Definition,
  features: readonly Feature[] = [],
): Typed & Operation<Input, Result, BulkOptions, Caller> {
  // In an edit by filter, a misspelt change is as costly as a misspelt filter, so no field may have unknown names.
  const filters = definition.bulk?.filterOptional ? definition.filters : Object.keys({ ...definition.body });
  return operation<Input, Result, Caller, Typed>({ ...definition, filters }, [...features, bulkSteps]);
}
