import { type Fields, isObject, refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

function refuseEmpty(name: string): never {
  refuse(
    `${name} is empty, which a server may take for all. Skip the call. If you mean it, set allowEmptyIds.`,
  );
}

function check(value: unknown, name: string, idLists: string[]): void {
  if (Array.isArray(value) && !value.length && idLists.includes(name)) refuseEmpty(name);
  if (Array.isArray(value)) for (const item of value) check(item, "", idLists);
  else if (isObject(value)) for (const key in value) check(value[key], key, idLists);
}

/** In a DELETE, a parameter that has lost its value no longer narrows anything. */
function checkQuery(query: Fields = {}): void {
  for (const [name, value] of Object.entries(query)) if (value === null || value === "") refuseEmpty(name);
}

/** Looks at the values that will be sent, so `extraBody` is no way round it. */
export const idLists: Feature = ((inner) => ({
  build(invocation, values) {
    const { route, options } = invocation;
    if (options.allowEmptyIds !== true) {
      check(values.body, "body", route.idLists ?? []);
      if (route.method === "DELETE") checkQuery(values.query);
    }
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;
