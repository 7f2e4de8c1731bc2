import { DriftError } from "../error.ts";
import { limits } from "../limits.ts";
import { memo } from "../memo.ts";
import type { Shape } from "../model/shape.ts";
import { Branches } from "./branches.ts";
import type { Change, Context } from "./rules.ts";
import { compareLevel } from "./schema.ts";

interface Pair {
  base: Shape;
  revision: Shape;
  changes: Change[];
  /** Only the edges that lead to a change. */
  edges: Edge[];
  incoming: Edge[];
  /** Whether a change lies here or below. */
  changed: boolean;
  /** The last search that reached it, and how often it did. */
  search: number;
  visits: number;
}

interface Edge {
  from: Pair;
  step: string;
  to: Pair;
  order: number;
}

/** How many fields of one body are named for a change to a schema that they share. */
const placesPerChange = 10;
const repeatsPerBody = 100;

/**
 * Compares each pair of schemas once, however many operations and paths reach it. Nothing here recurses,
 * so neither cycles nor long chains of schemas matter.
 */
export class SchemaGraph {
  readonly #context: Context;
  readonly #branches = new Branches();
  readonly #pairs = new Map<Shape, Map<Shape, Pair>>();
  #size = 0;
  #searches = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Every change at or below two shapes, with the whole path to it in `step`. */
  changes(base: Shape, revision: Shape): Change[] {
    const fresh: Pair[] = [];
    const root = this.#pair(base, revision, fresh);
    for (const from of fresh) {
      const { changes, inner } = compareLevel(from.base, from.revision, this.#context, this.#branches);
      from.changes = changes;
      for (const [order, [step, a, b]] of inner.entries()) {
        const edge = { from, step, to: this.#pair(a, b, fresh), order };
        if (edge.to.changed) from.edges.push(edge);
        else edge.to.incoming.push(edge);
      }
    }
    markChanged(fresh);
    return root.changed ? locate(root, ++this.#searches) : [];
  }

  #pair(base: Shape, revision: Shape, fresh: Pair[]): Pair {
    return memo(
      memo(this.#pairs, base, () => new Map<Shape, Pair>()),
      revision,
      () => {
        if (++this.#size > limits.pairs)
          throw new DriftError(`the documents are past the limit of ${limits.pairs} pairs of schemas`);
        const pair = {
          base,
          revision,
          changes: [],
          edges: [],
          incoming: [],
          changed: false,
          search: 0,
          visits: 0,
        };
        fresh.push(pair);
        return pair;
      },
    );
  }
}

function markChanged(fresh: Pair[]): void {
  const changed = new Set(fresh.filter((pair) => pair.changes.length + pair.edges.length > 0));
  for (const pair of changed) {
    pair.changed = true;
    for (const edge of pair.incoming) {
      edge.from.edges.push(edge);
      changed.add(edge.from);
    }
  }
  // A place must not depend on which operation was compared first, or baselines would not hold.
  for (const pair of changed) pair.edges.sort((a, b) => a.order - b.order);
}

interface Path {
  pair: Pair;
  step: string;
  outer: Path | undefined;
}

/**
 * Breadth first, so shortest paths come first. Every changed schema is reached once; reaching one again by
 * another path is rationed, because the paths through shared schemas multiply exponentially.
 */
function locate(root: Pair, search: number): Change[] {
  const found: Change[] = [];
  const queue: Path[] = [{ pair: root, step: "", outer: undefined }];
  Object.assign(root, { search, visits: 1 });
  let spare = repeatsPerBody;
  for (const path of queue) {
    for (const change of path.pair.changes)
      found.push({ ...change, step: spell(path) + (change.step ?? "") });
    for (const { to, step } of path.pair.edges) {
      if (to.search !== search) {
        to.search = search;
        to.visits = 0;
      } else if (spare === 0 || to.visits >= placesPerChange || liesInside(path, to)) continue;
      else spare--;
      to.visits++;
      queue.push({ pair: to, step, outer: path });
    }
  }
  return found;
}

function spell(last: Path): string {
  let steps = "";
  for (let path: Path | undefined = last; path; path = path.outer) steps = path.step + steps;
  return steps;
}

function liesInside(last: Path, pair: Pair): boolean {
  for (let path: Path | undefined = last; path; path = path.outer) if (path.pair === pair) return true;
  return false;
}
