import { senderFirst } from "../findings/rules.ts";
import { type Answer, admits, finiteValues } from "../shapes/admits.ts";
import { isNumeric } from "../shapes/keywords.ts";
import { isAny, isFreeForm, isSealed, type Shape, uncomposed, type Variant } from "../shapes/shape.ts";
import { compatible } from "./branches.ts";
import type { SchemaGraph } from "./graph.ts";
import { readingsOf, takesAsText } from "./text.ts";

// Past these limits a branch counts as not covered, so they can cause a false alarm but never a miss.
const deepest = 3;
const mostAlternatives = 16;

/** Whether the receiver's branches take every value of one of the sender's. Undefined where they may. */
export function isCovered(sent: Variant, receivers: Variant[], graph: SchemaGraph): Answer {
  const { encoding, depth, purpose } = graph.context;
  if (purpose === "validity") return false;
  const near = graph.branches.near(sent, receivers);
  const scalars = encoding === "json" ? near : receivers;
  const isTaken = (value: unknown): boolean =>
    (encoding === "json" ? [value] : readingsOf(value)).some((reading) =>
      scalars.some((other) => admits(other, reading)),
    );
  const values = finiteValues(sent);
  if (values?.every(isTaken)) return true;
  if (depth >= deepest) return false;
  const fitsOne = (variant: Variant): boolean => near.some((other) => fitsIn(variant, other, graph));
  if (fitsOne(sent)) return true;
  // A union on a field may have moved outward, to the object.
  if (near.length > 1 && splitsOf(sent).some((alternatives) => alternatives.every(fitsOne))) return true;
  if (encoding === "json" || sent.type === "object" || sent.type === "array") return false;
  // In a URL, one value and a list of one value are written alike.
  const lists = receivers.filter(
    ({ type, min, max }) => type === "array" && (min?.value ?? 0) <= 1 && max?.value !== 0,
  );
  const items = lists.flatMap(
    ({ contents }) => (contents.size === 1 && contents.get("[]")?.variants()) || [],
  );
  if (items.length > 0 && isCovered(sent, items, graph.with({ depth: depth + 1 }))) return true;
  return !values && isNumeric(sent.type) && takesAsText(sent, receivers, encoding);
}

/** Whether one of the receiver's variants takes every value of the sender's. */
export function fitsIn(sent: Variant, receiver: Variant, graph: SchemaGraph): boolean {
  if (!isAny(receiver) && !compatible(sent, receiver)) return false;
  // A map or a free-form object may hold the very names that the other has rules for.
  const hasAnyName = sent.fields.size === 0 || sent.contents.size > 0;
  const isRequest = graph.context.direction === "request";
  if (isRequest && hasAnyName && [...receiver.fields.keys()].some((name) => !sent.fields.has(name)))
    return false;
  const prover = graph.with({ purpose: "harm", depth: graph.context.depth + 1 });
  return !prover.variantsDiffer(...senderFirst(graph.context, sent, narrowedTo(sent, receiver)));
}

/** Gives a receiver that takes any type the type of `sent`, so that their rules can be compared. */
export function narrowedTo(sent: Variant, receiver: Variant): Variant {
  return isAny(receiver)
    ? { ...receiver, type: sent.type, fields: sent.fields, contents: sent.contents }
    : receiver;
}

/**
 * Whether a response's new branch is an old one with some of its optional fields. One with fields of its own is a
 * new kind of response, even where it fits.
 */
export function isPartOf(sent: Variant, receivers: Variant[], graph: SchemaGraph): Answer {
  if (sent.type !== "object") return isCovered(sent, receivers, graph);
  // A free-form object may hold anything under the names that the other has rules for.
  const isOpen = isFreeForm(sent) && !isSealed(sent);
  const wholes = graph.branches
    .near(sent, receivers)
    .filter((other) => !isOpen || other.fields.size === 0)
    .filter((other) => isAny(other) || [...sent.fields.keys()].every((name) => other.fields.has(name)));
  return isCovered(
    sent,
    wholes.map((whole) => asPart(whole, sent)),
    graph,
  );
}

/** `whole` without the optional fields that `part` lacks, since other branches may hold those. */
export function asPart(whole: Variant, part: Variant): Variant {
  return {
    ...whole,
    fields: new Map([...whole.fields].filter(([name, { required }]) => required || part.fields.has(name))),
  };
}

/** For each field that has a few alternatives, the variant once with each of them. */
function splitsOf(variant: Variant): Variant[][] {
  return [...variant.fields].flatMap(([name, field]) => {
    const alternatives = alternativesOf(field.shape);
    if (alternatives.length < 2 || alternatives.length > mostAlternatives) return [];
    return [
      alternatives.map((shape) => ({
        ...variant,
        fields: new Map(variant.fields).set(name, { ...field, shape }),
      })),
    ];
  });
}

function alternativesOf(shape: Shape): Shape[] {
  const only = (variants: Variant[]): Shape => ({
    ...shape,
    nullable: variants.length === 0,
    admitsNull: variants.length === 0 && shape.admitsNull,
    variants: () => variants,
    composition: () => uncomposed,
  });
  const variants = shape
    .variants()
    .flatMap((variant) =>
      variant.closed
        ? [...(variant.values ?? [])].map((value) => ({ ...variant, values: new Set([value]) }))
        : variant,
    );
  return [...variants.map((variant) => only([variant])), ...(shape.nullable ? [only([])] : [])];
}
