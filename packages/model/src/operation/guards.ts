import type { Guard } from "@codesec/runtime";
import { isRule } from "../contract/marks.ts";
import { defined } from "../json.ts";
import { objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { nameOf } from "../schema/refs.ts";
import { subschemasOf } from "../schema/subschemas.ts";
import { branchesOf, typeOf } from "../schema/traits.ts";
import type { Operation } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import type { Complain } from "./skip.ts";

/** Whether a schema, or one below it, has a mark that a call must obey. `marked` names those that a `$ref` may lead to. */
function hasRule(schema: Schema, marked: Pick<Set<string>, "has">): boolean {
  if (isRule(schema.$marks)) return true;
  const name = nameOf(schema);
  return (
    (name !== undefined && marked.has(name)) || subschemasOf(schema).some((below) => hasRule(below, marked))
  );
}

/** Schemas that refer to each other have more paths than could ever be walked. */
const MOST_VISITS = 2000;

interface Spot {
  /** The steps from the top of the body or of a parameter's value. */
  steps: string[];
  parents: Schema[];
  /** Inside a filter, every name is checked already. */
  inFilter: boolean;
}

/** The rules on an operation's body. One that the runtime couldn't enforce is a mistake, never dropped. */
export function guardsOf(
  model: NamedSchemas,
  { inputs, body }: Pick<Operation, "inputs" | "body">,
  { marked, complain }: { marked: Pick<Set<string>, "has">; complain: Complain },
): Guard[] {
  let guards: Guard[] = [];
  let visits = 0;
  const wholeBody = body?.layout === "whole" ? flatten(model, body.schema) : undefined;

  function visit(schema: Schema, { steps, parents, inFilter }: Spot): void {
    if (visits > MOST_VISITS || !hasRule(schema, marked)) return;
    if (++visits > MOST_VISITS)
      complain("its input reaches x-filter, x-path-id, x-switch or x-refuse in too many ways to follow");
    const flat = flatten(model, schema);
    const { switch: flag, refuse, filter, pathId } = flat.$marks ?? {};
    const field = steps.join(".");
    if (parents.includes(flat)) {
      const start = steps.slice(0, parents.indexOf(flat)).join(".");
      const isGuarded = guards.some((guard) => guard.field.startsWith(start));
      if (isGuarded)
        complain(`x-switch and x-refuse don't work in a schema that holds itself, as at ${field}`);
      return;
    }
    if (filter && steps.length > 1 && !inFilter)
      complain(`x-filter works only on a top-level field, and not on ${field}`);
    const isFilledIn = pathId && (steps.length > 1 || (steps.length === 1 && parents[0] === wholeBody));
    if (isFilledIn && typeOf(flat) !== "string") complain(`x-path-id on the nested ${field} needs a string`);
    // Callers can't give it, so it must have a source.
    if (isFilledIn && !inputs.some((input) => input.in === "path" && input.wireName === steps.at(-1))) {
      complain(`x-path-id is on ${field}, and the path has no parameter of that name`);
    }
    if (flag !== undefined && !objectView(model, parents.at(-1) ?? {})?.fields.has(flag)) {
      complain(`x-switch on ${field} names ${flag}, which is no field beside it`);
    }
    if (flag || refuse) {
      if (steps.length === 0 || steps.some((step) => step.includes(".")))
        complain(`x-switch and x-refuse can't reach "${field}"`);
      guards.push(defined({ field, switch: flag, refuse: refuse && [refuse.pattern, refuse.reason] }));
    }

    const below = (step: string): Spot => ({
      steps: [...steps, step],
      parents: [...parents, flat],
      inFilter: inFilter || Boolean(filter),
    });
    for (const [step, child] of childrenOf(model, flat)) visit(child, below(step));
  }

  for (const { name, schema } of inputs.filter((input) => input.in !== "body")) {
    visit(schema, { steps: [name], parents: [{}], inFilter: false });
    if (guards.length > 0)
      complain(`x-switch and x-refuse work only in a body, and not on the parameter ${name}`);
    guards = [];
  }
  if (body) visit(body.schema, { steps: [], parents: [], inFilter: false });
  return [...new Map(guards.map((guard) => [JSON.stringify(guard), guard])).values()];
}

/** The fields and items of a value, in any branch of its union. */
function childrenOf(model: NamedSchemas, flat: Schema): [string, Schema][] {
  const branches = new Set([flat]);
  for (const branch of branches)
    for (const inner of branchesOf(branch) ?? []) branches.add(flatten(model, inner));
  return [...branches].flatMap(
    ({ properties = {}, items, additionalProperties: others }): [string, Schema][] => [
      ...Object.entries(properties).filter(([, field]) => !flatten(model, field).readOnly),
      ...[items, others].flatMap((each): [string, Schema][] =>
        typeof each === "object" ? [["*", each]] : [],
      ),
    ],
  );
}
