import { canonical } from "../canonical.ts";
import { type Change, type Context, senderFirst, verdict } from "../findings/rules.ts";
import type { Value } from "../findings/value.ts";
import { finiteValues, meetsRules } from "../shapes/admits.ts";
import { type Bound, isMultiple, type Side, tightness, whole } from "../shapes/bounds.ts";
import { fitsInt32, isHint, isStrict } from "../shapes/formats.ts";
import { typeOfValue } from "../shapes/keywords.ts";
import type { Restriction, Variant } from "../shapes/shape.ts";
import { unjudgedChanges } from "./describe.ts";

/** How the values allowed by two variants of compatible types differ, leaving aside what is inside them. */
export function valueChanges(base: Variant, revision: Variant, context: Context): Change[] {
  const ofRules = [
    ...numberChanges(base, revision, context),
    ...formatChanges(base, revision, context),
    ...boundChanges(1, base, revision),
    ...boundChanges(-1, base, revision),
    ...stepChanges(base, revision),
    ...restrictionChanges(base, revision, context),
  ];
  const changes = [
    ...enumChanges(base, revision, context),
    ...ofRules,
    ...unjudgedChanges(base.unjudged, revision.unjudged),
  ];
  if (changes.length === 0 || context.purpose === "validity") return changes;
  // Where the values can be counted, a rule that all of them meet does no harm.
  const [sender, receiver] = senderFirst(context, base, revision);
  const sent = finiteValues(sender);
  const isMet = sent?.every((value) => meetsRules(receiver, value));
  return changes.filter(
    (change) =>
      !(isMet && ofRules.includes(change) && verdict(change.rule, context.direction) !== "additive"),
  );
}

export function typeChange(rule: Change["rule"], from: Value, to: Value): Change {
  return { rule, kind: "changed", aspect: "type", from, to };
}

function constraint(
  kind: "tightened" | "loosened",
  keyword: string,
  [from, to]: (Value | undefined)[],
): Change {
  return { rule: `constraint-${kind}`, kind, aspect: keyword, from, to, keyword };
}

const stepOf = ({ multipleOf, type }: Variant): number | undefined =>
  multipleOf ?? (type === "integer" ? 1 : undefined);

function* numberChanges(base: Variant, revision: Variant, context: Context): Generator<Change> {
  if (base.type === revision.type) return;
  const number = base.type === "number" ? base : revision;
  if (Number.isInteger(number.multipleOf)) return;
  const [sender] = senderFirst(context, base, revision);
  const harmless = number === revision ? "type-widened" : "type-narrowed";
  yield typeChange(number === sender ? "type-changed" : harmless, base.type, revision.type);
}

function* stepChanges(base: Variant, revision: Variant): Generator<Change> {
  const [was, is] = [stepOf(base), stepOf(revision)];
  if (was === is || base.multipleOf === revision.multipleOf) return;
  const values = [base, revision].map(({ multipleOf }) => multipleOf?.toString());
  const isWider = (step: number | undefined, than: number | undefined): boolean =>
    step === undefined || (than !== undefined && isMultiple(than, step));
  const looser = isWider(is, was);
  yield constraint(looser ? "loosened" : "tightened", "multipleOf", values);
  // From 2 to 3 is both.
  if (!looser && !isWider(was, is))
    yield { ...constraint("loosened", "multipleOf", values), onlyIn: "response" };
}

function* restrictionChanges(base: Variant, revision: Variant, { purpose }: Context): Generator<Change> {
  const onlyOf = (one: Variant, other: Variant): Restriction[] =>
    [...one.restrictions].flatMap(([meaning, restriction]) =>
      other.restrictions.has(meaning) ? [] : restriction,
    );
  const change = (
    how: "gained" | "lost",
    { keyword, text, isCondition, value }: Restriction,
  ): Omit<Change, "rule"> => ({
    kind: isCondition ? `${how}-condition` : `${how}-rule`,
    keyword,
    aspect: keyword,
    value: text,
    example: isCondition ? canonical(value) : undefined,
  });
  const added = onlyOf(revision, base);
  for (const one of added) {
    yield { rule: "constraint-tightened", ...change("gained", one) };
    if (loosens(one))
      yield { rule: "not-judged", kind: "gained", aspect: "minContains", value: "0", onlyIn: "response" };
  }
  for (const one of onlyOf(base, revision)) {
    const lost = change("lost", one);
    // Other fields in a response are new fields, which are no harm.
    if (one.keyword === "additionalProperties" && purpose !== "validity")
      yield { rule: "constraint-loosened", ...lost, keyword: undefined, onlyIn: "request" };
    else if (loosens(one)) yield { rule: "constraint-tightened", ...lost };
    else {
      const isReplaced = added.some((other) => other.keyword === one.keyword);
      yield { rule: "constraint-loosened", ...lost, onlyIn: isReplaced ? "response" : undefined };
    }
  }
}

/** `minContains: 0` is the one restriction that allows more than its absence does. */
const loosens = ({ keyword, value }: Restriction): boolean => keyword === "minContains" && value === 0;

function* enumChanges(
  base: Variant,
  revision: Variant,
  { partial, openEnums, direction }: Context,
): Generator<Change> {
  // A listed value that the variant's own rules refuse is never sent.
  const onlyOf = (one: Variant, other: Variant): string[] =>
    [...(one.values ?? [])].filter((value) => {
      if (other.values?.has(value)) return false;
      const parsed: unknown = JSON.parse(value);
      return typeOfValue(parsed) !== one.type || meetsRules(one, parsed) !== false;
    });
  const listsAll = (listed: Variant, range: Variant): boolean =>
    finiteValues(range)?.every((value) => listed.values?.has(canonical(value))) ?? false;

  // A partial spec lists only the values that it knows of, so a provider's full list imposes nothing new.
  if (revision.closed && !base.closed && !(partial && base.values)) {
    if (!listsAll(revision, base))
      yield { rule: "enum-imposed", kind: "limited", value: [...(revision.values ?? [])] };
  } else if (revision.closed) {
    for (const value of onlyOf(base, revision))
      yield { rule: "enum-value-removed", kind: "lost-value", value };
  }
  const isClosed = base.closed && !(openEnums && base.mayGrow && direction === "response");
  if (isClosed && !revision.closed) {
    if (!listsAll(base, revision)) yield { rule: "enum-lifted", kind: "unlimited" };
  } else if (base.values) {
    const rule = isClosed ? "enum-value-added" : "open-enum-value-added";
    for (const value of onlyOf(revision, base)) yield { rule, kind: "gained-value", value };
  }
}

const widerSizes = ["int32 int64", "float double"];
const widerFormats = [
  "uri uri-reference",
  "uri iri",
  "uri iri-reference",
  "uri-reference iri-reference",
  "iri iri-reference",
  "email idn-email",
  "hostname idn-hostname",
];

/** On a string, a number's format is no hint: it says that the text is a number. */
const holdsNumber = ({ type, format }: Variant): boolean =>
  type === "string" && (format === "int64" || format === "double");

function* formatChanges(base: Variant, revision: Variant, context: Context): Generator<Change> {
  const [was, is] = [base.format, revision.format];
  if (was === is) return;
  const detail = { kind: "changed", aspect: "format", from: was, to: is, keyword: "format" } as const;
  const [sender, receiver] = senderFirst(context, base, revision);
  if (widerSizes.includes(`${was} ${is}`)) yield typeChange("type-widened", `${was}`, `${is}`);
  else if (widerSizes.includes(`${is} ${was}`)) yield typeChange("type-narrowed", `${was}`, `${is}`);
  else if (widerFormats.includes(`${was} ${is}`)) yield { rule: "type-widened", ...detail };
  else if (widerFormats.includes(`${is} ${was}`)) yield { rule: "type-narrowed", ...detail };
  else if (isStrict(was) || isStrict(is)) {
    yield was && is
      ? { rule: "format-changed", ...detail }
      : constraint(is ? "tightened" : "loosened", "format", [was, is]);
  } else if (!isHint(receiver.format) || holdsNumber(receiver)) {
    const { min, max } = sender;
    const fits = receiver.format === "int32" && min && max && fitsInt32(min.value) && fitsInt32(max.value);
    // A partial spec leaves out the formats that it doesn't know.
    if (!fits && !(context.partial && !was)) yield { rule: "not-judged", ...detail };
  }
}

function* boundChanges(side: Side, base: Variant, revision: Variant): Generator<Change> {
  const [was, is] = side === 1 ? [base.min, revision.min] : [base.max, revision.max];
  if (!was && !is) return;
  const integers = base.type === "integer" || revision.type === "integer";
  const [from, to] = [was, is].map((bound) => (bound && integers ? whole(bound, side) : bound));
  const tighter = tightness(side, to, from);
  const show = (bound: Bound | undefined): Value | undefined =>
    bound?.exclusive ? { exclusive: `${bound.value}` } : bound?.value.toString();
  if (tighter !== 0)
    yield constraint(tighter > 0 ? "tightened" : "loosened", `${(was ?? is)?.keyword}`, [was, is].map(show));
}
