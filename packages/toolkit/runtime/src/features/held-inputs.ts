import { isObject, refuse } from "../checks.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Gives a call the headers, cookies and query parameters that its client holds, unless its input has them. */
export const heldInputs: Feature = ((inner) => ({
  sort(invocation) {
    const { session, route } = invocation;
    if (!isObject(invocation.input)) return inner.sort(invocation);
    const input = { ...invocation.input };
    for (const { option, input: key = option, required } of route.held ?? []) {
      const text = session.options[option]?.toString();
      const encoding =
        route.query?.[key] ?? route.parameters?.find((each) => (each.input ?? each.name) === key)?.encoding;
      // A key that holds `undefined` is a variable that was never set, and must not reach the client's value.
      if (key in input && input[key] === undefined && text !== undefined) {
        refuse(`${key} is undefined. Give it a value, or leave the key out for the client's.`);
      }
      if (!(key in input) && text !== undefined) input[key] = fromText(text, encoding);
      if (required && input[key] === undefined)
        refuse(`${key} is missing. Give it to the call or createClient.`);
    }
    return inner.sort({ ...invocation, input });
  },
})) satisfies Wrapper;

/** A client's value may come from a variable, and so is text whatever its parameter's type. */
function fromText(text: string, encoding: unknown): unknown {
  if (encoding === "number") return Number(text);
  return encoding === "boolean" && /^(true|false)$/.test(text) ? text === "true" : text;
}
