// TypeScript refuses an alias that reaches itself with no object or list in between. Documents do that whenever a
// parent is the union of its subtypes, and each subtype extends the parent.
import { cached, type NamedSchemas, nameOf, reachable, type Schema } from "@codesec/model";

interface Link {
  name: string;
  isBranch: boolean;
}

/** The named schemas that one refers to through unions, `allOf` and `$ref` alone. */
export function linksOf(schema: Schema, { isBranch }: Pick<Link, "isBranch"> = { isBranch: false }): Link[] {
  const { allOf = [], anyOf = [], oneOf = [] } = schema;
  const name = nameOf(schema);
  return [
    ...(name === undefined ? [] : [{ name, isBranch }]),
    ...allOf.flatMap((part) => linksOf(part)),
    ...[...anyOf, ...oneOf].flatMap((branch) => linksOf(branch, { isBranch: true })),
  ];
}

/** Makes a test of whether one named schema reaches another by such links. */
export function reachBy(
  { schemas }: NamedSchemas,
  follows: (link: Link) => boolean,
): (from: string, to: string) => boolean {
  const known = new Map<string, Set<string>>();
  const next = (from: string): string[] =>
    linksOf(schemas[from] ?? {})
      .filter(follows)
      .map(({ name }) => name);
  return (from, to) => cached(known, from, () => reachable([from], next)).has(to);
}
