import type { Schema } from "@codesec/model";

/**
 * The values of a path's parameters, by place and not by name, since two paths may name one id differently. In
 * `/repos/{owner}/{repo}/issues/{index}`, the places are `repo/0`, `repo/1` and `issue/0`.
 */
export type Scope = Map<string, string>;

/** One record of a collection. Its data is made when it is first shown. */
export interface Entry {
  readonly serial: number;
  /** An `assumed` one is there because a request named it. It is in no list. */
  readonly origin: "seeded" | "created" | "assumed";
  /** Its parents' ids, and its own. */
  readonly scope: Scope;
  readonly parents: Entry[];
  /** Its ids, by dotted field. */
  readonly fixed: Map<string, unknown>;
  readonly example?: unknown;
  isDeleted: boolean;
  /** Its data, as the collection's schema has it. */
  data?: unknown;
  /** The same as other schemas have it. */
  views?: Map<Schema, unknown> | undefined;
}

export function hasLivingParents({ parents }: Entry): boolean {
  return parents.every((parent) => !parent.isDeleted);
}

/** Deleting a record deletes its children. */
export function isAlive(entry: Entry): boolean {
  return !entry.isDeleted && hasLivingParents(entry);
}
