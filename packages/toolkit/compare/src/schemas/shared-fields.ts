// An open branch accepts any value for a field that only other branches declare. Once it declares that field too,
// it may refuse values that were sent for those other branches.

import type { Change } from "../findings/rules.ts";
import { memo } from "../memo.ts";
import { isFreeForm, isSealed, type Shape, type Variant } from "../shapes/shape.ts";
import { areDisjoint } from "./common-value.ts";
import type { SchemaGraph } from "./graph.ts";

/** Keeps the cost in line with the number of branches. */
const mostDeclarers = 48;

/** The new fields of paired branches that another of the base's branches has, with other rules. */
export function sharedFieldChanges(
  was: Variant[],
  matched: [Variant, Variant][],
  graph: SchemaGraph,
): Change[] {
  if (was.length < 2 || graph.context.purpose !== "report") return [];
  const declarers = new Map<string, [Variant, Shape][]>();
  for (const variant of was)
    for (const [name, { shape }] of variant.fields) memo(declarers, name, () => []).push([variant, shape]);
  const prover = graph.with({ purpose: "harm", direction: "request" });
  return matched.flatMap(([from, to]) =>
    [...to.fields].flatMap(([name, { shape }]): Change[] => {
      if (from.fields.has(name) || isSealed(from)) return [];
      const clashes = (declarers.get(name) ?? [])
        .slice(0, mostDeclarers)
        .some(
          ([other, itsShape]) =>
            !areDisjoint(from, other) && (isFreeForm(from) || prover.differs(itsShape, shape)),
        );
      return clashes ? [{ rule: "not-judged", kind: "added-with-other-rules", step: `.${name}` }] : [];
    }),
  );
}
