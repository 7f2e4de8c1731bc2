import { type Fields, isAbsent, refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Types don't bind JavaScript, and a server may answer without such an input, for less than was meant. */
export const requiredInputs: Feature = ((inner) => ({
  build(invocation, values) {
    for (const name of invocation.route.required ?? []) {
      if (isAbsent(values.query?.[name] ?? (values.body as Fields | undefined)?.[name]))
        refuse(`${name} is missing.`);
    }
    return inner.build(invocation, values);
  },
})) satisfies Wrapper;
