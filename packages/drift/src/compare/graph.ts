import { DriftError } from "../error.ts";
import { limits } from "../limits.ts";
import { memo } from "../memo.ts";
import type { Shape } from "../model/shape.ts";
import { Branches } from "./branches.ts";
import { type ChangeMap, locate } from "./locate.ts";
import type { Change, Context } from "./rules.ts";
import { compareLevel } from "./schema.ts";

interface Pair {
  base: Shape;
  revision: Shape;
  changes: Change[];
  inner: [step: string, pair: Pair][];
  outer: Pair[];
  /** Its number in the map of changes, if a change lies here or below. */
  node: number | undefined;
}

const unchanged: Change[] = [];

/**
 * Compares each pair of schemas once, however many operations and paths reach it. Nothing here recurses,
 * so neither cycles nor long chains of schemas matter.
 */
export class SchemaGraph {
  readonly #context: Context;
  readonly #branches = new Branches();
  readonly #pairs = new Map<Shape, Map<Shape, Pair>>();
  readonly #map: ChangeMap = { changes: [], scalar: [], firstEdge: [0], target: [], step: [] };
  #size = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Every change at or below two shapes, with the whole path to it in `step`. */
  changes(base: Shape, revision: Shape): Change[] {
    const fresh: Pair[] = [];
    const root = this.#pair(base, revision, fresh);
    for (const pair of fresh) {
      const { changes, inner } = compareLevel(pair.base, pair.revision, this.#context, this.#branches);
      if (changes.length > 0) pair.changes = changes;
      pair.inner = inner.map(([step, was, is]) => [step, this.#pair(was, is, fresh)]);
      for (const [, child] of pair.inner) child.outer.push(pair);
    }
    this.#chart(fresh);
    return root.node === undefined ? [] : locate(this.#map, root.node);
  }

  #pair(base: Shape, revision: Shape, fresh: Pair[]): Pair {
    const ofBase = memo(this.#pairs, base, () => new Map<Shape, Pair>());
    return memo(ofBase, revision, () => {
      if (++this.#size > limits.pairs) {
        throw new DriftError(`the documents are past the limit of ${limits.pairs} pairs of schemas`);
      }
      const pair = { base, revision, changes: unchanged, inner: [], outer: [], node: undefined };
      fresh.push(pair);
      return pair;
    });
  }

  /** Adds those of the new pairs that lead to a change to the map. */
  #chart(fresh: Pair[]): void {
    const map = this.#map;
    const changed = new Set(
      fresh.filter(
        ({ changes, inner }) => changes.length > 0 || inner.some(([, { node }]) => node !== undefined),
      ),
    );
    for (const pair of changed) {
      pair.node = map.changes.push(pair.changes) - 1;
      for (const outer of pair.outer) changed.add(outer);
    }
    for (const { inner } of changed) {
      for (const [step, { node }] of inner) {
        if (node === undefined) continue;
        map.target.push(node);
        map.step.push(step);
      }
      map.firstEdge.push(map.target.length);
      map.scalar.push(inner.length === 0);
    }
  }
}
