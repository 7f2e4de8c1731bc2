// A key that we can't read may refer to something. A change there must show, though nothing else follows the reference.
import { createHash } from "node:crypto";
import { reachable } from "../graph.ts";
import { type Json, put, sortedKeys } from "../json.ts";
import { anchorsIn, localTarget } from "../load/pointer.ts";
import { cached } from "../maps.ts";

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
    return sortedKeys(inner);
  });
  return { digest: hash(text), refs };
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
    const starts = refs.filter((ref) => this.#targetOf(ref) !== undefined);
    if (starts.length === 0) return;
    const reached = reachable(starts, (ref) => this.#printAt(ref).refs);
    const digests = [...reached].sort().map((ref) => this.#printAt(ref).digest);
    put(holder, `target of ${key}`, hash(digests.join()));
  }

  /** The same for each key. */
  withTargets(unknown: Json | undefined): Json | undefined {
    if (unknown) for (const key of Object.keys(unknown)) this.addTargets(unknown, key);
    return unknown;
  }

  #printAt(ref: string): Print {
    return cached(this.#prints, ref, () => printOf(this.#targetOf(ref) ?? null));
  }

  #targetOf(ref: string): unknown {
    if (!/^#[^/]/.test(ref)) return localTarget(this.#root, ref);
    this.#anchors ??= anchorsIn(this.#root);
    return this.#anchors.get(ref.slice(1));
  }
}
