import { DriftError } from "../error.ts";
import { limits } from "../limits.ts";
import { memo } from "../memo.ts";
import type { Shape } from "../model/shape.ts";
import { Branches } from "./branches.ts";
import { type Compared, locate } from "./locate.ts";
import type { Change, Context } from "./rules.ts";
import { compareLevel } from "./schema.ts";

interface Pair extends Compared {
  base: Shape;
  revision: Shape;
  inner: [step: string, pair: Pair][];
  outer: Pair[];
  /** Whether a change lies here or below. */
  changed: boolean;
}

/**
 * Compares each pair of schemas once, however many operations and paths reach it. Nothing here recurses,
 * so neither cycles nor long chains of schemas matter.
 */
export class SchemaGraph {
  readonly #context: Context;
  readonly #branches = new Branches();
  readonly #pairs = new Map<Shape, Map<Shape, Pair>>();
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
      pair.changes = changes;
      pair.scalar = inner.length === 0;
      pair.inner = inner.map(([step, was, is]) => [step, this.#pair(was, is, fresh)]);
      for (const [, child] of pair.inner) child.outer.push(pair);
    }
    // Every body of every operation is searched, so the steps that lead to no change are cut off first.
    const changed = new Set(
      fresh.filter(({ changes, inner }) => changes.length > 0 || inner.some(([, child]) => child.changed)),
    );
    for (const pair of changed) {
      pair.changed = true;
      for (const outer of pair.outer) changed.add(outer);
    }
    for (const pair of fresh) pair.inner = pair.inner.filter(([, child]) => child.changed);
    return locate(root);
  }

  #pair(base: Shape, revision: Shape, fresh: Pair[]): Pair {
    const ofBase = memo(this.#pairs, base, () => new Map<Shape, Pair>());
    return memo(ofBase, revision, () => {
      if (++this.#size > limits.pairs) {
        throw new DriftError(`the documents are past the limit of ${limits.pairs} pairs of schemas`);
      }
      const pair = { base, revision, changes: [], inner: [], outer: [], scalar: true, changed: false };
      fresh.push(pair);
      return pair;
    });
  }
}
