import { fitsType } from "../model/keywords.ts";
import { anything, anyVariant, isFreeForm, type Shape, travels, type Variant } from "../model/shape.ts";
import { type Branches, compatible, describe, typeNames } from "./branches.ts";
import { type Change, type Context, counts, verdict } from "./rules.ts";
import { typeChange, valueChanges } from "./values.ts";

/** One level of a comparison: what changed here, and which schemas to compare next. */
interface Level {
  changes: Change[];
  inner: [step: string, base: Shape, revision: Shape][];
}

const isAny = ({ type }: Variant): boolean => type === "any";

export function compareLevel(base: Shape, revision: Shape, context: Context, branches: Branches): Level {
  const [was, is] = [base.variants(), revision.variants()];
  const level: Level = { changes: [], inner: [] };
  if (context.provider && was.some(isAny)) return level;
  const { matched, removed, added } = branches.match(was, is);
  const changes: Change[] = [];

  if (was.some(isAny) !== is.some(isAny)) {
    changes.push(
      typeChange(is.some(isAny) ? "type-widened" : "type-narrowed", typeNames(was), typeNames(is)),
    );
  } else if (removed.length > 0 && added.length > 0 && !was.some((a) => is.some((b) => compatible(a, b)))) {
    changes.push(typeChange("type-changed", typeNames(was), typeNames(is)));
  } else {
    for (const variant of removed) {
      if (context.direction === "request" && is.some((other) => accepts(other, variant, context))) continue;
      changes.push({ rule: "branch-removed", says: `lost a branch (${describe(variant)})` });
    }
    for (const variant of added)
      changes.push({ rule: "branch-added", says: `gained a branch (${describe(variant)})` });
  }
  if (base.nullable !== revision.nullable && !was.some(isAny) && !is.some(isAny)) {
    changes.push(
      revision.nullable
        ? { rule: "became-nullable", says: "may now be null" }
        : { rule: "became-non-nullable", says: "may no longer be null" },
    );
  }
  // Leaving a value out means much the same with an empty default as with none.
  const emptyDefaultDropped =
    revision.default === undefined && (base.default === "null" || base.default === '""');
  if (base.default !== revision.default && !emptyDefaultDropped) {
    const says = `changed default from ${base.default ?? "none"} to ${revision.default ?? "none"}`;
    changes.push({ rule: base.default === undefined ? "default-added" : "default-changed", says });
  }
  level.changes = changes.filter((change) => counts(change, context, base.assumed));

  for (const [from, to] of matched) compareVariants(from, to, context, level);
  if (context.provider && base.assumed.includes("type") && matched.length === 0) {
    // The type was a guess, but the fields below it were not.
    for (const variant of was) level.changes.push(...fieldChanges(variant, anyVariant, context, level));
  }
  return level;
}

/** Whether a branch that remains still takes every value of a scalar branch that went. */
function accepts(kept: Variant, gone: Variant, context: Context): boolean {
  if (!fitsType(gone.type, kept.type) || gone.type === "object" || gone.type === "array") return isAny(kept);
  const changes = valueChanges({ ...gone, type: kept.type }, kept, context);
  return [...changes].every(({ rule }) => verdict(rule, "request") !== "breaking");
}

function compareVariants(base: Variant, revision: Variant, context: Context, level: Level): void {
  if (context.provider && isFreeForm(base)) return;
  for (const change of [
    ...valueChanges(base, revision, context),
    ...fieldChanges(base, revision, context, level),
  ]) {
    if (counts(change, context, base.assumed)) level.changes.push(change);
  }
  // A closed object has no other values to compare, and closing or opening it is a change of its own.
  const closed = [base, revision].some(({ restrictions }) => restrictions.has("additionalProperties: false"));
  for (const step of new Set([...base.contents.keys(), ...revision.contents.keys()])) {
    const inside = ({ contents }: Variant): Shape =>
      contents.get(step) ?? contents.get(step[0] === "[" ? "[]" : ".*") ?? anything;
    if (step !== ".*" || !closed) level.inner.push([step, inside(base), inside(revision)]);
    else if (base.contents.has(step) && context.direction === "reply")
      level.changes.push({ rule: "field-removed", says: "was removed", step });
  }
}

function* fieldChanges(base: Variant, revision: Variant, context: Context, level: Level): Generator<Change> {
  const { direction, provider } = context;
  if (provider && base.assumed.includes("properties")) return;
  for (const [name, was] of base.fields) {
    if (!travels(was, direction)) continue;
    const [step, is] = [`.${name}`, revision.fields.get(name)];
    if (!is || !travels(is, direction)) {
      yield { rule: "field-removed", says: "was removed", step };
      continue;
    }
    level.inner.push([step, was.shape, is.shape]);
    const alwaysSent = provider && was.shape.isPathId;
    if (is.required && !was.required && !alwaysSent)
      yield { rule: "became-required", says: "is now required", step };
    if (was.required && !is.required && !(provider && was.requiredByAssumption)) {
      // No keyword: one part's assumption must not cover what another part requires for certain.
      yield { rule: "became-optional", says: "is no longer required", step, keyword: "" };
    }
  }
  for (const [name, is] of revision.fields) {
    const [step, was] = [`.${name}`, base.fields.get(name)];
    if (!travels(is, direction) || (was && travels(was, direction))) continue;
    yield is.required && direction === "request"
      ? { rule: "required-field-added", says: "was added as required", step }
      : { rule: "field-added", says: "was added", step };
  }
}
