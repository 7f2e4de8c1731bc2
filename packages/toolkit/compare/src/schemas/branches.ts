import { cached, groupBy } from "@codesec/model";
import { indexBy } from "../maps.ts";
import { fitsType } from "../shapes/keywords.ts";
import { closedValues, isAny, type Variant } from "../shapes/shape.ts";
import { childrenOf, Fingerprints } from "./fingerprints.ts";

export interface Matching {
  matched: [Variant, Variant][];
  removed: Variant[];
  added: Variant[];
}

// Depth only decides which branches are paired. Paired branches are then compared to the bottom.
const deepest = 24;
/** In a union of more branches than this, each is weighed against that many others and not against all. */
const mostCandidates = 48;

export const compatible = (a: Variant, b: Variant): boolean =>
  fitsType(a.type, b.type) || fitsType(b.type, a.type);

/** Works out which branch of a union became which, from what they hold and never from their order. */
export class Branches {
  readonly #fingerprints = new Fingerprints();
  readonly #indexes = new WeakMap<Variant[], Map<string, Variant[]>>();

  match(base: Variant[], revision: Variant[]): Matching {
    const [onlyBase, onlyRevision] = [base, revision].map((side) =>
      side.length === 1 ? side[0] : undefined,
    );
    if (onlyBase && onlyRevision && compatible(onlyBase, onlyRevision)) {
      return { matched: [[onlyBase, onlyRevision]], removed: [], added: [] };
    }
    // Looks no deeper than it takes to tell each side's branches apart.
    let depth = 1;
    while (
      depth < deepest &&
      [base, revision].some((side) => this.#groupAlike(side, depth).size < side.length)
    )
      depth++;
    const [removed, added] = [this.#groupAlike(base, depth), this.#groupAlike(revision, depth)];
    const matched: Matching["matched"] = [];
    const spare: Variant[] = [];
    const pair = (a: Variant, b: Variant): void => {
      const [from, to] = [this.#fingerprints.of(a, depth), this.#fingerprints.of(b, depth)];
      const [was, is] = [removed.get(from), added.get(to)];
      if (!was || !is) return;
      // Branches with one fingerprint may still differ further down, so each is compared.
      for (let n = 0; n < Math.max(was.length, is.length); n++) matched.push([was[n] ?? a, is[n] ?? b]);
      spare.push(...was.slice(is.length));
      removed.delete(from);
      added.delete(to);
    };
    const left = (side: Map<number, Variant[]>): Variant[] =>
      [...side.values()].flatMap((alike) => alike.slice(-1));
    for (const variant of left(removed)) {
      const same = added.get(this.#fingerprints.of(variant, depth))?.at(-1);
      if (same) pair(variant, same);
    }

    const others = left(added);
    const candidates = left(removed).flatMap((a) =>
      this.near(a, others)
        .filter((b) => compatible(a, b))
        .map((b) => ({ a, b, likeness: this.#likeness(a, b, depth + 1) })),
    );
    for (const { a, b } of candidates.sort((x, y) => y.likeness - x.likeness)) pair(a, b);
    // In a large union, branches with no rare trait have no candidates. They are paired in order.
    const rest = left(added);
    for (const [index, a] of left(removed).entries()) {
      const b = rest[index];
      if (b && compatible(a, b) && !tagsDiffer(a, b)) pair(a, b);
    }
    const unpaired: Variant[] = [];
    const grown = new Set<Variant>();
    for (const alike of added.values()) {
      // Of two branches that were alike, one may have gained fields.
      const origin = this.#withFewerFields(alike, spare).find((one) => !grown.has(one));
      if (!origin) unpaired.push(...alike.slice(-1));
      else {
        grown.add(origin);
        for (const b of alike) matched.push([origin, b]);
      }
    }
    return { matched, removed: left(removed), added: unpaired };
  }

  #withFewerFields([variant]: Variant[], others: Variant[]): Variant[] {
    if (!variant) return [];
    return this.near(variant, others).filter(
      ({ fields }) => fields.size > 0 && [...fields.keys()].every((name) => variant.fields.has(name)),
    );
  }

  /** Those of `others` that could be the counterpart of `variant`. Of many, only those that share its rarest traits. */
  near(variant: Variant, others: Variant[]): Variant[] {
    const couldBe = (other: Variant): boolean =>
      (isAny(other) || compatible(variant, other)) && !tagsDiffer(variant, other);
    if (others.length <= mostCandidates) return others.filter(couldBe);
    const index = cached(this.#indexes, others, () => indexBy(others, (other) => this.#traits(other)));
    const sharers = this.#traits(variant).map((trait) => index.get(trait) ?? []);
    const rare = sharers.filter(({ length }) => length <= mostCandidates).sort((a, b) => a.length - b.length);
    return [...new Set(rare.flat())].slice(0, mostCandidates).filter(couldBe);
  }

  #traits(variant: Variant): string[] {
    const ofChildren = childrenOf(variant).flatMap(([step, shape]) => [
      step,
      `${step} ${this.#fingerprints.ofShape(shape, 0)}`,
      `${step} below ${this.#fingerprints.ofShape(shape, 2)}`,
    ]);
    const rules = [...variant.restrictions.keys(), `${variant.min?.value}`, `${variant.max?.value}`];
    return [variant.type, ...rules, ...ofChildren];
  }

  #groupAlike(variants: Variant[], depth: number): Map<number, Variant[]> {
    return groupBy(variants, (variant) => this.#fingerprints.of(variant, depth));
  }

  /** Shared fields count most; between equals, how deep those fields agree. */
  #likeness(a: Variant, b: Variant, depth: number): number {
    const fingerprints = this.#fingerprints;
    const [ours, theirs] = [childrenOf(a), new Map(childrenOf(b))];
    const agreements = [
      a.type === b.type,
      a.format === b.format,
      fingerprints.of(a, 0) === fingerprints.of(b, 0),
    ];
    let score = agreements.filter(Boolean).length / 4;
    for (const [step, shape] of ours) {
      const other = theirs.get(step);
      if (!other) continue;
      let agreed = 0;
      while (agreed < depth && fingerprints.ofShape(shape, agreed) === fingerprints.ofShape(other, agreed))
        agreed++;
      score += 1 + agreed / depth;
    }
    return score / (1 + ours.length + theirs.size);
  }
}

/** Whether a field such as `kind` tells the two apart. */
export function tagsDiffer(a: Variant, b: Variant): boolean {
  for (const [name, { shape }] of a.fields) {
    const ours = closedValues(shape);
    const theirs = ours && closedValues(b.fields.get(name)?.shape);
    if (theirs && ours.size + theirs.size > 0 && ![...theirs].some((value) => ours.has(value))) return true;
  }
  return false;
}
