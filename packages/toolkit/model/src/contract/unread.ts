// A key that we can't read may refer to something. A change there must show, though nothing else follows the reference.
import { createHash } from "node:crypto";
import { isRecord, type Json, put } from "../json.ts";
import { localTarget } from "../load/pointer.ts";

/** What a value says, and what it refers to. */
interface Print {
  digest: string;
  refs: string[];
}

const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

function printOf(value: unknown): Print {
  const refs: string[] = [];
  const text = JSON.stringify(value, (key, inner: unknown) => {
    if (typeof inner === "string") {
      if (/^\$(ref|dynamicRef|recursiveRef)$/.test(key)) refs.push(inner);
      return /^(description|summary|title)$/.test(key) ? undefined : inner;
    }
    return isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  });
  return { digest: hash(text), refs };
}

function addAnchors(node: unknown, found: Map<string, Json[]>): Map<string, Json[]> {
  if (typeof node !== "object" || node === null) return found;
  const name = isRecord(node) && (node.$dynamicAnchor ?? node.$anchor);
  if (isRecord(node) && typeof name === "string")
    found.set(`#${name}`, [...(found.get(`#${name}`) ?? []), node]);
  for (const child of Object.values(node)) addAnchors(child, found);
  return found;
}

export class Unread {
  readonly #root: Json;
  readonly #prints = new Map<string, Print>();
  #anchors: Map<string, Json[]> | undefined;

  constructor(root: Json) {
    this.#root = root;
  }

  /** Adds to `holder` a digest of all that its `key` leads to within the document, if that is anything. */
  addTargets(holder: Json, key: string): void {
    if (typeof holder[key] !== "object" && !key.endsWith("Ref")) return;
    const { refs } = printOf({ [key]: holder[key] });
    const reached = new Set(refs.filter((ref) => this.#targetOf(ref) !== undefined));
    if (reached.size === 0) return;
    for (const ref of reached) for (const next of this.#printAt(ref).refs) reached.add(next);
    const digests = [...reached].sort().map((ref) => this.#printAt(ref).digest);
    put(holder, `target of ${key}`, hash(digests.join()));
  }

  /** The same for each key. */
  withTargets(unknown: Json | undefined): Json | undefined {
    if (unknown) for (const key of Object.keys(unknown)) this.addTargets(unknown, key);
    return unknown;
  }

  #printAt(ref: string): Print {
    const print = this.#prints.get(ref) ?? printOf(this.#targetOf(ref) ?? null);
    this.#prints.set(ref, print);
    return print;
  }

  #targetOf(ref: string): unknown {
    if (!/^#[^/]/.test(ref)) return localTarget(this.#root, ref);
    this.#anchors ??= addAnchors(this.#root, new Map());
    return this.#anchors.get(ref);
  }
}
