import { createHash } from "node:crypto";
import type { Schema } from "@codesec/model";
import { isRecord } from "@codesec/model";
import { byKey, canonical } from "../canonical.ts";
import { numbering } from "../memo.ts";
import { isCosmetic } from "./keywords.ts";
import type { SchemaParts } from "./parts.ts";

const holdsNames = /^(properties|patternProperties|dependent)/;

// The cut-off ends recursion at the same place in both documents, however their references run.
const deepest = 64;

export const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** A digest of a keyword's value that annotations, references and order do not change. */
export function digestOf(parts: SchemaParts, keyword: string, value: unknown): string {
  const known = new Map<string, string>();
  const number = numbering<unknown>();

  function print(key: string, node: unknown, depth: number): string {
    if (typeof node !== "object" || node === null) return canonical(node);

    const id = `${number(node)} ${depth}`;
    if (!known.has(id) && depth < deepest) {
      const printed = members(key, node, depth + 1);
      known.set(id, hash(printed.sort().join()));
    }
    return known.get(id) ?? "";
  }

  function members(key: string, node: object, depth: number): string[] {
    if (key === "enum") return Object.values(node).map(canonical);
    if (key === "default") return [canonical(node)];
    if (!isRecord(node)) {
      const place = (index: number): string => (key === "prefixItems" ? `${index}` : "");
      return Object.values(node).map((item, index) => place(index) + print("", item, depth));
    }
    if (holdsNames.test(key))
      return Object.entries(node).map(([name, inner]) => name + print("", inner, depth));
    return keywordsOf(node, 0).map(([name, inner]) => name + print(name, inner, depth));
  }

  function keywordsOf(schema: Schema, hops: number): [string, unknown][] {
    parts.checkDepth(hops);
    const { $ref, allOf, $marks, ...rest } = schema;
    const own = Object.entries(rest).filter(([name]) => !isCosmetic(name));
    const inner = parts.named(schema);
    if (inner[0] && inner.length === 1 && own.length === 0) return keywordsOf(inner[0], hops + 1);
    if (inner.length > 0) own.push(["allOf", inner]);
    return own.map(inOneSpelling).sort(byKey);
  }

  return print(keyword, value, 0);
}

function inOneSpelling([name, value]: [string, unknown]): [string, unknown] {
  if (name === "const") return ["enum", [value]];
  return name === "type" && Array.isArray(value) && value.length === 1 ? [name, value[0]] : [name, value];
}
