// A `oneOf` refuses a value that fits two of its branches. So a branch that is added or widened can make it refuse more.
import { byJson, canonical } from "../canonical.ts";
import { type Change, senderFirst } from "../findings/rules.ts";
import type { Branch } from "../findings/value.ts";
import { indexBy } from "../maps.ts";
import { shapeAdmits } from "../shapes/admits.ts";
import { isFreeForm, type OneOf, type Shape, type Variant } from "../shapes/shape.ts";
import { indexBranches } from "./branch-index.ts";
import { areDisjoint, likelyValues } from "./common-value.ts";
import { describe } from "./describe.ts";
import type { SchemaGraph } from "./graph.ts";

interface Search {
  sender: Shape;
  receiver: Shape;
  graph: SchemaGraph;
}

/** Pairs of variants that are looked at for each branch, which keeps the cost in line with their number. */
const checksPerBranch = 200;
const mostExampleSearches = 20;

const isOpenEnum = ({ type, values, closed }: Variant): boolean =>
  type === "string" && values !== undefined && !closed;

export function overlapChanges(base: Shape, revision: Shape, graph: SchemaGraph): Change[] {
  const [sender, receiver] = senderFirst(graph.context, base, revision);
  if (graph.context.purpose === "validity") {
    const sizes = (shape: Shape): string =>
      shape
        .composition()
        .oneOfs.map(({ branches }) => branches.length)
        .sort()
        .join();
    return sizes(base) === sizes(revision) ? [] : [{ rule: "branches-overlap", kind: "overlaps" }];
  }
  return receiver.composition().oneOfs.flatMap((oneOf, index) => {
    const search = { sender, receiver, graph };
    return overlapIn(oneOf, search, () => unchangedBranches(oneOf, index, search)) ?? [];
  });
}

/** The positions of the branches that one `oneOf` of the sender has too. The sender already refused a value that fits two of them. */
function unchangedBranches(oneOf: OneOf, index: number, { sender, graph }: Search): Set<number> {
  const { branches } = oneOf;
  const exact = graph.with({
    purpose: "validity",
    direction: "request",
    encoding: "json",
    provider: undefined,
    partial: undefined,
    openEnums: undefined,
    depth: 0,
  });
  const { oneOfs } = sender.composition();
  let best = new Set<number>();
  for (const theirs of new Set([...oneOfs.slice(index, index + 1), ...oneOfs.slice(0, 8)])) {
    if (best.size === branches.length) break;
    if (!theirs.outermost && !keepsSiblings(theirs, oneOf, exact)) continue;
    const places = indexBy(theirs.branches.keys(), (place) => theirs.branches[place]?.variants() ?? []);
    const ours = [...new Set(branches.flatMap((branch) => branch.variants()))];
    const partners = new Map(graph.branches.match(ours, [...places.keys()]).matched);
    const taken = new Set<number>();
    const unchanged = new Set<number>();
    for (const [position, branch] of branches.entries()) {
      const ofPartners = branch
        .variants()
        .flatMap((variant) => places.get(partners.get(variant) ?? variant) ?? []);
      const place = [position, ...ofPartners].find((candidate) => {
        const other = theirs.branches[candidate];
        return other && !taken.has(candidate) && !exact.differs(...senderFirst(graph.context, other, branch));
      });
      if (place === undefined) continue;
      taken.add(place);
      unchanged.add(position);
    }
    if (unchanged.size > best.size) best = unchanged;
  }
  return best;
}

/** A nested `oneOf` may have a sibling branch that accepts what it refuses. The receiver must then have that sibling too. */
function keepsSiblings(theirs: OneOf, ours: OneOf, exact: SchemaGraph): boolean {
  if (ours.outermost) return false;
  const inside = theirs.branches.flatMap((branch) => branch.variants());
  const siblings = theirs
    .beside()
    .filter((sibling) => inside.some((variant) => !areDisjoint(sibling, variant)));
  const kept = siblings.length > 0 ? ours.beside() : [];
  return siblings.every((sibling) =>
    exact.branches
      .near(sibling, kept)
      .some((other) => other.type === sibling.type && !exact.variantsDiffer(sibling, other)),
  );
}

function overlapIn(
  { branches }: OneOf,
  search: Search,
  findUnchanged: () => Set<number>,
): Change | undefined {
  const { sender, receiver, graph } = search;
  const holdersOf = indexBranches(branches);
  const isExclusive = sender.composition().oneOfs.length > 0;
  // Programs send the fields that are declared. Under an `anyOf`, those of several branches at once.
  const shared = new Set(isExclusive ? [] : sender.variants().flatMap(({ fields }) => [...fields.keys()]));
  let unchanged: Set<number> | undefined;
  let checks = checksPerBranch * (branches.length + sender.variants().length);
  let searches = mostExampleSearches;
  let suspects: Branch[] | undefined;
  const isRequest = graph.context.direction === "request";
  const unsure = (value: Branch[] | undefined): Change => ({
    rule: "not-judged",
    kind: isRequest ? "may-overlap" : "may-overlap-base",
    value,
    keyword: "type",
  });

  for (const sent of sender.variants()) {
    const declared =
      isFreeForm(sent) || sent.contents.size > 0
        ? undefined
        : shared.size > 0
          ? shared
          : new Set(sent.fields.keys());
    const candidates = holdersOf(sent, declared);
    if (candidates.length < 2) continue;
    checks -= candidates.length;
    const holders = candidates
      .filter(
        ({ variant }) =>
          variant.required.every((name) => declared?.has(name) ?? true) || sent.type !== "object",
      )
      .filter(({ variant }) => !areDisjoint(sent, variant));
    if (holders.length < 2 && checks > 0) continue;
    unchanged ??= findUnchanged();
    if (unchanged.size === branches.length) return undefined;
    if (checks < 0) return unsure(suspects);
    for (const one of holders.filter(({ position }) => !unchanged?.has(position))) {
      for (const other of holders) {
        if (--checks < 0) return unsure(suspects);
        if (one.position === other.position || areDisjoint(one.variant, other.variant)) continue;
        // An enum beside a plain branch is how many documents write an open enum.
        if (isExclusive && isOpenEnum(sent) && one.variant.closed !== other.variant.closed) continue;
        const which = [describe(one.variant), describe(other.variant)].sort(byJson);
        suspects ??= which;
        if (!isRequest || searches-- === 0) return unsure(suspects);
        const example = likelyValues([sent, one.variant, other.variant]).find(
          (value) =>
            shapeAdmits(sender, value) &&
            shapeAdmits(one.branch, value) &&
            shapeAdmits(other.branch, value) &&
            shapeAdmits(receiver, value) === false,
        );
        if (example === undefined) continue;
        return { rule: "branches-overlap", kind: "overlaps", value: which, example: canonical(example) };
      }
    }
  }
  return suspects === undefined ? undefined : unsure(suspects);
}
