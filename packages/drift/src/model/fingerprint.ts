import { createHash } from "node:crypto";
import { byKey, canonical, isRecord, type Json } from "../json.ts";
import { type Document, follow } from "./document.ts";

const annotation = /^(x-|title$|description$|examples?$|deprecated$|externalDocs$|\$comment$)/;
const holdsNames = /^(properties|patternProperties|dependent)/;

/** A digest of a keyword's value that annotations, `$ref`s and order do not change. */
export function fingerprint(document: Document, keyword: string, value: unknown): string {
  const known = new Map<string, string>();
  const ids = new Map<unknown, number>();

  function print(key: string, node: unknown, depth: number): string {
    if (typeof node !== "object" || node === null) return canonical(node);
    if (!ids.has(node)) ids.set(node, ids.size);
    const id = `${ids.get(node)} ${depth}`;
    // The cut-off ends recursion at the same place in both documents, however their $refs run.
    if (!known.has(id) && depth < 16) {
      const inner = isRecord(node)
        ? entries(key, node).map(
            ([name, child]) => name + print(holdsNames.test(key) ? "" : name, child, depth + 1),
          )
        : Object.values(node).map((child) => print("", child, depth + 1));
      known.set(id, createHash("sha256").update(inner.sort().join()).digest("hex").slice(0, 8));
    }
    return known.get(id) ?? "";
  }

  function entries(key: string, node: Json): [string, unknown][] {
    if (holdsNames.test(key)) return Object.entries(node);
    return Object.entries(follow(document, node))
      .filter(([name]) => !annotation.test(name))
      .map(([name, child]): [string, unknown] => (name === "const" ? ["enum", [child]] : [name, child]))
      .sort(byKey);
  }
  return print(keyword, value, 0);
}
