import type { Entry, Plan } from "./plan.ts";

export interface TypeCheck {
  /** One line of source. */
  line: string;
  route?: string;
}

/** A module that gives each valid sample the type that the SDK has for it. */
export function typeChecksOf(calls: { route: string; entry: Entry; plan: Plan }[]): TypeCheck[] {
  const checks = calls.flatMap(({ route, entry: { name }, plan }) => {
    const inputs = plan.valid ? [`${sourceOf(plan.input)} satisfies Parameters<typeof sdk.${name}>[1]`] : [];
    const results = plan.responses
      .filter(({ kind, valid }) => kind === "json" && valid)
      .map(({ value }) => `${sourceOf(value)} satisfies Awaited<ReturnType<typeof sdk.${name}>>`);
    return [...inputs, ...results].map((check) => ({ route, line: `(${check});` }));
  });
  return [{ line: 'import * as sdk from "./everything.js";' }, ...checks];
}

function sourceOf(value: unknown): string {
  if (value instanceof Blob) return "new Blob([])";
  if (value instanceof Uint8Array) return "new Uint8Array()";
  if (Array.isArray(value)) return `[${value.map(sourceOf)}]`;
  if (typeof value !== "object" || value === null)
    return JSON.stringify(value).replace(/[\u2028\u2029]/g, " ");
  return `{${Object.entries(value).map(([name, field]) => `${sourceOf(name)}:${sourceOf(field)}`)}}`;
}
