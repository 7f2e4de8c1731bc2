import {
  groupBy,
  mapValues,
  type NamedSchemas,
  nameOf,
  reachable,
  refTo,
  type Schema,
  targetOf,
} from "@codesec/model";

/** Tells which schemas are written alike in two documents. Most are, and need no normal form. */
export function unchangedIn(
  base: NamedSchemas,
  revision: NamedSchemas,
): (base: Schema, revision: Schema) => boolean {
  const uses = mapValues(base.schemas, (schema, name) =>
    namesIfAlike(schema, targetOf(revision, refTo(name))),
  );
  const links = Object.entries(uses).flatMap(([user, names = []]) => names.map((used) => ({ user, used })));
  const linksTo = groupBy(links, ({ used }) => used);
  const rewritten = [...Object.keys(uses), ...linksTo.keys()].filter((name) => !uses[name]);
  const changed = reachable(rewritten, (name) => linksTo.get(name)?.map(({ user }) => user));
  return (was, is) => namesIfAlike(was, is)?.every((name) => uses[name] && !changed.has(name)) ?? false;
}

// A reference is a string like any other, also in a discriminator's mapping.
const references = new RegExp(`(?<=")${refTo("").$ref}(?:[^"%\\\\]|%[\\dA-F]{2})*(?=")`, "g");

/** The names that two schemas refer to, or undefined if they are not written alike. */
function namesIfAlike(base: Schema, revision: Schema | undefined): string[] | undefined {
  const text = JSON.stringify(base);
  if (text !== JSON.stringify(revision)) return undefined;
  return (text.match(references) ?? []).flatMap(($ref) => nameOf({ $ref }) ?? []);
}
