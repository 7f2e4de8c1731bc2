import { createHash } from "node:crypto";
import { cached, isRecord, type Schema } from "@codesec/model";
import { byKey, canonical } from "../canonical.ts";
import { numbering } from "../maps.ts";
import { isCosmetic } from "./keywords.ts";
import type { SchemaParts } from "./parts.ts";

const holdsNames = /^(properties|patternProperties|dependent)/;

// The cut-off ends recursion at the same place in both documents, however their references run.
const deepest = 64;
/** From here, what a schema says in a list, such as its `enum`, may lie past the cut-off. */
const nearCutOff = deepest - 4;

export const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** A digest of a keyword's value that annotations, references and order do not change. */
export function digestOf(parts: SchemaParts, keyword: string, value: unknown): string {
  const known = new Map<string, string>();
  const number = numbering<unknown>();
  const shallowest = new Map<object, { key: string; depth: number }>();

  function print(key: string, node: unknown, depth: number): string {
    if (typeof node !== "object" || node === null) return canonical(node);
    if (isRecord(node) && depth < (shallowest.get(node)?.depth ?? Infinity))
      shallowest.set(node, { key, depth });
    const id = `${number(node)} ${depth}`;
    return depth < deepest
      ? cached(known, id, () =>
          hash(
            members(key, node, depth + 1)
              .sort()
              .join(),
          ),
        )
      : "";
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

  let digest = print(keyword, value, 0);
  // What only a long path reaches is printed afresh, or a change to it would be missed.
  for (const [node, { key, depth }] of shallowest)
    if (depth >= nearCutOff) digest = hash(digest + print(key, node, 0));
  return digest;
}

function inOneSpelling([name, value]: [string, unknown]): [string, unknown] {
  if (name === "const") return ["enum", [value]];
  return name === "type" && Array.isArray(value) && value.length === 1 ? [name, value[0]] : [name, value];
}
