import { type Change, type Context, counts, requiredChange, senderFirst } from "../findings/rules.ts";
import { inNewBranch } from "../findings/wording.ts";
import { matches } from "../shapes/pattern.ts";
import {
  anything,
  type Field,
  isAny,
  isFreeForm,
  isSealed,
  type Shape,
  travels,
  type Variant,
} from "../shapes/shape.ts";
import { valueChanges } from "./values.ts";

/** One level of a comparison: what changed here, and which schemas to compare next. */
export interface Level {
  changes: Change[];
  inner: { step: string; base: Shape; revision: Shape }[];
}

export interface VariantPair {
  base: Variant;
  revision: Variant;
  /** Where a field that the revision's variant lacks has gone, in a response whose object was split into branches. */
  moved?(name: string): Shape[];
}

/** Compares two variants of compatible types. */
export function compareVariants(pair: VariantPair, context: Context): Level {
  const { base, revision } = pair;
  if (context.partial && isFreeForm(base)) return { changes: [], inner: [] };
  const level: Level = { changes: valueChanges(base, revision, context), inner: [] };
  compareFields(pair, context, level);
  compareContents(pair, context, level);
  return { ...level, changes: level.changes.filter((change) => counts(change, context, base.assumed)) };
}

export function compareFields({ base, revision, moved }: VariantPair, context: Context, level: Level): void {
  const { direction, provider, purpose } = context;
  if (provider && base.assumed.includes("properties")) return;
  const sent = (field: Field | undefined): Field | undefined =>
    field && (purpose === "validity" || travels(field, direction)) ? field : undefined;

  for (const [name, was] of base.fields) {
    if (!sent(was)) continue;
    const [step, is] = [`.${name}`, sent(revision.fields.get(name))];
    if (is) {
      level.inner.push({ step, base: was.shape, revision: is.shape });
      level.changes.push(...fieldChanges(was, is, context).map((change) => ({ ...change, step })));
      continue;
    }
    const elsewhere = moved?.(name) ?? [];
    if (elsewhere.length === 0) level.changes.push({ rule: "field-removed", kind: "removed", step });
    else if (was.required) level.changes.push({ ...becameOptional, step: step + inNewBranch });
    for (const shape of elsewhere)
      level.inner.push({ step: step + inNewBranch, base: was.shape, revision: shape });
  }
  for (const [name, is] of revision.fields) {
    if (!sent(is) || sent(base.fields.get(name))) continue;
    const step = `.${name}`;
    // A new field changes what is valid if it is required, or if other fields were refused.
    const matters =
      purpose === "validity"
        ? is.required || isSealed(base)
        : is.required && direction === "request" && !isRequiredKey(base, name);
    level.changes.push(
      matters
        ? { rule: "required-field-added", kind: "added-required", step }
        : { rule: "field-added", kind: "added", step },
    );
    const wasFree = base.takesOthers && isFreeForm(base) && direction === "request" && purpose !== "validity";
    if (wasFree && !matters && !is.shape.variants().some(isAny))
      level.changes.push({ rule: "not-judged", kind: "added-with-type", step });
    // In a map, the name was already allowed, with the schema of the map's values.
    const before = base.fields.has(name) ? undefined : valueInMap(base, name);
    if (before) level.inner.push({ step, base: before, revision: is.shape });
  }
  if (purpose === "validity" && base.required.join() !== revision.required.join())
    level.changes.push(becameOptional);
  for (const name of new Set([...base.required, ...revision.required])) {
    if (base.fields.has(name) || revision.fields.has(name)) continue;
    const [was, is] = [isRequiredKey(base, name), isRequiredKey(revision, name)];
    if (was !== is) level.changes.push({ ...requiredChange(is), step: `.${name}` });
  }
}

/** On a map, `required` names a key. On any other object, a name that matches no field is a mistake, and is ignored. */
function isRequiredKey(variant: Variant, name: string): boolean {
  const isMap =
    variant.takesOthers || variant.contents.size > 0 || (isFreeForm(variant) && !isSealed(variant));
  return isMap && variant.required.includes(name) && !variant.fields.has(name);
}

// The empty keyword keeps an assumption in one `allOf` part from hiding what another part requires for certain.
const becameOptional: Change = { rule: "became-optional", kind: "optional", keyword: "" };

function fieldChanges(was: Field, is: Field, { provider }: Context): Change[] {
  const changes: Change[] = [];
  const alwaysSent = provider && was.shape.isPathId;
  if (is.required && !was.required && !alwaysSent)
    changes.push({ rule: "became-required", kind: "required" });
  if (was.required && !is.required && !(provider && was.requiredByAssumption)) changes.push(becameOptional);
  const [from, to] = [was.outerRules, is.outerRules];
  if (from !== to) changes.push({ rule: "not-judged", kind: "outer-rules-changed", from, to });
  return changes;
}

const isPattern = (step: string): boolean => step.startsWith("./");

function valueInMap({ contents }: Variant, name: string): Shape | undefined {
  if (contents.size === 0) return undefined;
  const step = [...contents.keys()].find(
    (key) => isPattern(key) && matches(key.slice(2, -1), name) !== false,
  );
  return contents.get(step ?? ".*");
}

function compareContents({ base, revision }: VariantPair, context: Context, level: Level): void {
  if (base.contents.size + revision.contents.size === 0) return;
  const [sender, receiver] = senderFirst(context, base, revision);
  for (const step of new Set([...base.contents.keys(), ...revision.contents.keys()])) {
    const removed: Change = { rule: "field-removed", kind: "removed", step };
    // A sealed object has no other values to compare, and sealing or opening it is a change of its own.
    if (step === ".*" && (isSealed(base) || isSealed(revision))) {
      if (base.contents.has(step)) level.changes.push({ ...removed, onlyIn: "response" });
      continue;
    }
    if (isPattern(step) && !receiver.contents.has(step) && isSealed(receiver) && receiver === revision) {
      level.changes.push(removed);
      continue;
    }
    if (isPattern(step) && !sender.contents.has(step) && [...sender.contents.keys()].some(isPattern)) {
      level.changes.push({ rule: "not-judged", kind: "patterns-may-overlap", step });
    }
    if (isPattern(step) && !base.contents.has(step) && isSealed(base) && context.purpose !== "validity") {
      level.changes.push({ rule: "field-added", kind: "added", step });
      continue;
    }
    const inside = ({ contents }: Variant): Shape =>
      contents.get(step) ?? contents.get(step[0] === "[" ? "[]" : ".*") ?? anything;
    const isPastEnd = step[0] === "[" && sender.max && sender.max.value <= firstIndex(step, sender);
    if (!isPastEnd || context.purpose === "validity")
      level.inner.push({ step, base: inside(base), revision: inside(revision) });
  }
}

/** The first place in a list that a step such as `[2]` or `[]` stands for. */
function firstIndex(step: string, { contents }: Variant): number {
  return step === "[]"
    ? [...contents.keys()].filter((key) => key !== "[]").length
    : Number(step.slice(1, -1));
}
