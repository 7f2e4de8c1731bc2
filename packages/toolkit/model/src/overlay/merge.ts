import { isRecord, type Json, own, put } from "../json.ts";
import type { Document } from "../load/document.ts";
import { cached } from "../maps.ts";
import type { Action } from "./actions.ts";

/** An action can't be carried out. The message goes on from "the action on <target>". */
export class Refusal extends Error {}

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? "a list" : isRecord(value) ? "an object" : "a plain value";

/** What a target becomes. Objects are merged, lists are added to, and plain values are replaced. */
export function merged(
  target: unknown,
  update: unknown,
  edit: { document: Document; action: Action },
): unknown {
  const { document, action } = edit;

  /** Notes who wrote a key, so that a mistake in it is reported in the overlay. */
  function write(holder: Json, key: string, value: unknown): void {
    put(holder, key, value);
    cached(document.edits, holder, () => new Map()).set(key, action.place);
  }
  function copyOf(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(copyOf);
    return isRecord(value) ? mergeObject({}, value) : value;
  }
  function mergeObject(holder: Json, changes: Json): Json {
    for (const [key, change] of Object.entries(changes)) {
      const old = own(holder, key) ?? undefined;
      const isAlike = kindOf(old) === kindOf(change);
      if (old !== undefined && !isAlike && action.isStrict) {
        throw new Refusal(
          `can't merge ${kindOf(change)} into ${key}, which is ${kindOf(old)}. Remove that first`,
        );
      }
      write(holder, key, isAlike ? mergeAlike(old, change) : copyOf(change));
    }
    return holder;
  }
  function mergeAlike(old: unknown, change: unknown): unknown {
    if (isRecord(old)) return mergeObject(old, change as Json);
    if (!Array.isArray(old)) return change;
    for (const item of change as unknown[]) old.push(copyOf(item));
    return old;
  }

  if (Array.isArray(target)) return mergeAlike(target, Array.isArray(update) ? update : [update]);
  if (kindOf(target) !== kindOf(update))
    throw new Refusal(`can't merge ${kindOf(update)} into ${kindOf(target)}`);
  return mergeAlike(target, update);
}
