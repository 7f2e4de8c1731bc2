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

/** The inputs among `names` that the caller gave. A key that holds `undefined` is a variable that was never set. */
function givenOf(names: string[], { input }: Invocation, sent: Fields): [name: string, value: unknown][] {
  return names.filter((name) => name in input || sent[name] !== undefined).map((name) => [name, sent[name]]);
}

export const bulkSelectors: Feature = ((inner) => ({
  build(invocation, values) {
    const { selectors = [], filterOptional, changes } = invocation.route.bulk as Bulk;
    const sent = sentFields(values);
    const given = givenOf(selectors, invocation, sent);
    refuseEmptyValues(Object.fromEntries(given));
    const needsSelection = filterOptional ? given.length : selectors.length;
    if (needsSelection && invocation.options.allowUnfiltered !== true)
      refuseUnfiltered(given, selectors.join(" or "));
    if (changes?.every((name) => isAbsent(sent[name])))
      refuse(`Without ${changes.join(" or ")}, this changes nothing.`);
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;

/** Where no overlay says which inputs select. Filters and lists of ids surely do, so no part of those may be empty. */
export const bulkByConvention: Feature = ((inner) => ({
  build(invocation, values) {
    const { bulk, filters = [], idLists = [] } = invocation.route;
    const names = bulk?.maySelect ?? [];
    const given = givenOf(names, invocation, sentFields(values));
    if (invocation.options.allowUnfiltered !== true) {
      const withoutEmptyItems = (value: unknown): unknown =>
        Array.isArray(value) ? value.filter((item) => `${item ?? ""}`.trim()) : value;
      refuseUnfiltered(
        given.map(([name, value]) => [name, withoutEmptyItems(value)]),
        names.join(" or "),
      );
    }
    for (const [name, value] of given) {
      if (filters.includes(name) && isObject(value)) refuseEmptyValues(value, `${name}.`);
      // An empty list is for the check that `allowEmptyIds` lifts.
      else if (idLists.includes(name) && (value as unknown[] | undefined)?.length !== 0)
        refuseEmptyValues({ [name]: value });
    }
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
