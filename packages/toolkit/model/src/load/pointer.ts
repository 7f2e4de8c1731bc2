import { type Json, record } from "../json.ts";
import { cached } from "../maps.ts";

export function percentDecoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

export function pointerSteps(fragment: string): string[] {
  const steps = percentDecoded(fragment).split("/").slice(1);
  return fragment === "/" ? [] : steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function pointerTo(steps: (string | number)[]): string {
  return steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

export function childOf(node: unknown, key: string): unknown {
  return typeof node === "object" && node !== null && Object.hasOwn(node, key)
    ? (node as Json)[key]
    : undefined;
}

/** What a `$ref` such as `#/components/schemas/Book` names in `root`. */
export function localTarget(root: Json, ref: string): unknown {
  return /^#(\/|$)/.test(ref) ? pointerSteps(ref.slice(1)).reduce(childOf, root as unknown) : undefined;
}

/** A `$ref` may lead to an object, a list, or a boolean schema. */
export function isTarget(node: unknown): node is object | boolean {
  return typeof node === "boolean" || (typeof node === "object" && node !== null);
}

/** The objects that bear each `$anchor` or `$dynamicAnchor`. */
export function anchorsIn(node: unknown, found: Map<string, Json[]> = new Map()): Map<string, Json[]> {
  if (typeof node !== "object" || node === null) return found;
  const { $anchor, $dynamicAnchor } = record(node);
  for (const name of new Set([$anchor, $dynamicAnchor])) {
    if (typeof name === "string") cached(found, name, () => []).push(record(node));
  }
  for (const child of Object.values(node)) anchorsIn(child, found);
  return found;
}
