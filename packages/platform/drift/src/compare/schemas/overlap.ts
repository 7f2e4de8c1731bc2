// A `oneOf` refuses a value that fits two of its branches. So a branch that is added or widened can make it refuse more.
import { canonical } from "../../json.ts";
import { memo } from "../../memo.ts";
import { shapeAdmits } from "../../view/admits.ts";
import { isFreeForm, type OneOf, type Shape, type Variant } from "../../view/shape.ts";
import { type Change, senderFirst } from "../rules.ts";
import { indexBranches } from "./branch-index.ts";
import { areDisjoint, likelyValues } from "./common-value.ts";
import { describe } from "./describe.ts";
import type { Judge } from "./level.ts";
import { compareVariants } from "./variants.ts";

interface Search {
  sender: Shape;
  receiver: Shape;
  judge: Judge;
}

/** Pairs of variants that are looked at for each branch, which keeps the cost in line with their number. */
const checksPerBranch = 200;
const mostWitnessSearches = 20;

const isOpenEnum = ({ type, values, closed }: Variant): boolean =>
  type === "string" && values !== undefined && !closed;

export function overlapChanges(base: Shape, revision: Shape, judge: Judge): Change[] {
  const [sender, receiver] = senderFirst(judge.context, base, revision);
  if (judge.context.purpose === "validity") {
    const sizes = (shape: Shape): string =>
      shape
        .composition()
        .oneOfs.map(({ branches }) => branches.length)
        .sort()
        .join();
    return sizes(base) === sizes(revision) ? [] : [{ rule: "branches-overlap", says: "" }];
  }
  return receiver.composition().oneOfs.flatMap((oneOf, index) => {
    const search = { sender, receiver, judge };
    return overlapIn(oneOf, search, () => settledBranches(oneOf, index, search)) ?? [];
  });
}

/** The positions of the branches that the sender has too, in one `oneOf`. What fits two of them was never sent. */
function settledBranches(oneOf: OneOf, index: number, { sender, judge }: Search): Set<number> {
  const { branches } = oneOf;
  const exact = judge.with({
    purpose: "validity",
    direction: "request",
    encoding: "json",
    provider: false,
    partial: false,
    depth: 0,
  });
  const { oneOfs } = sender.composition();
  let best = new Set<number>();
  for (const theirs of new Set([...oneOfs.slice(index, index + 1), ...oneOfs.slice(0, 8)])) {
    if (best.size === branches.length) break;
    if (!theirs.outermost && !keepsWaysRound(theirs, oneOf, exact)) continue;
    const places = new Map<Variant, number[]>();
    for (const [place, branch] of theirs.branches.entries()) {
      for (const variant of branch.variants()) memo(places, variant, () => []).push(place);
    }
    const ours = [...new Set(branches.flatMap((branch) => branch.variants()))];
    const partners = new Map(judge.branches.match(ours, [...places.keys()]).matched);
    const taken = new Set<number>();
    const settled = new Set<number>();
    for (const [position, branch] of branches.entries()) {
      const ofPartners = branch
        .variants()
        .flatMap((variant) => places.get(partners.get(variant) ?? variant) ?? []);
      const place = [position, ...ofPartners].find((candidate) => {
        const other = theirs.branches[candidate];
        return other && !taken.has(candidate) && !exact.differs(...senderFirst(judge.context, other, branch));
      });
      if (place === undefined) continue;
      taken.add(place);
      settled.add(position);
    }
    if (settled.size > best.size) best = settled;
  }
  return best;
}

/** A branch beside the sender's `oneOf` may let through what it refuses. The receiver must then have that branch too. */
function keepsWaysRound(theirs: OneOf, ours: OneOf, exact: Judge): boolean {
  if (ours.outermost) return false;
  const inside = theirs.branches.flatMap((branch) => branch.variants());
  const ways = theirs.beside().filter((way) => inside.some((variant) => !areDisjoint(way, variant)));
  const kept = ways.length > 0 ? ours.beside() : [];
  return ways.every((way) =>
    exact.branches.near(way, kept).some((other) => {
      if (other.type !== way.type) return false;
      const { changes, inner } = compareVariants({ base: way, revision: other }, exact.context);
      return changes.length === 0 && !inner.some((next) => exact.differs(next.base, next.revision));
    }),
  );
}

function overlapIn({ branches }: OneOf, search: Search, findSettled: () => Set<number>): Change | undefined {
  const { sender, receiver, judge } = search;
  const holdersOf = indexBranches(branches);
  const isExclusive = sender.composition().oneOfs.length > 0;
  // Programs send the fields that are declared. Under an `anyOf`, those of several branches at once.
  const shared = new Set(isExclusive ? [] : sender.variants().flatMap(({ fields }) => [...fields.keys()]));
  let settled: Set<number> | undefined;
  let checks = checksPerBranch * (branches.length + sender.variants().length);
  let searches = mostWitnessSearches;
  let suspects: string | undefined;
  const isRequest = judge.context.direction === "request";
  const unsure = (which: string): Change => ({
    rule: "not-judged",
    says: isRequest
      ? `may now fit two branches of a oneOf, which would refuse it (${which})`
      : `may now fit two branches of the base's oneOf (${which})`,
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
    settled ??= findSettled();
    if (settled.size === branches.length) return undefined;
    if (checks < 0) return unsure(suspects ?? "there are too many to tell");
    for (const one of holders.filter(({ position }) => !settled?.has(position))) {
      for (const other of holders) {
        if (--checks < 0) return unsure(suspects ?? "there are too many to tell");
        if (one.position === other.position || areDisjoint(one.variant, other.variant)) continue;
        // An enum beside a plain branch is how many documents write an open enum.
        if (isExclusive && isOpenEnum(sent) && one.variant.closed !== other.variant.closed) continue;
        const which = [describe(one.variant), describe(other.variant)].sort().join("; ");
        suspects ??= which;
        if (!isRequest || searches-- === 0) return unsure(suspects);
        const witness = likelyValues([sent, one.variant, other.variant]).find(
          (value) =>
            shapeAdmits(sender, value) &&
            shapeAdmits(one.branch, value) &&
            shapeAdmits(other.branch, value) &&
            shapeAdmits(receiver, value) === false,
        );
        if (witness === undefined) continue;
        const example = canonical(witness).length > 60 ? "" : `, such as ${canonical(witness)}`;
        return {
          rule: "branches-overlap",
          says: `now refuses values that fit two branches of a oneOf (${which})${example}`,
        };
      }
    }
  }
  return suspects === undefined ? undefined : unsure(suspects);
}
