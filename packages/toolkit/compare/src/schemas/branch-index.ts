import { memo } from "../memo.ts";
import { closedValues, type Shape, type Variant } from "../shapes/shape.ts";

/** A variant of one of a union's branches. */
export interface Holder {
  variant: Variant;
  branch: Shape;
  position: number;
}

/**
 * Indexes each variant by the rarest thing that it asks of an object: a tag's value, or a required field. A lookup
 * returns every variant that could accept a value of `sent`, and perhaps some more.
 */
export function indexBranches(
  branches: Shape[],
): (sent: Variant, declared: Set<string> | undefined) => Holder[] {
  const holders = branches.flatMap((branch, position) =>
    branch.variants().map((variant) => ({ variant, branch, position })),
  );
  const demandsOf = ({ type, fields, required }: Variant): { name: string; keys: string[] }[] => [
    ...[...fields].flatMap(([name, { shape }]) => {
      const values = closedValues(shape);
      return values ? { name, keys: [...values].map((value) => `${name}=${value}`) } : [];
    }),
    ...(type === "object" ? required.map((name) => ({ name: "", keys: [name] })) : []),
  ];
  const demands = holders.map(({ variant }) => demandsOf(variant));
  const frequency = new Map<string, number>();
  for (const key of demands.flat().flatMap(({ keys }) => keys))
    frequency.set(key, (frequency.get(key) ?? 0) + 1);
  const weight = (keys: string[]): number => keys.reduce((sum, key) => sum + (frequency.get(key) ?? 0), 0);

  const [byKey, byTag] = [new Map<string, Holder[]>(), new Map<string, Holder[]>()];
  const unindexed: Holder[] = [];
  for (const [index, holder] of holders.entries()) {
    const [rarest] = demands[index]?.sort((a, b) => weight(a.keys) - weight(b.keys)) ?? [];
    if (!rarest) unindexed.push(holder);
    for (const key of rarest?.keys ?? []) memo(byKey, key, () => []).push(holder);
    if (rarest?.name) memo(byTag, rarest.name, () => []).push(holder);
  }
  return (sent, declared) => {
    if (!declared) return holders;
    const tagged = [...byTag].flatMap(([name, all]) => {
      const values = closedValues(sent.fields.get(name)?.shape);
      return values ? [...values].flatMap((value) => byKey.get(`${name}=${value}`) ?? []) : all;
    });
    return [...new Set([...unindexed, ...tagged, ...[...declared].flatMap((name) => byKey.get(name) ?? [])])];
  };
}
