import { ifAny, isRecord, type Json, list, put, record, text } from "../json.ts";
import type { Notes } from "../types/contract.ts";
import type { Assumption } from "../types/schema.ts";

/** Keys that mean nothing on the wire, wherever they stand. */
const COSMETIC = ["description", "summary", "deprecated", "externalDocs", "example", "examples", "$ref"];

const FLAGS = new Set(["required", "explode", "allowReserved", "allowEmptyValue"]);

export const isExtension = (key: string): boolean => key.startsWith("x-");

/** The keys that are read of one kind of object. */
export function keys(...names: string[]): Set<string> {
  return new Set([...COSMETIC, ...names]);
}

export function assumptionsIn(node: Json): Assumption[] | undefined {
  const marks = node["x-assumption"];
  if (!marks) return undefined;
  const all = (isRecord(marks) ? [marks] : list(marks)).map(record);
  return ifAny(all.map(({ keyword, reason }) => ({ keyword: String(keyword), reason: text(reason) ?? "" })));
}

export function unknownIn(node: Json, known: Set<string>): Json | undefined {
  let unknown: Json | undefined;
  for (const key in node) {
    const isMisspelt = FLAGS.has(key) && typeof node[key] !== "boolean";
    if ((known.has(key) && !isMisspelt) || isExtension(key)) continue;
    unknown ??= {};
    put(unknown, key, node[key]);
  }
  return unknown;
}

export function notesOf(node: Json, known: Set<string>): Notes {
  return {
    description: text(node.description),
    deprecated: node.deprecated === true || undefined,
    assumptions: assumptionsIn(node),
    unknown: unknownIn(node, known),
  };
}

/** Text that YAML may have read as a number or a boolean. */
export function word(value: unknown): string | undefined {
  return typeof value === "number" || typeof value === "boolean" ? String(value) : text(value);
}
