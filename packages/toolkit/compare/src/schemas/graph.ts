import { cached, reachable } from "@codesec/model";
import { DriftError } from "../error.ts";
import type { Change, Context } from "../findings/rules.ts";
import type { Shape, Variant } from "../shapes/shape.ts";
import { Branches } from "./branches.ts";
import { locate, type Pair } from "./locate.ts";
import { compareLevel } from "./schema.ts";
import { compareVariants } from "./variants.ts";

const mostPairs = 1_000_000;

/**
 * Compares each pair of schemas once, however many operations and paths reach it. Nothing here recurses,
 * so neither cycles nor long chains of schemas matter. Questions about unions go to a graph with another
 * context, from `with`, so a graph is never entered twice.
 */
export class SchemaGraph {
  readonly context: Context;
  readonly branches: Branches;
  readonly #related: Map<string, SchemaGraph>;
  readonly #pairs = new Map<Shape, Map<Shape, Pair>>();
  #size = 0;

  constructor(
    context: Context,
    branches: Branches = new Branches(),
    related: Map<string, SchemaGraph> = new Map(),
  ) {
    this.context = context;
    this.branches = branches;
    this.#related = related;
  }

  with(changes: Partial<Context>): SchemaGraph {
    const context = { ...this.context, ...changes };
    const key = Object.values(context).join();
    return cached(this.#related, key, () => new SchemaGraph(context, this.branches, this.#related));
  }

  /** Every change at or below two shapes, with the whole path to it in `step`. */
  changes(base: Shape, revision: Shape): Change[] {
    return locate(this.#explore(base, revision));
  }

  differs(base: Shape, revision: Shape): boolean {
    return this.#explore(base, revision).changed;
  }

  variantsDiffer(base: Variant, revision: Variant): boolean {
    const { changes, inner } = compareVariants({ base, revision }, this.context);
    return changes.length > 0 || inner.some((next) => this.differs(next.base, next.revision));
  }

  #explore(base: Shape, revision: Shape): Pair {
    const fresh: Pair[] = [];
    const outer = new Map<Pair, Pair[]>();
    const root = this.#pair(base, revision, fresh);
    for (const pair of fresh) {
      const { changes, inner } = compareLevel(pair.base, pair.revision, this);
      pair.changes = changes;
      pair.scalar = inner.length === 0;
      // Only a report needs more than the first change.
      if (changes.length > 0 && this.context.purpose !== "report") continue;
      pair.inner = inner.map((next) => ({
        step: next.step,
        pair: this.#pair(next.base, next.revision, fresh),
      }));
      for (const child of pair.inner) cached(outer, child.pair, () => []).push(pair);
    }
    // Every body of every operation is searched, so the steps that lead to no change are cut off first.
    const changed = fresh.filter(
      ({ changes, inner }) => changes.length > 0 || inner.some((child) => child.pair.changed),
    );
    for (const pair of reachable(changed, (each) => outer.get(each))) pair.changed = true;
    for (const pair of fresh) pair.inner = pair.inner.filter((child) => child.pair.changed);
    return root;
  }

  #pair(base: Shape, revision: Shape, fresh: Pair[]): Pair {
    const ofBase = cached(this.#pairs, base, () => new Map<Shape, Pair>());
    return cached(ofBase, revision, () => {
      if (++this.#size > mostPairs) {
        throw new DriftError(`the documents are past the limit of ${mostPairs} pairs of schemas`);
      }
      const pair = { base, revision, changes: [], inner: [], scalar: true, changed: false };
      fresh.push(pair);
      return pair;
    });
  }
}
