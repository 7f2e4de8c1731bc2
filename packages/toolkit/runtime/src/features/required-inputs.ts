import { type Fields, isAbsent, refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Whether a value is written as nothing at all. */
function isUnwritten(value: unknown): boolean {
  return isAbsent(value) || (typeof value === "object" && Object.values(value).every(isUnwritten));
}

/** Types don't bind JavaScript, and a server answers without such an input, for more or less than was meant. */
export const requiredInputs: Feature = ((inner) => ({
  build(invocation, values) {
    const { required = [], notEmpty = [] } = invocation.route;
    for (const name of required) {
      if (isAbsent(values.query?.[name] ?? (values.body as Fields | undefined)?.[name]))
        refuse(`${name} is missing.`);
    }
    for (const name of notEmpty) {
      const value = values.query?.[name] ?? values.header?.[name] ?? values.cookie?.[name];
      // `[""]` is written as a name with no value, which a server reads as not set.
      if (value && (isUnwritten(value) || !`${value}`))
        refuse(`${name} is empty. Give it a value, or skip the call.`);
    }
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;
