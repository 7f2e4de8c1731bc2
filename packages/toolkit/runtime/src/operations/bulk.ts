import { type Fields, isAbsent, isObject, refuse } from "../checks.ts";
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

/** A server that can't tell `false` or `0` from "not set" finds no filter in these. */
function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return !value.length;
  return isObject(value) ? Object.values(value).every(isBlank) : /^(false|0|)$/.test(`${value ?? ""}`.trim());
}

/** The top-level values that will be sent. Guards look at these, so `extraBody` is no way round them. */
function sentFields({ query, body }: Values): Fields {
  return { ...query, ...(isObject(body) && body) };
}

/** The values that are meant to select. */
function selectionOf({ route, input }: Invocation, sent: Fields): Fields {
  const { filter, selectors, maySelect = [] } = route.bulk as Bulk;
  const selection = filter
    ? (sent[filter] ?? {})
    : Object.fromEntries(
        // A key that holds `undefined` is a variable that was never set.
        (selectors ?? maySelect).flatMap((name) =>
          name in input || sent[name] !== undefined ? [[name, sent[name]]] : [],
        ),
      );
  if (!isObject(selection)) refuse(`${filter} must be a plain object.`);
  for (const name in selection) {
    if (!(filter || selectors) || !isEmpty(selection[name])) continue;
    refuse(
      `${filter ? `${filter}.` : ""}${name} is empty. A server would drop it and change every other match. Give it a value, or skip the call.`,
    );
  }
  return selection;
}

function checkSelection(invocation: Invocation, sent: Fields): void {
  const { route, options } = invocation;
  const { filter, selectors, maySelect, modifiers = [], filterOptional } = route.bulk as Bulk;
  const needed = filter ?? (selectors ?? maySelect)?.join(" or ");
  const selection = selectionOf(invocation, sent);
  // A server may ignore a name that the spec lacks, so only a known one counts as a filter.
  const known = filter && route.body?.[filter];
  const names = Object.keys(selection).filter(
    (name) => !modifiers.includes(name) && (!isObject(known) || name in known),
  );
  if (!needed || options.allowUnfiltered === true || (filterOptional && !names.length)) return;
  if (names.every((name) => isBlank(selection[name]))) {
    const cause = names.length
      ? `A server may read ${names.join(" and ")} as not set, and change`
      : `Without ${needed}, this changes`;
    refuse(`${cause} everything. Add a filter, or set allowUnfiltered.`);
  }
}

/** How many items the server may do before it stops short of the selection. */
function limitOf({ route, options }: Invocation, sent: Fields): number {
  const { limit, selectors = [] } = route.bulk as Bulk;
  if (!limit || options.allowPartial === true) return Infinity;
  const most = Number(sent[limit.input]) || limit.default;
  const ids = sent[limit.ids ?? ""];
  if (!Array.isArray(ids)) return most;
  if (ids.length > most) {
    refuse(`${limit.ids} has ${ids.length} items, and the server stops at ${most}. Send them in parts.`);
  }
  return selectors.every((name) => name === limit.ids || isAbsent(sent[name])) ? Infinity : most;
}

/** The limit of each call that is under way, from its request. */
const limits = /* @__PURE__ */ new WeakMap<Invocation, number>();

function shortfallOf(invocation: Invocation, result: Fields | undefined): string | undefined {
  const { errors, limit } = invocation.route.bulk as Bulk;
  const count = errors && (result?.[errors] as unknown[] | undefined)?.length;
  if (count) return `The response lists ${count} failure${count === 1 ? "" : "s"}.`;
  const most = limits.get(invocation) as number;
  return limit && Number(result?.[limit.count]) >= most
    ? `The server stopped at its ${limit.input} of ${most}, so some that match may be unchanged.`
    : undefined;
}

const bulkSteps: Wrapper = (inner) => ({
  optionNames: [...inner.optionNames, "allowPartial", "allowUnfiltered"],
  build(invocation, values) {
    const sent = sentFields(values);
    checkSelection(invocation, sent);
    const { changes } = invocation.route.bulk as Bulk;
    if (changes?.every((name) => isAbsent(sent[name])))
      refuse(`Without ${changes.join(" or ")}, this changes nothing.`);
    limits.set(invocation, limitOf(invocation, sent));
    return inner.build(invocation, values);
  },
  read(attempt, invocation) {
    const result = inner.read(attempt, invocation) as Fields | undefined;
    const shortfall = shortfallOf(invocation, result);
    if (!shortfall || invocation.options.allowPartial === true) return result;
    const text = `${shortfall} See this error's result, or set allowPartial.`;
    throw failure(attempt, PartialFailureError, { text, result });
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
