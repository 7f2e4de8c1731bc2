import { type Fields, isAbsent, refuse } from "../checks.ts";
import type { Guard } from "../definition.ts";
import type { Wrapper } from "../operations/steps.ts";

/** Goes down the guard's field, and checks each value that it reaches. */
function check(guard: Guard, holder: Fields, [name, ...below]: string[]): void {
  for (const key of Object.keys(Object(holder))) {
    if (name !== "*" && name !== key) continue;
    if (below.length) check(guard, holder[key] as Fields, below);
    else checkValue(guard, holder[key], holder);
  }
}

function checkValue({ field, switch: flag, refuse: rule }: Guard, value: unknown, holder: Fields): void {
  if (flag && isAbsent(value) && holder[flag]) {
    refuse(`${field} is ${value}, so ${flag} would clear it. Give [] if you mean that.`);
  }
  if (isAbsent(value)) return;
  if (flag && isAbsent(holder[flag])) refuse(`${field} changes nothing without ${flag}: true.`);
  if (rule && new RegExp(rule[0]).test(`${value}`)) refuse(`${field} ${rule[1]}`);
}

/** Holds the body that will be sent, `extraBody` included, to the definition's `guards`. */
export const guards: Wrapper = (inner) => ({
  build(invocation, values) {
    for (const guard of invocation.route.guards ?? []) {
      check(guard, values.body as Fields, guard.field.split("."));
    }
    return inner.build(invocation, values);
  },
});
