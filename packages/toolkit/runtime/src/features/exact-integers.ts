import { fieldOf, isObject } from "../checks.ts";
import type { Encoding } from "../definition.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** `JSON.stringify`, except that an `int64` which is too large for a number, and so a string, loses its quotes. */
function stringify(value: unknown, encoding: Encoding | undefined): string {
  if (encoding === "int64" && typeof value === "string" && /^-?\d+$/.test(value)) return `${BigInt(value)}`;
  if (Array.isArray(value) && Array.isArray(encoding)) {
    return `[${value.map((item) => stringify(item, encoding[0]))}]`;
  }
  if (!isObject(value) || !isObject(encoding)) return JSON.stringify(value ?? null);
  const fields = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([name, item]) => `${JSON.stringify(name)}:${stringify(item, fieldOf(encoding, name) as Encoding)}`);
  return `{${fields}}`;
}

/** A JSON body that holds an `int64`. */
export const exactIntegers: Feature = ((inner) => ({
  build(invocation, values) {
    const { body, payload } = invocation.route;
    const call = inner.build(invocation, values);
    if (call.body !== undefined) call.body = stringify(values.body, payload?.whole ?? body);
    return call;
  },
})) satisfies Wrapper;
