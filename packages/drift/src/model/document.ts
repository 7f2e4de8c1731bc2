import { DriftError } from "../error.ts";
import { isRecord, type Json, list, record } from "../json.ts";
import { limits } from "../limits.ts";

export interface Document {
  /** For messages. */
  name: string;
  root: Json;
  /** What the `$ref` in `node` points to. */
  target(node: Json): unknown;
}

/** Follows `$ref`s to the end. Keys beside a `$ref` win over those behind it. */
export function follow(document: Document, start: unknown): Json {
  let node = record(start);
  let merged = node;
  for (let hops = 0; typeof node.$ref === "string"; hops++) {
    if (hops > limits.depth) {
      const cause = `leads round in a circle, or past the depth limit of ${limits.depth}`;
      throw new DriftError(`${document.name}: $ref "${node.$ref}" ${cause}`);
    }
    node = record(document.target(node));
    const { $ref, ...beside } = merged;
    merged = { ...node, ...beside };
  }
  return merged;
}

/** The keywords of `node` that its author marked as guesses. */
export function assumedIn(node: Json): string[] {
  const marks = node["x-assumption"];
  return (isRecord(marks) ? [marks] : list(marks)).map((mark) => String(record(mark).keyword));
}
