import { type NamedSchemas, nameOf, refTo, type Schema } from "@codesec/model";
import { memo } from "../memo.ts";

/** Tells which schemas are written alike in two documents. Most are, and need no normal form. */
export class Unchanged {
  readonly #names = new Set<string>();

  constructor(base: NamedSchemas, revision: NamedSchemas) {
    const users = new Map<string, string[]>();
    for (const [name, schema] of Object.entries(base.schemas)) {
      const uses = Object.hasOwn(revision.schemas, name) && namesIfAlike(schema, revision.schemas[name]);
      if (!uses) continue;
      this.#names.add(name);
      for (const used of uses) memo(users, used, () => []).push(name);
    }
    const changed = [...users.keys()].filter((name) => !this.#names.has(name));
    for (const name of changed) {
      for (const user of users.get(name) ?? []) if (this.#names.delete(user)) changed.push(user);
    }
  }

  has(base: Schema, revision: Schema): boolean {
    return namesIfAlike(base, revision)?.every((name) => this.#names.has(name)) ?? false;
  }
}

// A reference is a string like any other, also in a discriminator's mapping.
const references = new RegExp(`(?<=")${refTo("").$ref}(?:[^"%\\\\]|%[\\dA-F]{2})*(?=")`, "g");

/** The names that two schemas refer to, or undefined if they are not written alike. */
function namesIfAlike(base: Schema, revision: Schema | undefined): string[] | undefined {
  const text = JSON.stringify(base);
  if (text !== JSON.stringify(revision)) return undefined;
  return (text.match(references) ?? []).flatMap(($ref) => nameOf({ $ref }) ?? []);
}
