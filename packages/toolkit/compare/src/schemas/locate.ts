import type { Change } from "../findings/rules.ts";
import type { Shape } from "../shapes/shape.ts";

/** A compared pair of schemas. Only the steps that lead to a change are left in `inner`. */
export interface Pair {
  base: Shape;
  revision: Shape;
  changes: Change[];
  inner: { step: string; pair: Pair }[];
  scalar: boolean;
  /** Whether a change lies here or below. */
  changed: boolean;
}

interface Path {
  pair: Pair;
  steps: string;
  outer?: Path;
}

/** At how many places in one body a change to one schema is reported. */
const mostPlaces = 10;
const repeatsPerBody = 100;

/**
 * Breadth first, so shortest paths come first. Every changed schema is reached once; reaching one again by
 * another path is limited, because the paths through shared schemas multiply exponentially.
 */
export function locate(root: Pair): Change[] {
  const found: Change[] = [];
  const visits = new Map([[root, 1]]);
  const queue: Path[] = [{ pair: root, steps: "" }];
  let spare = repeatsPerBody;

  function mayRepeat(path: Path, pair: Pair, count: number): boolean {
    // Scalars that are written alike share a shape, so what looks like one change to them may be many.
    if (pair.scalar) return true;
    if (spare === 0 || count >= mostPlaces) return false;
    for (let at: Path | undefined = path; at; at = at.outer) if (at.pair === pair) return false;
    spare--;
    return true;
  }

  for (const path of queue) {
    for (const change of path.pair.changes) found.push({ ...change, step: path.steps + (change.step ?? "") });
    for (const { step, pair } of path.pair.inner) {
      const count = visits.get(pair) ?? 0;
      if (count > 0 && !mayRepeat(path, pair, count)) continue;
      visits.set(pair, count + 1);
      queue.push({ pair, steps: path.steps + step, outer: path });
    }
  }
  return found;
}
