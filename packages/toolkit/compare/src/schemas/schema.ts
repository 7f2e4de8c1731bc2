import { type Change, counts, senderFirst, verdict } from "../findings/rules.ts";
import { joined } from "../findings/value.ts";
import { indexBy } from "../maps.ts";
import { anyVariant, isAny, type Shape, travels, type Variant } from "../shapes/shape.ts";
import { compatible, type Matching, tagsDiffer } from "./branches.ts";
import { asPart, fitsIn, isCovered, isPartOf, narrowedTo } from "./cover.ts";
import { describe, typeNames, unjudgedChanges } from "./describe.ts";
import { compareDiscriminators } from "./discriminators.ts";
import type { SchemaGraph } from "./graph.ts";
import { overlapChanges } from "./overlap.ts";
import { sharedFieldChanges } from "./shared-fields.ts";
import { withLostTags } from "./tags.ts";
import { typeChange, valueChanges } from "./values.ts";
import { compareFields, compareVariants, type Level, type VariantPair } from "./variants.ts";

interface Sides extends Matching {
  was: Variant[];
  is: Variant[];
}

export function compareLevel(base: Shape, revision: Shape, graph: SchemaGraph): Level {
  const { context } = graph;
  const [was, is] = [base.variants(), revision.variants()];
  if (context.partial && was.some(isAny)) return { changes: [], inner: [] };
  const sides = { was, is, ...graph.branches.match(was, is) };
  const { changes, refused } = branchChanges(sides, graph);
  const subtypes = compareDiscriminators(base, revision, { ...sides, context });
  const own = [
    ...changes,
    ...nullChanges(base, revision),
    ...defaultChanges(defaultsOf(base), defaultsOf(revision)),
    ...overlapChanges(base, revision, graph),
    ...sharedFieldChanges(was, sides.matched, graph),
    ...subtypes.changes,
    ...unjudgedChanges(base.composition().unjudged, revision.composition().unjudged),
  ];
  const level = {
    changes: own.filter((change) => counts(change, context, base.assumed)),
    inner: subtypes.inner,
  };

  // A response's field has moved, and is not removed, if a new branch has it. That branch must come from splitting
  // the base's only object, or be reported itself.
  const newBranches = context.direction === "response" ? (was.length === 1 ? sides.added : refused) : [];
  const branchesByField = indexBy(context.purpose === "validity" ? [] : newBranches, ({ fields }) =>
    [...fields].flatMap(([name, field]) => (travels(field, "response") ? name : [])),
  );
  const { oneOfs, discriminators } = revision.composition();
  const isTagged = context.purpose === "report" && oneOfs.length + discriminators.size > 0;
  for (const [from, to] of sides.matched) {
    const moved: VariantPair["moved"] = (name) =>
      (branchesByField.get(name) ?? []).flatMap((branch) =>
        tagsDiffer(from, branch) ? [] : (branch.fields.get(name)?.shape ?? []),
      );
    if (isTakenElsewhere([from, to], sides, graph)) continue;
    const compared = compareVariants({ base: from, revision: to, moved }, context);
    const { changes, inner } = isTagged ? withLostTags(compared, [from, to], was, graph) : compared;
    level.changes.push(...changes);
    for (const next of inner) {
      if (next.step !== "(content)" || context.encoding === "json") level.inner.push(next);
      else {
        // JSON inside a string keeps its types, though the string travels in a URL or a form.
        for (const change of graph.with({ encoding: "json" }).changes(next.base, next.revision))
          level.changes.push({ ...change, step: next.step + change.step });
      }
    }
  }
  if (context.provider && base.assumed.includes("type") && sides.matched.length === 0) {
    // The type was a guess, but the fields below it were not.
    for (const variant of was) compareFields({ base: variant, revision: anyVariant }, context, level);
  }
  return level;
}

/** Reports added and removed branches. `refused` are the sender's branches that the receiver doesn't take. */
function branchChanges(
  { was, is, removed, added }: Sides,
  graph: SchemaGraph,
): { changes: Change[]; refused: Variant[] } {
  if (removed.length + added.length === 0) return { changes: [], refused: [] };
  const { context } = graph;
  const isRequest = context.direction === "request";
  const [unmatched] = senderFirst(context, removed, added);
  const [, receivers] = senderFirst(context, was, is);
  const answers = unmatched.map((variant) => (isRequest ? isCovered : isPartOf)(variant, receivers, graph));
  const refused = unmatched.filter((_, index) => !answers[index]);
  const harmless = isRequest ? "type-widened" : "type-narrowed";
  const retyped = (rule: Change["rule"]): Change => typeChange(rule, typeNames(was), typeNames(is));

  if (was.some(isAny) !== is.some(isAny)) {
    const change = retyped(is.some(isAny) ? "type-widened" : "type-narrowed");
    // A schema of no type may still have rules.
    const ofRules = receivers
      .filter(isAny)
      .slice(0, 1)
      .flatMap((receiver) =>
        refused.flatMap((sent) =>
          valueChanges(...senderFirst(context, sent, narrowedTo(sent, receiver)), context),
        ),
      );
    const harmful = ofRules.filter(({ rule }) => verdict(rule, context.direction) !== "additive");
    return { changes: [change, ...harmful], refused };
  }
  const typesOf = (side: Variant[]): Variant[] => [...new Map(side.map((one) => [one.type, one])).values()];
  if (
    removed.length > 0 &&
    added.length > 0 &&
    !typesOf(was).some((a) => typesOf(is).some((b) => compatible(a, b)))
  ) {
    const rule = answers.includes(false) ? "type-changed" : refused.length > 0 ? "not-judged" : harmless;
    return { changes: [retyped(rule)], refused };
  }
  const [lost, gained] = isRequest ? [refused, added] : [removed, refused];
  // Where one object was split into branches, one that fits it holds at most new fields.
  const whole = isRequest ? undefined : splitObject(was, is);
  const ruleFor = (one: Variant): Change["rule"] => {
    if (!whole || !fitsIn(one, asPart(whole, one), graph)) return "branch-added";
    // With none of the old fields, it may be another kind of response, such as an error.
    const hasOldField =
      whole.fields.size === 0 || [...one.fields.keys()].some((name) => whole.fields.has(name));
    return hasOldField ? "type-narrowed" : "not-judged";
  };
  const changes = [
    ...lost.map((one): Change => ({ rule: "branch-removed", kind: "lost-branch", value: describe(one) })),
    ...gained.map((one): Change => ({ rule: ruleFor(one), kind: "gained-branch", value: describe(one) })),
  ];
  return { changes, refused };
}

/** The base's only object, if the revision spreads its fields over several branches. */
function splitObject([whole, ...others]: Variant[], is: Variant[]): Variant | undefined {
  if (whole?.type !== "object" || others.length > 0) return undefined;
  const names = [...whole.fields.keys()];
  const isWhole = ({ fields }: Variant): boolean =>
    names.length > 0 ? names.every((name) => fields.has(name)) : fields.size === 0;
  return is.some(isWhole) ? undefined : whole;
}

/** Branches are paired by likeness, so one that its partner refuses may still be taken by others. */
function isTakenElsewhere([from, to]: [Variant, Variant], { was, is }: Sides, graph: SchemaGraph): boolean {
  const { context } = graph;
  const [sent, partner] = senderFirst(context, from, to);
  const [, receivers] = senderFirst(context, was, is);
  if (receivers.length < 2 || context.purpose === "validity" || context.depth > 1) return false;
  // A program reads a response as its own branch, even if the value also fits another.
  const shared =
    context.direction === "response"
      ? [...sent.fields.keys()].filter((name) => partner.fields.has(name))
      : [];
  const near = context.encoding === "json" ? graph.branches.near(sent, receivers) : receivers;
  const others = near.filter((one) => shared.every((name) => one.fields.has(name)));
  return (
    others.some((one) => one !== partner) &&
    !fitsIn(sent, partner, graph) &&
    isCovered(sent, others, graph) === true
  );
}

function nullChanges(base: Shape, revision: Shape): Change[] {
  const [wasAny, isNowAny] = [base, revision].map((shape) => shape.variants().some(isAny));
  if (base.nullable !== revision.nullable && !wasAny && !isNowAny) {
    return revision.nullable
      ? [{ rule: "became-nullable", kind: "nullable" }]
      : [{ rule: "became-non-nullable", kind: "non-nullable" }];
  }
  // Where a schema of no type refuses null, a rule says so, and that is compared.
  const areBothAny = wasAny && isNowAny && [base, revision].every((shape) => shape.variants().length === 1);
  if (areBothAny && base.nullable === revision.nullable) return [];
  const gained: Change = { rule: "enum-value-added", kind: "gained-value", value: "null" };
  const bothNameNull = (base.nullable || wasAny) && (revision.nullable || isNowAny);
  // An author who adds null to an enum means to send it, even if the type was left as it was.
  if (!bothNameNull) return base.listsNull === false && revision.listsNull ? [gained] : [];
  if (base.admitsNull === revision.admitsNull) return [];
  return [revision.admitsNull ? gained : { rule: "enum-value-removed", kind: "lost-value", value: "null" }];
}

/** Its own default, or else those of its branches. */
function defaultsOf(shape: Shape): string[] {
  if (shape.default !== undefined) return [shape.default];
  return [...new Set(shape.variants().flatMap((variant) => variant.default ?? []))].sort();
}

function defaultChanges(was: string[], is: string[]): Change[] {
  const unquoted = (values: string[]): string => values.join().replace(/^"(-?[\d.]+|true|false)"$/, "$1");
  // Leaving a value out means much the same with an empty default as with none.
  const emptyDropped = is.length === 0 && ["null", '""'].includes(was.join());
  if (unquoted(was) === unquoted(is) || emptyDropped) return [];
  const [from, to] = [was, is].map((values) => (values.length > 0 ? joined("anyOf", values) : undefined));
  return [{ rule: from ? "default-changed" : "default-added", kind: "changed", aspect: "default", from, to }];
}
