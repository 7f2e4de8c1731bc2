import { isRecord, type Json } from "../json.ts";

// Below these the keys are names that an author chose, so `default` or `example` there is no keyword.
const nameMaps = new Set([
  ...["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"],
  ...["schemas", "responses", "parameters", "requestBodies", "headers", "securitySchemes", "pathItems"],
]);
const data = new Set(["example", "examples", "default", "enum", "const", "info", "tags", "externalDocs"]);

/** Every object of the document's structure below `root`, leaving out sample data and extensions. */
export function structureOf(root: unknown, seen: Set<unknown>): Json[] {
  const found: Json[] = [];
  function visit(node: unknown, holdsNames: boolean): void {
    if (typeof node !== "object" || node === null || seen.has(node)) return;
    seen.add(node);
    if (isRecord(node)) found.push(node);
    for (const key of Object.keys(node)) {
      if (holdsNames || !(data.has(key) || key.startsWith("x-"))) {
        visit((node as Json)[key], !holdsNames && nameMaps.has(key));
      }
    }
  }
  visit(root, false);
  return found;
}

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

export function childOf(node: unknown, key: string): unknown {
  return typeof node === "object" && node !== null && Object.hasOwn(node, key)
    ? (node as Json)[key]
    : undefined;
}
