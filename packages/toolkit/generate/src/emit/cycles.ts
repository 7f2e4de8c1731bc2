// TypeScript refuses an alias that reaches itself with no object or list in between. Documents do that whenever a
// parent is the union of its subtypes, and each subtype extends the parent.
import { type NamedSchemas, nameOf, type Schema } from "@codesec/model";

export interface Cycles {
  /** Whether `from` reaches `to` through unions, `allOf` and `$ref` alone. */
  reaches(from: string, to: string): boolean;
  /** Whether it does so by being a branch of a union at each step. */
  reachesByBranches(from: string, to: string): boolean;
}

export function cyclesOf({ schemas }: NamedSchemas): Cycles {
  function search(follows: (link: Link) => boolean): Cycles["reaches"] {
    const known = new Map<string, Set<string>>();
    return (from, to) => {
      const reached = known.get(from) ?? new Set([from]);
      if (!known.has(from)) {
        for (const name of reached) {
          for (const link of linksOf(schemas[name] ?? {})) if (follows(link)) reached.add(link.name);
        }
        known.set(from, reached);
      }
      return reached.has(to);
    };
  }
  return { reaches: search(() => true), reachesByBranches: search(({ isBranch }) => isBranch) };
}

interface Link {
  name: string;
  isBranch: boolean;
}

function linksOf(schema: Schema): Link[] {
  const links: Link[] = [];
  const queue = [{ node: schema, isBranch: false }];
  for (const { node, isBranch } of queue) {
    const name = nameOf(node);
    if (name !== undefined) links.push({ name, isBranch });
    for (const part of node.allOf ?? []) queue.push({ node: part, isBranch: false });
    for (const branch of [...(node.anyOf ?? []), ...(node.oneOf ?? [])]) {
      queue.push({ node: branch, isBranch: true });
    }
  }
  return links;
}
