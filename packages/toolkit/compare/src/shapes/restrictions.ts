import type { Schema } from "@codesec/model";
import { canonical } from "../canonical.ts";
import { digestOf } from "./digest.ts";
import { stated } from "./keywords.ts";
import type { SchemaParts } from "./parts.ts";
import { noOtherFields, type Restriction } from "./shape.ts";

/** Keywords that are compared only for sameness, with the type that each applies to and the keyword that it needs. */
const conditions: Record<string, { type?: string; needs?: string }> = {
  not: {},
  if: {},
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  then: { needs: "if" },
  else: { needs: "if" },
  contains: { type: "array" },
  minContains: { type: "array", needs: "contains" },
  maxContains: { type: "array", needs: "contains" },
  propertyNames: { type: "object" },
  dependentRequired: { type: "object" },
  dependentSchemas: { type: "object" },
};

/** 3.1 says with content keywords what 3.0 said with these formats. */
const formatOfContent: Record<string, string> = { base64: "byte", "application/octet-stream": "binary" };

const contentOf = (parts: Schema[], keyword: "contentEncoding" | "contentMediaType"): string[] =>
  stated(parts, keyword).map((value) => String(value).toLowerCase());

export function formatsOf(parts: Schema[]): string[] {
  const [content] = [...contentOf(parts, "contentEncoding"), ...contentOf(parts, "contentMediaType")];
  const implied = content && Object.hasOwn(formatOfContent, content) ? formatOfContent[content] : undefined;
  return [...new Set([...stated(parts, "format"), ...(implied ? [implied] : [])])];
}

export function restrictionsOf(
  schemaParts: SchemaParts,
  parts: Schema[],
  { type, sealed }: { type: string; sealed: boolean },
): Map<string, Restriction> {
  const restrictions = new Map<string, Restriction>();
  const add = (keyword: string, label: string, value?: unknown): unknown =>
    restrictions.set(label, { keyword, label, value });
  const applies = (only: string | undefined): boolean => !only || only === type || type === "any";

  for (const part of parts) {
    for (const keyword in part) {
      const condition = Object.hasOwn(conditions, keyword) ? conditions[keyword] : undefined;
      if (!condition || !applies(condition.type) || (condition.needs && !part[condition.needs])) continue;
      const digest = digestOf(schemaParts, keyword, part[keyword]);
      const label = `${keyword} ${digest}`;
      restrictions.set(label, { keyword, label, digest, value: part[keyword] });
    }
  }
  if (applies("string")) {
    for (const pattern of stated(parts, "pattern")) add("pattern", `pattern ${canonical(pattern)}`, pattern);
    for (const keyword of ["contentEncoding", "contentMediaType"] as const) {
      for (const value of contentOf(parts, keyword)) {
        if (!Object.hasOwn(formatOfContent, value)) add(keyword, `${keyword} ${canonical(value)}`);
      }
    }
  }
  for (const format of formatsOf(parts).slice(1)) add("format", `format ${format}`);
  if (type === "array" && parts.some((part) => part.uniqueItems)) add("uniqueItems", "uniqueItems");
  if (sealed) add("additionalProperties", noOtherFields);
  return restrictions;
}
