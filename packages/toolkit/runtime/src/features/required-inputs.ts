import { type Fields, isAbsent, refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Types don't bind JavaScript, and a server may answer without such an input, for less than was meant. */
export const requiredInputs: Feature = ((inner) => ({
  build(invocation, values) {
    for (const name of invocation.route.required ?? []) {
      const value = values.query?.[name] ?? (values.body as Fields | undefined)?.[name];
      if (isAbsent(value)) refuse(`${name} is missing.`);
      if (Array.isArray(values.query?.[name]) && !`${value}`)
        refuse(`${name} is empty, so the call would go out as if it had no ${name}.`);
    }
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;
