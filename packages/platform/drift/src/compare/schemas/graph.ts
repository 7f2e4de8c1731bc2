import { DriftError } from "../../error.ts";
import { limits } from "../../limits.ts";
import { memo } from "../../memo.ts";
import type { Shape } from "../../view/shape.ts";
import type { Change, Context, Wording } from "../rules.ts";
import { Branches } from "./branches.ts";
import type { Judge } from "./level.ts";
import { type Compared, locate } from "./locate.ts";
import { compareLevel } from "./schema.ts";

interface Pair extends Compared {
  base: Shape;
  revision: Shape;
  inner: { step: string; pair: Pair; alias?: Wording }[];
  /** Whether a change lies here or below. */
  changed: boolean;
}

/**
 * Compares each pair of schemas once, however many operations and paths reach it. Nothing here recurses,
 * so neither cycles nor long chains of schemas matter. A graph asks others about unions, and never itself.
 */
export class SchemaGraph implements Judge {
  readonly context: Context;
  readonly branches: Branches;
  readonly #family: Map<string, SchemaGraph>;
  readonly #pairs = new Map<Shape, Map<Shape, Pair>>();
  #size = 0;

  constructor(
    context: Context,
    branches: Branches = new Branches(),
    family: Map<string, SchemaGraph> = new Map(),
  ) {
    this.context = context;
    this.branches = branches;
    this.#family = family;
  }

  with(changes: Partial<Context>): SchemaGraph {
    const context = { ...this.context, ...changes };
    const key = Object.values(context).join();
    return memo(this.#family, key, () => new SchemaGraph(context, this.branches, this.#family));
  }

  changes(base: Shape, revision: Shape): Change[] {
    return locate(this.#explore(base, revision));
  }

  differs(base: Shape, revision: Shape): boolean {
    return this.#explore(base, revision).changed;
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
      pair.inner = inner.map(({ step, alias, ...next }) => ({
        step,
        alias,
        pair: this.#pair(next.base, next.revision, fresh),
      }));
      for (const child of pair.inner) memo(outer, child.pair, () => []).push(pair);
    }
    // Every body of every operation is searched, so the steps that lead to no change are cut off first.
    const changed = new Set(
      fresh.filter(({ changes, inner }) => changes.length > 0 || inner.some((child) => child.pair.changed)),
    );
    for (const pair of changed) {
      pair.changed = true;
      for (const parent of outer.get(pair) ?? []) changed.add(parent);
    }
    for (const pair of fresh) pair.inner = pair.inner.filter((child) => child.pair.changed);
    return root;
  }

  #pair(base: Shape, revision: Shape, fresh: Pair[]): Pair {
    const ofBase = memo(this.#pairs, base, () => new Map<Shape, Pair>());
    return memo(ofBase, revision, () => {
      if (++this.#size > limits.pairs) {
        throw new DriftError(`the documents are past the limit of ${limits.pairs} pairs of schemas`);
      }
      const pair = { base, revision, changes: [], inner: [], scalar: true, changed: false };
      fresh.push(pair);
      return pair;
    });
  }
}
