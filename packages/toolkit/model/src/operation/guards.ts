import type { Guard } from "@codesec/runtime";
import { reachable } from "../graph.ts";
import { defined, own } from "../json.ts";
import { firstOfEach } from "../maps.ts";
import { fieldsOf } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { subtypesOf } from "../schema/refs.ts";
import { searchFor } from "../schema/search.ts";
import { SUBSCHEMAS } from "../schema/subschemas.ts";
import { branchesOf, typeOf } from "../schema/traits.ts";
import { type SchemaNode, visitSchema } from "../schema/visit.ts";
import type { Marks, NamedSchemas, Schema } from "../types/schema.ts";
import type { Call, Complain } from "./entry.ts";

const isRule = (marks: Marks | undefined): boolean =>
  Boolean(marks?.switch || marks?.refuse || marks?.filter || marks?.pathId);

/** Whether a schema, or one that it leads to, has a mark that a call must obey. */
export const hasRule: (model: NamedSchemas, schema: Schema) => boolean = searchFor(({ $marks }) =>
  isRule($marks),
);

/** Schemas that refer to each other have more paths than could ever be followed. */
const MOST_VISITS = 2000;

const FOLLOWED = ["properties", "items", "additionalProperties", "allOf", "anyOf", "oneOf"];
const UNFOLLOWED = Object.values(SUBSCHEMAS)
  .flat()
  .filter((keyword) => !FOLLOWED.includes(keyword));

/** The rules on an operation's body. One that the runtime couldn't enforce is a mistake, never dropped. */
export function guardsOf(model: NamedSchemas, { inputs, body }: Call, complain: Complain): Guard[] {
  let guards: Guard[] = [];
  let visits = 0;
  const wholeBody = body?.layout === "whole" ? flatten(model, body.schema) : undefined;

  function check({ schema, flat, steps, parents, isRecursive, below }: SchemaNode<void>): void {
    if (visits > MOST_VISITS || !hasRule(model, schema)) return;
    if (++visits > MOST_VISITS)
      complain("its input reaches x-filter, x-path-id, x-switch or x-refuse in too many ways to follow");
    // Inside a filter, every name is checked already.
    const inFilter = parents.some(({ $marks }) => $marks?.filter);
    const { switch: flag, refuse, filter, pathId } = flat.$marks ?? {};
    const field = steps.join(".");
    if (isRecursive) {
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
    if (flag !== undefined && !fieldsOf(model, parents.at(-1)).has(flag)) {
      complain(`x-switch on ${field} names ${flag}, which is no field beside it`);
    }
    if (flag || refuse) {
      if (steps.length === 0 || steps.some((step) => step.includes(".")))
        complain(`x-switch and x-refuse can't reach "${field}"`);
      guards.push(defined({ field, switch: flag, refuse: refuse && [refuse.pattern, refuse.reason] }));
    }

    const [, ...branches] = withBranches(model, flat);
    const isOwnRule = ({ $marks }: Schema): boolean =>
      $marks !== flat.$marks && isRule({ ...$marks, filter: $marks?.filter && !filter && !inFilter });
    if (branches.some(isOwnRule))
      complain(`a guard is on one branch of the union at ${field || "the top"}. Put it on the union itself`);
    for (const part of [flat, ...branches]) {
      for (const keyword of UNFOLLOWED.filter((key) => part[key] && hasRule(model, { [key]: part[key] })))
        complain(`a guard can't be reached through ${keyword}, at ${field || "the top"}`);
      for (const [step, child] of childrenOf(model, part)) {
        const isInherited = part !== flat && child === own(flat.properties, step);
        if (!isInherited) below(step, child);
      }
    }
  }

  for (const { name, schema } of inputs.filter((input) => input.in !== "body")) {
    visitSchema(model, { properties: { [name]: schema } }, { other: check });
    if (guards.length > 0)
      complain(`x-switch and x-refuse work only in a body, and not on the parameter ${name}`);
    guards = [];
  }
  if (body) visitSchema(model, body.schema, { other: check });
  return firstOfEach(guards, (guard) => JSON.stringify(guard));
}

/** A schema, then its subtypes and each branch of its unions. After `flatten`, only a further union is left in `allOf`. */
function withBranches(model: NamedSchemas, flat: Schema): Set<Schema> {
  return reachable([flat], (part) => {
    const branches = [part, ...(part.allOf ?? [])].flatMap((union) => branchesOf(union) ?? []);
    return [...branches, ...subtypesOf(part)].map((branch) => flatten(model, branch));
  });
}

/** The fields and items of a value. */
function childrenOf(model: NamedSchemas, flat: Schema): [string, Schema][] {
  const { properties = {}, items, additionalProperties: others } = flat;
  return [
    ...Object.entries(properties).filter(([, field]) => !flatten(model, field).readOnly),
    ...[items, others].flatMap((each): [string, Schema][] => (typeof each === "object" ? [["*", each]] : [])),
  ];
}
