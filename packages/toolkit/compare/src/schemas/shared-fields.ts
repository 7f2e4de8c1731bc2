// An open branch accepts any value for a field that only other branches declare. Once it declares that field too,
// it may refuse values that were sent for those other branches.

import type { Change } from "../findings/rules.ts";
import { indexBy } from "../maps.ts";
import { isFreeForm, isSealed, type Variant } from "../shapes/shape.ts";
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
  const declarers = indexBy(was, ({ fields }) => fields.keys());
  const prover = graph.with({ purpose: "harm", direction: "request" });
  return matched.flatMap(([from, to]) =>
    [...to.fields].flatMap(([name, { shape }]): Change[] => {
      if (from.fields.has(name) || isSealed(from)) return [];
      const clashes = (other: Variant): boolean =>
        !areDisjoint(from, other) &&
        (isFreeForm(from) || prover.differs(other.fields.get(name)?.shape ?? shape, shape));
      if (!declarers.get(name)?.slice(0, mostDeclarers).some(clashes)) return [];
      return [{ rule: "not-judged", kind: "added-with-other-rules", step: `.${name}` }];
    }),
  );
}
