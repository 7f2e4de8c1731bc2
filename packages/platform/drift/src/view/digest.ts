import { createHash } from "node:crypto";
import type { Schema } from "@codesec/model";
import { byKey, canonical, isRecord } from "../json.ts";
import { numbering } from "../memo.ts";
import { isCosmetic } from "./keywords.ts";
import type { SchemaParts } from "./parts.ts";

export interface Digest {
  /** Equal for values that mean the same. */
  meaning: string;
  /** For messages, and so for baselines. It has twelve digits, which tells it from `stored`. */
  label: string;
  /**
   * Some stored baselines hold eight digits, taken from a schema as it was written. Empty where the model's spelling
   * may give other digits, so that any are accepted.
   */
  stored: string;
}

const holdsNames = /^(properties|patternProperties|dependent)/;
const holdsData = /^(enum|default)$/;
const respeltByModel = /^(anyOf|not|exclusiveM..imum|prefixItems|discriminator|content[A-Z].*)$/;
// The cut-off ends recursion at the same place in both documents, however their references run.
const deepest = 64;
const deepestWithEightDigits = 15;

export const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** A digest of a keyword's value that annotations, references and order do not change. */
export function digestOf(parts: SchemaParts, keyword: string, value: unknown): Digest {
  const known = new Map<string, string>();
  const number = numbering<unknown>();
  let respelt = false;

  function print(key: string, node: unknown, depth: number): string {
    if (typeof node !== "object" || node === null) return canonical(node);
    if (depth > deepestWithEightDigits) respelt = true;
    const id = `${number(node)} ${depth}`;
    if (!known.has(id) && depth < deepest)
      known.set(
        id,
        hash(
          members(key, node, depth + 1)
            .sort()
            .join(),
        ),
      );
    return known.get(id) ?? "";
  }

  function members(key: string, node: object, depth: number): string[] {
    if (holdsData.test(key)) {
      respelt ||=
        isRecord(node) || Object.values(node).some((member) => member && typeof member === "object");
      return key === "enum" ? Object.values(node).map(canonical) : [canonical(node)];
    }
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
    if (inner[0] && inner.length === 1 && own.length === 0) {
      respelt ||= allOf !== undefined;
      return keywordsOf(inner[0], hops + 1);
    }
    respelt ||= $ref !== undefined || own.length + inner.length === 0 || Array.isArray(schema.type);
    respelt ||= own.some(([name]) => respeltByModel.test(name));
    if (inner.length > 0) own.push(["allOf", inner]);
    return own.map(plainly).sort(byKey);
  }

  const meaning = print(keyword, value, 0);
  return { meaning, label: meaning + hash(meaning).slice(0, 4), stored: respelt ? "" : meaning };
}

function plainly([name, value]: [string, unknown]): [string, unknown] {
  if (name === "const") return ["enum", [value]];
  return name === "type" && Array.isArray(value) && value.length === 1 ? [name, value[0]] : [name, value];
}
