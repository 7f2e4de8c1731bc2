import type { ReadOnlyShape } from "@codesec/runtime";
import { leadsToGoal } from "../graph.ts";
import { defined, ifAny } from "../json.ts";
import { cached } from "../maps.ts";
import { fieldsOf, objectView } from "../schema/fields.ts";
import { flatten, kindsOf } from "../schema/flatten.ts";
import { searchFor } from "../schema/search.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

/** A value's read-only fields, and the flattened schemas of those of its parts that may hold more. */
interface Outline {
  omit: string[];
  fields: [string, Schema | undefined][];
  items: Schema | undefined;
  others: Schema | undefined;
}

const outlines = new WeakMap<Schema, Outline>();
const leadsToReadOnly = searchFor((schema) => schema.readOnly === true);

/** In every branch that has it. */
function isReadOnly(model: NamedSchemas, field: Schema): boolean {
  return flatten(model, field).readOnly ?? kindsOf(model, field).every((kind) => kind.readOnly);
}

function outlineOf(model: NamedSchemas, flat: Schema): Outline {
  const kinds = [flat, ...kindsOf(model, flat)];
  const objects = kinds.filter((kind) => objectView(model, kind));
  const fields = [...fieldsOf(model, objectView(model, flat) ? flat : { anyOf: objects })];
  const omit = fields.filter(([, field]) => isReadOnly(model, field)).map(([name]) => name);
  const follow = (part: Schema | undefined): Schema | undefined =>
    part && leadsToReadOnly(model, part) ? flatten(model, part) : undefined;
  const inner = (keyword: "items" | "additionalProperties"): Schema | undefined =>
    follow(kinds.map((kind) => kind[keyword]).find((each) => typeof each === "object"));
  return {
    omit,
    fields: fields.filter(([name]) => !omit.includes(name)).map(([name, field]) => [name, follow(field)]),
    items: inner("items"),
    others: inner("additionalProperties"),
  };
}

/** Where a body holds read-only fields. It is a table and no tree, so a schema may hold itself. */
export function readOnlyShapes(model: NamedSchemas, body: Schema): ReadOnlyShape[] | undefined {
  if (!leadsToReadOnly(model, body)) return undefined;
  const outline = (flat: Schema): Outline => cached(outlines, flat, () => outlineOf(model, flat));
  function partsOf(flat: Schema): Schema[] {
    const { fields, items, others } = outline(flat);
    return [...fields.map(([, field]) => field), items, others].filter((part) => part !== undefined);
  }
  const reached = leadsToGoal([flatten(model, body)], partsOf, (flat) => outline(flat).omit.length > 0);
  const kept = [...reached.keys()].filter((flat) => reached.get(flat));
  const positions = new Map<Schema | undefined, number>(kept.map((flat, index) => [flat, index]));
  const shapes = kept.map(outline).map(({ omit, fields, items, others }): ReadOnlyShape => {
    const listed = fields.filter(([, field]) => positions.has(field) || positions.has(others));
    return defined({
      omit: ifAny(omit),
      fields: ifAny(Object.fromEntries(listed.map(([name, field]) => [name, positions.get(field) ?? -1]))),
      items: positions.get(items),
      others: positions.get(others),
    });
  });
  return ifAny(shapes);
}
