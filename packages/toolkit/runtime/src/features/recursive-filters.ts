import { mapFields } from "../checks.ts";
import type { Encoding, Encodings } from "../definition.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** A copy that holds itself wherever the encoding says `up`. JSON can't, and encoding follows the value, so it ends. */
function looped<Given extends Encoding | undefined>(encoding: Given, above: Encoding[] = []): Given {
  if (typeof encoding !== "object") {
    const [, levels] = /^up(\d+)$/.exec(`${encoding}`) ?? [];
    return levels ? (above.at(-Number(levels)) as Given) : encoding;
  }
  const copy = (Array.isArray(encoding) ? [] : {}) as Encodings;
  const fields = mapFields(encoding as Encodings, (inner) => looped(inner, [...above, copy]));
  return Object.defineProperties(copy, Object.getOwnPropertyDescriptors(fields)) as Given;
}

/** A filter that holds itself, as `and` and `or` do, is checked at every depth. */
export const recursiveFilters: Feature = ((inner) => ({
  sort(invocation) {
    const { query, parameters, body, payload } = invocation.route;
    const route = {
      ...invocation.route,
      query: looped(query),
      parameters: parameters?.map((each) => ({ ...each, encoding: looped(each.encoding) })),
      body: looped(body),
      payload: payload && { ...payload, whole: looped(payload.whole) },
    };
    return inner.sort({ ...invocation, route });
  },
})) satisfies Wrapper;
