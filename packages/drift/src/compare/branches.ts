import { memo, numbering } from "../memo.ts";
import { fitsType } from "../model/keywords.ts";
import type { Shape, Variant } from "../model/shape.ts";

interface Matching {
  matched: [Variant, Variant][];
  removed: Variant[];
  added: Variant[];
}

// Depth only decides which branches are paired. Paired branches are then compared to the bottom.
const deepest = 24;

export const compatible = (a: Variant, b: Variant): boolean =>
  fitsType(a.type, b.type) || fitsType(b.type, a.type);

/** Works out which branch of a union became which, from what they hold and never from their order. */
export class Branches {
  readonly #number = numbering<string>();
  readonly #prints = new Map<Variant, number[]>();
  readonly #own = new Map<Variant, number>();

  match(base: Variant[], revision: Variant[]): Matching {
    const [onlyBase, onlyRevision] = [base[0], revision[0]];
    if (
      base.length === 1 &&
      revision.length === 1 &&
      onlyBase &&
      onlyRevision &&
      compatible(onlyBase, onlyRevision)
    ) {
      return { matched: [[onlyBase, onlyRevision]], removed: [], added: [] };
    }
    // Looks no deeper than it takes to tell each side's branches apart.
    let depth = 1;
    while (depth < deepest && [base, revision].some((side) => this.#byPrint(side, depth).size < side.length))
      depth++;
    const [removed, added] = [this.#byPrint(base, depth), this.#byPrint(revision, depth)];
    const matched: [Variant, Variant][] = [];
    const pair = (from: number, to: number): void => {
      const [a, b] = [removed.get(from), added.get(to)];
      if (!a || !b) return;
      matched.push([a, b]);
      removed.delete(from);
      added.delete(to);
    };
    for (const print of removed.keys()) pair(print, print);

    const candidates = [...removed].flatMap(([from, a]) =>
      [...added]
        .filter(([, b]) => compatible(a, b) && !tagsDiffer(a, b))
        .map(([to, b]) => ({ from, to, likeness: this.#likeness(a, b, depth + 1) })),
    );
    for (const { from, to } of candidates.sort((a, b) => b.likeness - a.likeness)) pair(from, to);
    return { matched, removed: [...removed.values()], added: [...added.values()] };
  }

  #byPrint(variants: Variant[], depth: number): Map<number, Variant> {
    return new Map(variants.map((variant) => [this.#print(variant, depth), variant]));
  }

  /** A number that two variants share exactly when they are the same down to `levels` below. */
  #print(variant: Variant, levels: number): number {
    const own = memo(this.#own, variant, () => this.#number(signature(variant)));
    if (levels === 0 || variant.fields.size + variant.contents.size === 0) return own;
    const prints = memo(this.#prints, variant, () => []);
    prints[levels] ??= this.#number(
      `${own}:${childrenOf(variant).map(([, shape]) => this.#shapePrint(shape, levels - 1))}`,
    );
    return prints[levels];
  }

  #shapePrint(shape: Shape, levels: number): string {
    const prints = new Set(shape.variants().map((variant) => this.#print(variant, levels)));
    return [...prints].sort().join("|");
  }

  /** Shared fields count most; between equals, how deep those fields agree. */
  #likeness(a: Variant, b: Variant, depth: number): number {
    const [ours, theirs] = [childrenOf(a), new Map(childrenOf(b))];
    let score =
      [a.type === b.type, a.format === b.format, this.#print(a, 0) === this.#print(b, 0)].filter(Boolean)
        .length / 4;
    for (const [step, shape] of ours) {
      const other = theirs.get(step);
      if (!other) continue;
      let agreed = 0;
      while (agreed < depth && this.#shapePrint(shape, agreed) === this.#shapePrint(other, agreed)) agreed++;
      score += 1 + agreed / depth;
    }
    return score / (1 + ours.length + theirs.size);
  }
}

function childrenOf({ fields, contents }: Variant): [string, Shape][] {
  return [...[...fields].map(([name, { shape }]): [string, Shape] => [`.${name}`, shape]), ...contents];
}

function signature(variant: Variant): string {
  const { type, values, closed, format, min, max, multipleOf, restrictions, fields } = variant;
  const required = [...fields.values()].map((field) => field.required);
  const children = childrenOf(variant).map(([step, s]) => [
    step,
    s.nullable,
    s.default,
    s.readOnly,
    s.writeOnly,
  ]);
  return JSON.stringify([
    type,
    [...(values ?? [])],
    closed,
    format,
    min,
    max,
    multipleOf,
    [...restrictions].sort(),
    required,
    children,
  ]);
}

function closedValues(shape: Shape | undefined): string[] | undefined {
  const [only, ...others] = shape?.variants() ?? [];
  return only?.closed && others.length === 0 ? [...(only.values ?? [])] : undefined;
}

/** Whether a field such as `kind` tells the two apart. */
function tagsDiffer(a: Variant, b: Variant): boolean {
  return [...a.fields].some(([name, { shape }]) => {
    const ours = closedValues(shape);
    const theirs = ours && closedValues(b.fields.get(name)?.shape);
    return theirs && !theirs.some((value) => ours.includes(value));
  });
}

/** A branch in a user's terms, since its position and schema name mean nothing on the wire. */
export function describe({ type, format, fields, contents }: Variant): string {
  for (const [name, { shape }] of fields) {
    const values = closedValues(shape);
    if (values?.length === 1) return `${type} with ${name} ${values[0]}`;
  }
  const names = [...fields.keys()];
  if (names.length > 0) return `${type} with ${names.slice(0, 5).join(", ")}${names.length > 5 ? ", …" : ""}`;
  const items = contents.get("[]")?.variants();
  return items ? `array of ${typeNames(items)}` : format ? `${type} (${format})` : type;
}

export function typeNames(variants: Variant[]): string {
  return [...new Set(variants.map(({ type }) => type))].sort().join(" or ") || "nothing";
}
