import { cached } from "@codesec/model";
import { type Context, senderFirst } from "../findings/rules.ts";
import { closedValues, type Shape, type Variant } from "../shapes/shape.ts";
import type { Level } from "./variants.ts";

interface Known {
  /** Branches that are reported by themselves. */
  removed: Variant[];
  added: Variant[];
  context: Context;
}

/** Compares which field tells subtypes apart, its values, and the subtypes, which may be reached in no other way. */
export function compareDiscriminators(
  base: Shape,
  revision: Shape,
  { removed, added, context }: Known,
): Level {
  const level: Level = { changes: [], inner: [] };
  const [was, is] = [base.composition().discriminators, revision.composition().discriminators];
  if (was.size + is.size === 0) return level;
  const [gone, fresh] = [
    [...was.keys()].filter((name) => !is.has(name)),
    [...is.keys()].filter((name) => !was.has(name)),
  ];
  const [from, to] = [gone, fresh].map((names) => (names.length > 0 ? names : undefined));
  const detail = { kind: "changed", aspect: "discriminator", from, to } as const;
  if (gone.length > 0 && fresh.length > 0) level.changes.push({ rule: "discriminator-changed", ...detail });
  else if (gone.some((name) => !isImplied(base, name)) || fresh.some((name) => !isImplied(revision, name))) {
    // A response that starts to name its subtype breaks no reader.
    const [, receiverHasIt] = senderFirst(context, gone.length > 0, fresh.length > 0);
    const isHarmless = !receiverHasIt && context.direction === "response";
    level.changes.push({ rule: isHarmless ? "type-narrowed" : "not-judged", ...detail });
  }

  const unmatched = new Set([...removed, ...added]);
  const isReported = (subtype: Shape): boolean =>
    subtype.variants().some((variant) => unmatched.has(variant));
  for (const [name, before] of was) {
    const after = is.get(name);
    if (!after) continue;
    // A subtype that lists its own values has them compared as an enum, unless that would pass for an open one.
    const isListed = (subtype: Shape): boolean =>
      isReported(subtype) || (!context.openEnums && isImplied(base, name) && isImplied(revision, name));
    for (const [value, subtype] of before) {
      const other = after.get(value);
      if (other) level.inner.push({ step: "", base: subtype, revision: other });
      else if (!isListed(subtype))
        level.changes.push({ rule: "subtype-removed", kind: "lost-subtype", name, value });
    }
    for (const [value, subtype] of after) {
      if (before.has(value) || isListed(subtype)) continue;
      level.changes.push({ rule: "subtype-added", kind: "gained-subtype", name, value });
    }
  }
  return level;
}

const implied = new WeakMap<Map<string, Shape>, boolean>();

/** Whether a discriminator says nothing new: each subtype is a branch, which lists the values that lead to it. */
function isImplied(shape: Shape, name: string): boolean {
  const subtypes = shape.composition().discriminators.get(name);
  if (!subtypes) return false;
  return cached(implied, subtypes, () => {
    const branches = new Set(shape.variants());
    return [...subtypes].every(([value, subtype]) =>
      subtype
        .variants()
        .every((one) => branches.has(one) && closedValues(one.fields.get(name)?.shape)?.has(value)),
    );
  });
}
