// The guards of a bulk write whose selectors, changes and limit are top-level inputs.
import { type Fields, isAbsent, isObject, refuse } from "../checks.ts";
import type { Bulk } from "../definition.ts";
import { partialFailure } from "../operations/bulk.ts";
import type { Values } from "../operations/input.ts";
import { refuseEmptyValues, refuseUnfiltered } from "../operations/selection.ts";
import type { Feature, Invocation, Wrapper } from "../operations/steps.ts";

function sentFields({ query, body }: Values): Fields {
  return { ...query, ...(isObject(body) && body) };
}

export const bulkSelectors: Feature = ((inner) => ({
  build(invocation, values) {
    const { route, input, options } = invocation;
    const { selectors, maySelect, filterOptional, changes } = route.bulk as Bulk;
    const names = selectors ?? maySelect ?? [];
    const sent = sentFields(values);
    // A key that holds `undefined` is a variable that was never set.
    const given = names
      .filter((name) => name in input || sent[name] !== undefined)
      .map((name): [string, unknown] => [name, sent[name]]);
    if (selectors) refuseEmptyValues(Object.fromEntries(given));
    const needsSelection = filterOptional ? given.length : names.length;
    if (needsSelection && options.allowUnfiltered !== true) refuseUnfiltered(given, names.join(" or "));
    if (changes?.every((name) => isAbsent(sent[name])))
      refuse(`Without ${changes.join(" or ")}, this changes nothing.`);
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;

/** The count at which the server may have stopped short of the selection. */
function limitOf({ route, options }: Invocation, sent: Fields): number {
  const { limit, selectors = [] } = route.bulk as Bulk;
  if (!limit || options.allowPartial === true) return Infinity;
  const most = Number(sent[limit.input]) || limit.default;
  const ids = sent[limit.ids ?? ""];
  if (!Array.isArray(ids)) return most;
  if (ids.length > most)
    refuse(`${limit.ids} has ${ids.length} items, and the server stops at ${most}. Send them in parts.`);
  return selectors.every((name) => name === limit.ids || isAbsent(sent[name])) ? Infinity : most;
}

export const bulkLimit: Feature = ((inner) => {
  const limits = new WeakMap<Invocation, number>();
  return {
    build(invocation, values) {
      limits.set(invocation, limitOf(invocation, sentFields(values)));
      return inner.build(invocation, values);
    },
    read(attempt, invocation) {
      const result = inner.read(attempt, invocation) as Fields | undefined;
      const { input, count } = (invocation.route.bulk as Required<Bulk>).limit;
      const most = limits.get(invocation) as number;
      if (!(Number(result?.[count]) >= most)) return result;
      const says = `The server stopped at its ${input} of ${most}, so some that match may be unchanged.`;
      throw partialFailure(attempt, says, result);
    },
  };
}) satisfies Wrapper;
