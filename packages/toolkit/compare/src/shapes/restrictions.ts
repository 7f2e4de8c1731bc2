import type { Schema } from "@codesec/model";
import { canonical } from "../canonical.ts";
import { digestOf } from "./digest.ts";
import { stated } from "./keywords.ts";
import type { SchemaParts } from "./parts.ts";
import type { Restriction } from "./shape.ts";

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
  const found: Restriction[] = [];
  const applies = (only: string | undefined): boolean => !only || only === type || type === "any";

  for (const part of parts) {
    for (const keyword in part) {
      const condition = Object.hasOwn(conditions, keyword) ? conditions[keyword] : undefined;
      if (!condition || !applies(condition.type) || (condition.needs && !part[condition.needs])) continue;
      const value = part[keyword];
      found.push({ keyword, text: digestOf(schemaParts, keyword, value), isCondition: true, value });
    }
  }
  if (applies("string")) {
    for (const value of stated(parts, "pattern"))
      found.push({ keyword: "pattern", text: canonical(value), value });
    for (const keyword of ["contentEncoding", "contentMediaType"] as const) {
      for (const value of contentOf(parts, keyword)) {
        if (!Object.hasOwn(formatOfContent, value)) found.push({ keyword, text: canonical(value) });
      }
    }
  }
  for (const text of formatsOf(parts).slice(1)) found.push({ keyword: "format", text });
  if (type === "array" && parts.some((part) => part.uniqueItems)) found.push({ keyword: "uniqueItems" });
  if (sealed) found.push({ keyword: "additionalProperties", text: "false" });
  return new Map(found.map((one) => [`${one.keyword} ${one.text}`, one]));
}
