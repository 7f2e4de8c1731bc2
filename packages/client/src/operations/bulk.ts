import { type Fields, refuse } from "../checks.ts";
import { PartialFailureError } from "../errors/partial-failure-error.ts";
import { failure } from "../http/call.ts";
import type { BulkOptions } from "../options.ts";
import { type Definition, type Operation, operation } from "./operation.ts";
import { CALL_OPTIONS } from "./request.ts";

interface BulkDefinition extends Definition {
  /** `modifiers` are the filter's fields that select nothing by themselves. */
  bulk: { filter: string; modifiers?: string[]; errors: string };
}

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return !value.length || value.some(isEmpty);
  return !`${value ?? ""}`.trim();
}

/** An operation that changes whatever a filter selects, and can fail in part. */
export function bulkOperation<Input, Result>(
  definition: BulkDefinition,
): Operation<Input, Result, BulkOptions> {
  const { filter, modifiers = [], errors } = definition.bulk;
  // A misspelt change is as costly as a misspelt filter, so unknown names are refused in every field.
  const strict = { ...definition, filters: Object.keys({ ...definition.body }) };
  return operation(strict, {
    options: [...CALL_OPTIONS, "allowPartial", "allowUnfiltered"],
    before(input, { allowUnfiltered }) {
      const given = Object.entries(input[filter] ?? {});
      for (const [name, value] of given) {
        if (!isEmpty(value)) continue;
        refuse(
          `${filter}.${name} is empty. A server would drop it and change every other match. Give it a value, or skip the call.`,
        );
      }
      if (allowUnfiltered !== true && given.every(([name]) => modifiers.includes(name))) {
        refuse(`Without ${filter}, this changes everything. Add a filter, or set allowUnfiltered.`);
      }
    },
    after(result: Fields, { allowPartial }, call) {
      const { length } = result[errors] as unknown[];
      if (!length || allowPartial === true) return;
      const text = `The reply lists ${length} failure${length === 1 ? "" : "s"}. See this error's result, or set allowPartial.`;
      throw failure(call, PartialFailureError, text, { result });
    },
  });
}
