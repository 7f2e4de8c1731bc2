import { type Fields, fieldOf, isObject, refuse } from "../checks.ts";
import type { Encoding } from "../definition.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Sets each `pathId` in a value that is encoded, and so is our own copy. */
function fill(value: unknown, encoding: Encoding | undefined, at: { label: string; path: Fields }): void {
  if (Array.isArray(value) && Array.isArray(encoding)) {
    for (const [index, item] of value.entries())
      fill(item, encoding[0], { ...at, label: `${at.label}[${index}]` });
  }
  if (!isObject(value) || !isObject(encoding)) return;
  for (const [name, inner] of Object.entries(encoding)) {
    const label = at.label ? `${at.label}.${name}` : name;
    const given = fieldOf(value, name);
    if (inner === "pathId") {
      const id = `${at.path[name]}`;
      if (given !== undefined && given !== id) refuse(`${label} differs from the path's. Leave it out.`);
      value[name] = id;
    } else fill(given, inner, { ...at, label });
  }
}

/** Nested fields that repeat a path parameter, so that the caller gives it once. */
export const pathIds: Feature = ((inner) => ({
  sort(invocation) {
    const values = inner.sort(invocation);
    const { query, parameters = [], body, payload } = invocation.route;
    const { path } = values;
    fill(values.query, query, { label: "", path });
    fill(values.body, payload?.whole ?? body, { label: payload?.whole ? "body" : "", path });
    for (const { name, in: place, input: label = name, encoding } of parameters) {
      fill(values[place]?.[name], encoding, { label, path });
    }
    return values;
  },
})) satisfies Wrapper;
