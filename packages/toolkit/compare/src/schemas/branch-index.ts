import { indexBy } from "../maps.ts";
import { closedValues, type Shape, type Variant } from "../shapes/shape.ts";

/** A variant of one of a union's branches. */
interface Holder {
  variant: Variant;
  branch: Shape;
  position: number;
}

type Demand = { tags?: [string]; keys: string[] };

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
  const demandsOf = ({ type, fields, required }: Variant): Demand[] => [
    ...[...fields].flatMap(([name, { shape }]) => {
      const values = closedValues(shape);
      return values ? { tags: [name], keys: [...values].map((value) => `${name}=${value}`) } : [];
    }),
    ...(type === "object" ? required.map((name) => ({ keys: [name] })) : []),
  ];
  const demands = new Map(holders.map((holder) => [holder, demandsOf(holder.variant)]));
  const sharers = indexBy([...demands.values()].flat(), ({ keys }) => keys);
  const weight = (keys: string[]): number =>
    keys.reduce((sum, key) => sum + (sharers.get(key)?.length ?? 0), 0);
  for (const all of demands.values()) all.sort((a, b) => weight(a.keys) - weight(b.keys));
  const rarest = (holder: Holder): Demand | undefined => demands.get(holder)?.[0];

  const unindexed = holders.filter((holder) => !rarest(holder));
  const byKey = indexBy(holders, (holder) => rarest(holder)?.keys ?? []);
  const byTag = indexBy(holders, (holder) => rarest(holder)?.tags ?? []);
  return (sent, declared) => {
    if (!declared) return holders;
    const tagged = [...byTag].flatMap(([name, all]) => {
      const values = closedValues(sent.fields.get(name)?.shape);
      return values ? [...values].flatMap((value) => byKey.get(`${name}=${value}`) ?? []) : all;
    });
    return [...new Set([...unindexed, ...tagged, ...[...declared].flatMap((name) => byKey.get(name) ?? [])])];
  };
}
