import type { Change, Wording } from "../rules.ts";

/** A compared pair of schemas. Only the steps that lead to a change are left in `inner`. */
export interface Compared {
  changes: Change[];
  inner: { step: string; pair: Compared; alias?: Wording }[];
  scalar: boolean;
}

interface Path {
  pair: Compared;
  steps: string;
  alias?: Wording;
  outer?: Path;
}

// How many places in one body are named for one change. Scalars that are written alike share a shape, so
// theirs may be separate changes.
const places = { scalar: 100, other: 10 };
const repeatsPerBody = 100;

/**
 * Breadth first, so shortest paths come first. Every changed schema is reached once; reaching one again by
 * another path is rationed, because the paths through shared schemas multiply exponentially.
 */
export function locate(root: Compared): Change[] {
  const found: Change[] = [];
  const visits = new Map([[root, 1]]);
  const queue: Path[] = [{ pair: root, steps: "" }];
  let spare = repeatsPerBody;

  function mayRepeat(path: Path, pair: Compared, count: number): boolean {
    if (pair.scalar) return count < places.scalar;
    if (spare === 0 || count >= places.other) return false;
    for (let at: Path | undefined = path; at; at = at.outer) if (at.pair === pair) return false;
    spare--;
    return true;
  }

  for (const path of queue) {
    const below = ({ step = "", says }: Wording): Wording => ({ step: path.steps + step, says });
    const aliasOf = (own: Wording | undefined): Wording | undefined => path.alias ?? (own && below(own));
    for (const change of path.pair.changes)
      found.push({ ...change, ...below(change), alias: aliasOf(change.alias) });
    for (const { step, pair, alias } of path.pair.inner) {
      const count = visits.get(pair) ?? 0;
      if (count > 0 && !mayRepeat(path, pair, count)) continue;
      visits.set(pair, count + 1);
      queue.push({ pair, steps: path.steps + step, alias: aliasOf(alias), outer: path });
    }
  }
  return found;
}
