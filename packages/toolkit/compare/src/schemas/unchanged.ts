import { isRecord, type NamedSchemas, nameOf, refTo, type Schema } from "@codesec/model";
import { memo } from "../memo.ts";
import { isCosmetic } from "../shapes/keywords.ts";

/** Tells which schemas are written alike in two documents. Most are, and need no normal form. */
export class Unchanged {
  readonly #names = new Set<string>();

  constructor(base: NamedSchemas, revision: NamedSchemas) {
    const users = new Map<string, string[]>();
    for (const [name, schema] of Object.entries(base.schemas)) {
      const uses: string[] = [];
      if (!Object.hasOwn(revision.schemas, name) || !areAlike(schema, revision.schemas[name], uses)) continue;
      this.#names.add(name);
      for (const used of uses) memo(users, used, () => []).push(name);
    }
    const changed = [...users.keys()].filter((name) => !this.#names.has(name));
    for (const name of changed) {
      for (const user of users.get(name) ?? []) if (this.#names.delete(user)) changed.push(user);
    }
  }

  has(base: Schema, revision: Schema): boolean {
    const uses: string[] = [];
    return areAlike(base, revision, uses) && uses.every((name) => this.#names.has(name));
  }
}

const referencePrefix = refTo("").$ref;
const isReference = (text: string): boolean =>
  text.startsWith(referencePrefix) && !/%(?![\dA-F]{2})/.test(text);

/** Adds to `uses` the names that the two refer to. */
function areAlike(a: unknown, b: unknown, uses: string[]): boolean {
  if (!isRecord(a) || !isRecord(b)) return a === b;
  for (const keyword in b) if (a[keyword] === undefined && !isCosmetic(keyword)) return false;
  for (const keyword in a)
    if (!isCosmetic(keyword) && !holdAlike(keyword, [a[keyword], b[keyword]], uses)) return false;
  return true;
}

/** Ignores annotations below the commonest keywords. Below the others, everything must be equal. */
function holdAlike(keyword: string, [a, b]: [unknown, unknown], uses: string[]): boolean {
  if (keyword === "items") return areAlike(a, b, uses);
  const holdsSchemas =
    keyword === "properties" || keyword === "allOf" || keyword === "anyOf" || keyword === "oneOf";
  return areEqual(a, b, uses, holdsSchemas ? areAlike : areEqual);
}

function areEqual(a: unknown, b: unknown, uses: string[], members: typeof areAlike = areEqual): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) {
    // A reference is a string like any other, also in a discriminator's mapping.
    const name = typeof a === "string" && isReference(a) ? nameOf({ $ref: a }) : undefined;
    if (name !== undefined) uses.push(name);
    return a === b;
  }
  const [ours, theirs] = [Object.entries(a), Object.entries(b)];
  return (
    Array.isArray(a) === Array.isArray(b) &&
    ours.length === theirs.length &&
    ours.every(
      ([key, value], index) => key === theirs[index]?.[0] && members(value, theirs[index]?.[1], uses),
    )
  );
}
