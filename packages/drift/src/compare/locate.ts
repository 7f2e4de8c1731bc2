import type { Change } from "./rules.ts";

/**
 * The pairs of schemas that lead to a change, as a graph in flat lists. It is searched once for every body of
 * every operation, which is several times slower through objects.
 */
export interface ChangeMap {
  /** By node. */
  changes: Change[][];
  scalar: boolean[];
  /** A node's edges run from its entry here to the next node's. */
  firstEdge: number[];
  /** By edge. */
  target: number[];
  step: string[];
}

// How many places in one body are named for one change. Scalars that are written alike share a shape, so
// theirs may be separate changes.
const places = { scalar: 100, other: 10 };
const repeatsPerBody = 100;

/**
 * Breadth first, so shortest paths come first. Every changed schema is reached once; reaching one again by
 * another path is rationed, because the paths through shared schemas multiply exponentially.
 */
export function locate({ changes, scalar, firstEdge, target, step }: ChangeMap, root: number): Change[] {
  const found: Change[] = [];
  const visits = new Uint8Array(changes.length);
  // The queue of paths: for each, its last edge and the path that this extends.
  const [edges, outers] = [[-1], [-1]];
  const nodeOf = (path: number): number => (path === 0 ? root : (target[edges[path] ?? 0] ?? 0));
  let spare = repeatsPerBody;
  visits[root] = 1;

  function spell(path: number): string {
    let steps = "";
    for (let at = path; at > 0; at = outers[at] ?? 0) steps = step[edges[at] ?? 0] + steps;
    return steps;
  }

  function mayRepeat(path: number, node: number, count: number): boolean {
    if (scalar[node]) return count < places.scalar;
    if (spare === 0 || count >= places.other) return false;
    for (let at = path; at >= 0; at = outers[at] ?? -1) if (nodeOf(at) === node) return false;
    spare--;
    return true;
  }

  for (let path = 0; path < edges.length; path++) {
    const node = nodeOf(path);
    for (const change of changes[node] ?? [])
      found.push({ ...change, step: spell(path) + (change.step ?? "") });
    for (let edge = firstEdge[node] ?? 0, end = firstEdge[node + 1] ?? 0; edge < end; edge++) {
      const next = target[edge] ?? 0;
      const count = visits[next] ?? 0;
      if (count > 0 && !mayRepeat(path, next, count)) continue;
      visits[next] = count + 1;
      edges.push(edge);
      outers.push(path);
    }
  }
  return found;
}
