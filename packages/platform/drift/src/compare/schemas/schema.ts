import { memo } from "../../memo.ts";
import { anyVariant, isAny, type Shape, travels, type Variant } from "../../view/shape.ts";
import { type Change, counts, senderFirst, verdict, type Wording } from "../rules.ts";
import { borrowedFields } from "./borrowed.ts";
import { compatible, type Matching, tagsDiffer } from "./branches.ts";
import { asPart, fitsIn, isCovered, isPartOf, narrowedTo } from "./cover.ts";
import { describe, typeNames, unjudgedChanges } from "./describe.ts";
import { compareDiscriminators } from "./discriminators.ts";
import type { Inner, Judge, Level } from "./level.ts";
import { overlapChanges } from "./overlap.ts";
import { typeChange, valueChanges } from "./values.ts";
import { compareFields, compareVariants, type VariantPair } from "./variants.ts";

interface Sides extends Matching {
  was: Variant[];
  is: Variant[];
}

export function compareLevel(base: Shape, revision: Shape, judge: Judge): Level {
  const { context } = judge;
  const [was, is] = [base.variants(), revision.variants()];
  if (context.partial && was.some(isAny)) return { changes: [], inner: [] };
  const sides = { was, is, ...judge.branches.match(was, is) };
  const { changes, unplaced } = branchChanges(sides, judge);
  const subtypes = compareDiscriminators(base, revision, { ...sides, context });
  const own = [
    ...changes,
    ...nullChanges(base, revision),
    ...defaultChanges(defaultOf(base), defaultOf(revision)),
    ...overlapChanges(base, revision, judge),
    ...borrowedFields(was, sides.matched, judge),
    ...subtypes.changes,
    ...unjudgedChanges(base.composition().unjudged, revision.composition().unjudged),
  ];
  const level = {
    changes: own.filter((change) => counts(change, context, base.assumed)),
    inner: subtypes.inner,
  };

  // A field lives on in a new branch if that is a part of the one old object, or is itself reported.
  const heirs = context.direction === "reply" ? (was.length === 1 ? sides.added : unplaced) : [];
  const heirsByField = new Map<string, Variant[]>();
  for (const heir of context.purpose === "validity" ? [] : heirs) {
    for (const [name, field] of heir.fields)
      if (travels(field, "reply")) memo(heirsByField, name, () => []).push(heir);
  }
  for (const [from, to] of sides.matched) {
    const moved: VariantPair["moved"] = (name) =>
      (heirsByField.get(name) ?? []).flatMap((heir) =>
        tagsDiffer(from, heir) ? [] : (heir.fields.get(name)?.shape ?? []),
      );
    if (isTakenElsewhere([from, to], sides, judge)) continue;
    const { changes, inner } = compareVariants({ base: from, revision: to, moved }, context);
    level.changes.push(...changes);
    for (const next of inner) {
      if (next.step === "(content)" && context.encoding !== "json")
        level.changes.push(...changesInJson(next, judge));
      else level.inner.push(next);
    }
  }
  if (context.provider && base.assumed.includes("type") && sides.matched.length === 0) {
    // The type was a guess, but the fields below it were not.
    for (const variant of was) compareFields({ base: variant, revision: anyVariant }, context, level);
  }
  return level;
}

/** What a string holds keeps its types, though the string travels in a URL or a form. */
function changesInJson({ step, base, revision }: Inner, judge: Judge): Change[] {
  const below = <Said extends Wording>(said: Said): Said => ({ ...said, step: step + (said.step ?? "") });
  return judge
    .with({ encoding: "json" })
    .changes(base, revision)
    .map((change) => ({ ...below(change), alias: change.alias && below(change.alias) }));
}

/** The changes in which branches there are, and those of the sender's that the receiver doesn't take. */
function branchChanges(
  { was, is, removed, added }: Sides,
  judge: Judge,
): { changes: Change[]; unplaced: Variant[] } {
  if (removed.length + added.length === 0) return { changes: [], unplaced: [] };
  const { context } = judge;
  const isRequest = context.direction === "request";
  const [unmatched] = senderFirst(context, removed, added);
  const [, receivers] = senderFirst(context, was, is);
  const answers = unmatched.map((variant) => (isRequest ? isCovered : isPartOf)(variant, receivers, judge));
  const unplaced = unmatched.filter((_, index) => !answers[index]);
  const harmless = isRequest ? "type-widened" : "type-narrowed";
  const retyped = (rule: Change["rule"]): Change => typeChange(rule, typeNames(was), typeNames(is));

  if (was.some(isAny) !== is.some(isAny)) {
    const change = retyped(is.some(isAny) ? "type-widened" : "type-narrowed");
    // A schema of no type may still have rules.
    const ofRules = receivers
      .filter(isAny)
      .slice(0, 1)
      .flatMap((receiver) =>
        unplaced.flatMap((sent) =>
          valueChanges(...senderFirst(context, sent, narrowedTo(sent, receiver)), context),
        ),
      );
    const harmful = ofRules.filter(({ rule }) => verdict(rule, context.direction) !== "additive");
    return { changes: [change, ...harmful], unplaced };
  }
  const typesOf = (side: Variant[]): Variant[] => [...new Map(side.map((one) => [one.type, one])).values()];
  if (
    removed.length > 0 &&
    added.length > 0 &&
    !typesOf(was).some((a) => typesOf(is).some((b) => compatible(a, b)))
  ) {
    const rule = answers.includes(false) ? "type-changed" : unplaced.length > 0 ? "not-judged" : harmless;
    return { changes: [retyped(rule)], unplaced };
  }
  const [lost, gained] = isRequest ? [unplaced, added] : [removed, unplaced];
  // Where one object was split into branches, one that fits it holds at most new fields.
  const whole = isRequest ? undefined : splitObject(was, is);
  const ruleFor = (one: Variant): Change["rule"] => {
    if (!whole || !fitsIn(one, asPart(whole, one), judge)) return "branch-added";
    // With none of the old fields, it may be another kind of reply, such as an error.
    const isKin = whole.fields.size === 0 || [...one.fields.keys()].some((name) => whole.fields.has(name));
    return isKin ? "type-narrowed" : "not-judged";
  };
  const changes = [
    ...lost.map((one): Change => ({ rule: "branch-removed", says: `lost a branch (${describe(one)})` })),
    ...gained.map((one): Change => ({ rule: ruleFor(one), says: `gained a branch (${describe(one)})` })),
  ];
  return { changes, unplaced };
}

/** The base's one object, if it doesn't live on whole as a branch beside new ones. */
function splitObject([whole, ...others]: Variant[], is: Variant[]): Variant | undefined {
  if (whole?.type !== "object" || others.length > 0) return undefined;
  const names = [...whole.fields.keys()];
  const livesOn = ({ fields }: Variant): boolean =>
    names.length > 0 ? names.every((name) => fields.has(name)) : fields.size === 0;
  return is.some(livesOn) ? undefined : whole;
}

/** Branches are paired by likeness, so one that its partner refuses may still be taken by others. */
function isTakenElsewhere([from, to]: [Variant, Variant], { was, is }: Sides, judge: Judge): boolean {
  const { context } = judge;
  const [sent, partner] = senderFirst(context, from, to);
  const [, receivers] = senderFirst(context, was, is);
  if (receivers.length < 2 || context.purpose === "validity" || context.depth > 1) return false;
  // A reply that merely passes for another branch is still read as its own.
  const shared =
    context.direction === "reply" ? [...sent.fields.keys()].filter((name) => partner.fields.has(name)) : [];
  const near = context.encoding === "json" ? judge.branches.near(sent, receivers) : receivers;
  const others = near.filter((one) => shared.every((name) => one.fields.has(name)));
  return (
    others.some((one) => one !== partner) &&
    !fitsIn(sent, partner, judge) &&
    isCovered(sent, others, judge) === true
  );
}

function nullChanges(base: Shape, revision: Shape): Change[] {
  const [wasAny, isNowAny] = [base, revision].map((shape) => shape.variants().some(isAny));
  if (base.nullable !== revision.nullable && !wasAny && !isNowAny) {
    return revision.nullable
      ? [{ rule: "became-nullable", says: "may now be null" }]
      : [{ rule: "became-non-nullable", says: "may no longer be null" }];
  }
  // Where a schema of no type refuses null, a rule says so, and that is compared.
  if (
    [base, revision].every((shape) => shape.variants().length === 1) &&
    wasAny &&
    isNowAny &&
    base.nullable === revision.nullable
  )
    return [];
  const bothNameNull = (base.nullable || wasAny) && (revision.nullable || isNowAny);
  if (!bothNameNull || base.admitsNull === revision.admitsNull) return [];
  // A program that reads a nullable type expects null, whatever the enum says.
  const gained: Change = {
    rule: base.nullable ? "constraint-loosened" : "enum-value-added",
    says: "gained the value null",
  };
  return [revision.admitsNull ? gained : { rule: "enum-value-removed", says: "lost the value null" }];
}

function defaultOf(shape: Shape): string | undefined {
  if (shape.default !== undefined) return shape.default;
  const ofBranches = new Set(shape.variants().flatMap((variant) => variant.default ?? []));
  return [...ofBranches].sort().join(" or ") || undefined;
}

function defaultChanges(was: string | undefined, is: string | undefined): Change[] {
  const unquoted = (value: string | undefined): string | undefined =>
    value?.replace(/^"(-?[\d.]+|true|false)"$/, "$1");
  // Leaving a value out means much the same with an empty default as with none.
  const emptyDropped = is === undefined && (was === "null" || was === '""');
  if (unquoted(was) === unquoted(is) || emptyDropped) return [];
  const says = `changed default from ${was ?? "none"} to ${is ?? "none"}`;
  return [{ rule: was === undefined ? "default-added" : "default-changed", says }];
}
