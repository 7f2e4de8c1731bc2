// Each guard looks at the body that will be sent, so `extraBody` is no way round it.
import { type Fields, isAbsent, refuse } from "../checks.ts";
import type { Guard } from "../definition.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

type Rule = (guard: Guard, value: unknown, holder: Fields) => void;

function guardedBy(rule: Rule): Wrapper {
  /** Goes down the guard's field, and checks each value that it reaches. */
  function check(guard: Guard, holder: Fields, [name, ...below]: string[]): void {
    for (const [key, value] of Object.entries(holder ?? {})) {
      if (name !== "*" && name !== key) continue;
      if (below.length) check(guard, value as Fields, below);
      else rule(guard, value, holder);
    }
  }
  return (inner) => ({
    build(invocation, values) {
      for (const guard of invocation.route.guards ?? []) {
        check(guard, values.body as Fields, guard.field.split("."));
      }
      return inner.build(invocation, values);
    },
  });
}

const checkPattern: Rule = ({ field, refuse: rule }, value) => {
  if (rule && !isAbsent(value) && new RegExp(rule[0]).test(`${value}`)) refuse(`${field} ${rule[1]}`);
};

const checkSwitch: Rule = ({ field, switch: flag }, value, holder) => {
  if (!flag) return;
  if (isAbsent(value)) {
    if (holder[flag]) refuse(`${field} is ${value}, so ${flag} would clear it. Give [] if you mean that.`);
  } else if (isAbsent(holder[flag])) refuse(`${field} changes nothing without ${flag}: true.`);
};

/** Holds the body to the definition's `guards`. */
export const guards: Feature = /* @__PURE__ */ guardedBy((...args) => {
  checkSwitch(...args);
  checkPattern(...args);
});

/** `guards`, for a definition that has no `switch`. */
export const patternGuards: Feature = /* @__PURE__ */ guardedBy(checkPattern);
