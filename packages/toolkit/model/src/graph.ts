import { groupBy } from "./maps.ts";

/** The starts, and all that they lead to, nearest first. */
export function reachable<Node>(starts: Node[], next: (node: Node) => Node[] | undefined): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const other of next(node) ?? []) reached.add(other);
  return reached;
}

/** For each node that is reached from the starts, nearest first, whether it is a goal or leads to one. */
export function leadsToGoal<Node>(
  starts: Node[],
  next: (node: Node) => Node[],
  isGoal: (node: Node) => boolean,
): Map<Node, boolean> {
  const nodes = [...reachable(starts, next)];
  const goals = nodes.filter(isGoal);
  const links = goals.length > 0 ? nodes.flatMap((from) => next(from).map((to) => ({ from, to }))) : [];
  const linksTo = groupBy(links, ({ to }) => to);
  const leading = reachable(goals, (node) => linksTo.get(node)?.map(({ from }) => from));
  return new Map(nodes.map((node) => [node, leading.has(node)]));
}
