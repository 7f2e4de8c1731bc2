// A tag is a field such as `kind`, whose value tells a union's branches apart.
import { verdict } from "../findings/rules.ts";
import { closedValues, type Variant } from "../shapes/shape.ts";
import type { SchemaGraph } from "./graph.ts";
import type { Level } from "./variants.ts";

/**
 * A branch whose tag takes any value, or may be left out, accepts more by itself. But the receiver may now read one
 * branch as another, so the change is unjudged and not additive.
 */
export function withLostTags(
  level: Level,
  [from, to]: [Variant, Variant],
  siblings: Variant[],
  graph: SchemaGraph,
): Level {
  let { changes, inner } = level;
  for (const [name, was] of from.fields) {
    const [step, is] = [`.${name}`, to.fields.get(name)];
    const values = closedValues(was.shape);
    if (!values || !is || (closedValues(is.shape) && (is.required || !was.required))) continue;
    const isTag = siblings.some(({ fields }) =>
      [...(closedValues(fields.get(name)?.shape) ?? [])].some((value) => !values.has(value)),
    );
    if (!isTag) continue;
    const isAdditive = (change: Level["changes"][number]): boolean =>
      verdict(change.rule, graph.context.direction) === "additive";
    changes = changes.filter((change) => change.step !== step || !isAdditive(change));
    if (graph.with({ purpose: "harm" }).differs(was.shape, is.shape)) continue;
    inner = inner.filter((next) => next.step !== step);
    if (!changes.some((change) => change.step === step))
      changes.push({ rule: "not-judged", kind: "lost-tag", step });
  }
  return { changes, inner };
}
