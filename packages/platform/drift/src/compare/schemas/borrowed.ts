// A branch lets through the fields that only other branches declare. Once it declares one, it has rules for that too.
import { memo } from "../../memo.ts";
import { isFreeForm, isSealed, type Shape, type Variant } from "../../view/shape.ts";
import type { Change } from "../rules.ts";
import { areDisjoint } from "./common-value.ts";
import type { Judge } from "./level.ts";

/** Keeps the cost in line with the number of branches. */
const mostLenders = 48;

/** The new fields of paired branches that another of the base's branches has, with other rules. */
export function borrowedFields(was: Variant[], matched: [Variant, Variant][], judge: Judge): Change[] {
  if (was.length < 2 || judge.context.purpose !== "report") return [];
  const lenders = new Map<string, [Variant, Shape][]>();
  for (const variant of was)
    for (const [name, { shape }] of variant.fields) memo(lenders, name, () => []).push([variant, shape]);
  const prover = judge.with({ purpose: "harm", direction: "request" });
  return matched.flatMap(([from, to]) =>
    [...to.fields].flatMap(([name, { shape }]): Change[] => {
      if (from.fields.has(name) || isSealed(from)) return [];
      const clashes = (lenders.get(name) ?? [])
        .slice(0, mostLenders)
        .some(
          ([lender, lent]) => !areDisjoint(from, lender) && (isFreeForm(from) || prover.differs(lent, shape)),
        );
      const [step, says] = [`.${name}`, "was added to a branch that let it through for another"];
      return clashes ? [{ rule: "not-judged", says, step, alias: { says: "was added", step } }] : [];
    }),
  );
}
