import { defined, ifAny, isRecord, type Json, list, put, record, text } from "../json.ts";
import type { Notes } from "../types/contract.ts";
import type { Assumption } from "../types/schema.ts";

/** Keys that mean nothing on the wire, wherever they stand. */
export const COSMETIC: Set<string> = new Set([
  "description",
  "summary",
  "deprecated",
  "externalDocs",
  "example",
  "examples",
  "$ref",
]);

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);
const isRequirement = (value: unknown): boolean =>
  isRecord(value) && Object.values(value).every((scopes) => scopes === null || Array.isArray(scopes));
const isMapOfObjects = (value: unknown): boolean =>
  isRecord(value) &&
  Object.entries(value).every(([key, item]) => isRecord(item ?? {}) || key === "$ref" || isExtension(key));

type Kind = (value: unknown) => boolean;
const each = (names: string, isKind: Kind): [string, Kind][] =>
  names.split(" ").map((name) => [name, isKind]);

/** A value of another kind is read as if it were absent, so it is kept with the unknown keys. */
const KINDS = new Map([
  ...each("required explode allowReserved allowEmptyValue", (value) => typeof value === "boolean"),
  ...each("style url contentType", (value) => typeof value === "string"),
  ...each("responses content headers links callbacks encoding variables flows", isMapOfObjects),
  ...each("requestBody", isRecord),
  ...each("parameters servers", (value) => isListOf(value, isRecord)),
  ...each("security", (value) => isListOf(value, isRequirement)),
  ...each("enum", Array.isArray),
]);

export const isExtension = (key: string): boolean => key.startsWith("x-");

export function assumptionsIn(node: Json): Assumption[] | undefined {
  const marks = node["x-assumption"];
  if (!marks) return undefined;
  const all = (isRecord(marks) ? [marks] : list(marks)).map(record);
  return ifAny(all.map(({ keyword, reason }) => ({ keyword: String(keyword), reason: text(reason) ?? "" })));
}

export function unknownIn(node: Json, known: string[]): Json | undefined {
  let unknown: Json | undefined;
  for (const key in node) {
    const isMisspelt = node[key] !== null && KINDS.get(key)?.(node[key]) === false;
    if (((COSMETIC.has(key) || known.includes(key)) && !isMisspelt) || isExtension(key)) continue;
    unknown ??= {};
    put(unknown, key, node[key]);
  }
  return unknown;
}

export function notesOf(node: Json, known: string[]): Notes {
  return {
    description: text(node.description),
    deprecated: node.deprecated === true || undefined,
    assumptions: assumptionsIn(node),
    unknown: unknownIn(node, known),
  };
}

/** What was read of a node, with its notes. Unless `known` lists them, its known keys are those fields. */
export function withNotes<Fields extends object>(
  node: Json,
  fields: Fields,
  known: string[] = Object.keys(fields),
): Fields & Notes {
  return defined(Object.assign(fields, notesOf(node, known)));
}

/** Text that YAML may have read as a number or a boolean. */
export function word(value: unknown): string | undefined {
  return typeof value === "number" || typeof value === "boolean" ? String(value) : text(value);
}
