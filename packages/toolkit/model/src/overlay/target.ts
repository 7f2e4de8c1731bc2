import { type Json, list, record } from "../json.ts";
import { childOf, localTarget, pointerSteps } from "../load/pointer.ts";

export function jsonPathTo(steps: (string | number)[]): string {
  const segments = steps.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    if (/^[A-Za-z_]\w*$/.test(step)) return `.${step}`;
    const escaped = JSON.stringify(step)
      .slice(1, -1)
      .replace(/\\.|'/g, (part) => (part === '\\"' ? '"' : part === "'" ? "\\'" : part));
    return `['${escaped}']`;
  });
  return `$${segments.join("")}`;
}

/**
 * The target with which an overlay reaches what these keys lead to, through any `$ref` and `allOf` on the way.
 * `document` is one of those that `loadModel` gives.
 */
export function overlayTarget(document: Json, keys: string[]): string | undefined {
  // json-p3 takes no escape of a control character, other than the usual five.
  if (keys.some((key) => /[^\b\t\n\f\r -\uffff]/.test(key))) return undefined;
  const tried = new Set<string>();
  function find(node: unknown, steps: (string | number)[], rest: string[]): string | undefined {
    const [key, ...others] = rest;
    if (node === undefined || key === undefined) return node === undefined ? undefined : jsonPathTo(steps);
    const attempt = JSON.stringify([steps, rest.length]);
    if (tried.has(attempt)) return undefined;
    tried.add(attempt);
    const { $ref, allOf } = record(node);
    let found = find(childOf(node, key), [...steps, key], others);
    if (typeof $ref === "string") found ??= find(localTarget(document, $ref), stepsIn(document, $ref), rest);
    for (const [index, part] of list(allOf).entries()) found ??= find(part, [...steps, "allOf", index], rest);
    return found;
  }
  return find(document, [], keys);
}

/** A pointer's steps, with positions in lists as numbers. */
function stepsIn(document: Json, ref: string): (string | number)[] {
  let node: unknown = document;
  return pointerSteps(ref.slice(1)).map((step) => {
    const isPosition = Array.isArray(node);
    node = childOf(node, step);
    return isPosition ? Number(step) : step;
  });
}
