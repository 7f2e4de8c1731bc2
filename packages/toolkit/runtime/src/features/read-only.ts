import { fieldOf, isObject } from "../checks.ts";
import type { ReadOnlyShape } from "../definition.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Changes a value that is encoded, and so is our own copy. */
function strip(value: unknown, position: number | undefined, shapes: ReadOnlyShape[]): void {
  const shape = shapes[position ?? -1];
  if (!shape) return;
  const { omit = [], fields = {}, items, others } = shape;
  if (Array.isArray(value)) for (const item of value) strip(item, items, shapes);
  if (!isObject(value)) return;
  for (const name of Object.keys(value)) {
    if (omit.includes(name)) delete value[name];
    else strip(value[name], (fieldOf(fields, name) as number | undefined) ?? others, shapes);
  }
}

/** Lets a record be read, edited and sent back. `extraBody` is merged in later, so it can still send such a field. */
export const readOnlyFields: Feature = ((inner) => ({
  sort(invocation) {
    const values = inner.sort(invocation);
    strip(values.body, 0, invocation.route.readOnly ?? []);
    return values;
  },
})) satisfies Wrapper;
