// When a provider moves a request to a new schema and keeps the old one, a guard's target still matches.
import type { Problem } from "../error.ts";
import { type Json, record } from "../json.ts";
import type { Document } from "../load/document.ts";
import { localTarget } from "../load/pointer.ts";
import { type Kind, structureVisitor } from "../load/structure.ts";

const GUARDS = ["x-filter", "x-switch", "x-refuse", "x-path-id"];

/** The objects that a document's calls are made of: all below `paths` but responses and callbacks. */
function requestNodes({ root }: Document): Set<Json> {
  const nodes = new Set<Json>();
  const seen = new Set<unknown>();
  const visit = structureVisitor((node, kind) => {
    nodes.add(node);
    if (kind === "operation") seen.add(node.responses).add(node.callbacks);
    if (typeof node.$ref === "string") targets.push([localTarget(root, node.$ref), kind]);
  }, seen);
  const targets: [unknown, Kind][] = [[root.paths, "paths"]];
  for (const [node, kind] of targets) visit(node, kind);
  return nodes;
}

/** The actions whose guard no request reaches. One with a wildcard may mark responses too, so one reached node will do. */
export function unreachedGuards(documents: Document[]): Problem[] {
  const written = documents.flatMap((document) => {
    const reached = requestNodes(document);
    return [...document.edits].flatMap(([node, keys]) =>
      [...keys]
        .filter(([key]) => GUARDS.includes(key) && record(node)[key])
        .map(([key, place]) => ({ key, place, isReached: reached.has(node as Json) })),
    );
  });
  const idOf = ({ key, place }: (typeof written)[number]): string => JSON.stringify([key, place]);
  const unreached = new Map(written.map((guard) => [idOf(guard), guard]));
  for (const guard of written) if (guard.isReached) unreached.delete(idOf(guard));
  return [...unreached.values()].map(({ key, place }) => ({
    ...place,
    message: `${key} would guard nothing, since no request uses what this action puts it on`,
  }));
}
