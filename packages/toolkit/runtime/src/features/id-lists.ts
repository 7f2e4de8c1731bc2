import { isObject, refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

function check(value: unknown, name: string, idLists: string[]): void {
  if (Array.isArray(value) && !value.length && idLists.includes(name)) {
    refuse(
      `${name} is empty, which a server may take for all. Skip the call. If you mean it, set allowEmptyIds.`,
    );
  }
  if (Array.isArray(value)) for (const item of value) check(item, "", idLists);
  else if (isObject(value)) for (const key in value) check(value[key], key, idLists);
}

/** Refuses an empty list of ids in the body that will be sent, so `extraBody` is no way round it. */
export const idLists: Feature = ((inner) => ({
  build(invocation, values) {
    if (invocation.options.allowEmptyIds !== true) check(values.body, "body", invocation.route.idLists ?? []);
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;
