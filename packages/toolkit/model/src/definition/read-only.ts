import type { ReadOnlyShape } from "@codesec/runtime";
import { defined, ifAny } from "../json.ts";
import { objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { branchesOf, isNull } from "../schema/traits.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

/** A value's schema, with the schemas of its parts. All are flattened. */
interface Outline {
  omit: string[];
  fields: [string, Schema][];
  items: Schema | undefined;
  others: Schema | undefined;
}

const outlines = new WeakMap<Schema, Outline>();
/** Schemas known to lead to no read-only field. */
const clean = new WeakSet<Schema>();

/** In every branch that has it. */
function isReadOnly(model: NamedSchemas, field: Schema): boolean {
  const flat = flatten(model, field);
  return Boolean(flat.readOnly ?? branchesOf(flat)?.every((branch) => flatten(model, branch).readOnly));
}

function outlineOf(model: NamedSchemas, flat: Schema): Outline {
  const known = outlines.get(flat);
  if (known) return known;
  const kinds = [flat, ...(branchesOf(flat) ?? []).map((branch) => flatten(model, branch))];
  const objects = kinds.filter((kind) => !isNull(kind) && objectView(model, kind));
  const view =
    objectView(model, flat) ?? (objects.length > 0 ? objectView(model, { anyOf: objects }) : undefined);
  const fields = [...(view?.fields ?? [])];
  const inner = (keyword: "items" | "additionalProperties"): Schema | undefined => {
    const schema = kinds.map((kind) => kind[keyword]).find((each) => typeof each === "object");
    return schema && flatten(model, schema);
  };
  const omit = fields.filter(([, field]) => isReadOnly(model, field)).map(([name]) => name);
  const outline: Outline = {
    omit,
    fields: fields
      .filter(([name]) => !omit.includes(name))
      .map(([name, field]) => [name, flatten(model, field)]),
    items: inner("items"),
    others: inner("additionalProperties"),
  };
  outlines.set(flat, outline);
  return outline;
}

/** Where a body holds read-only fields. It is a table and no tree, so a schema may hold itself. */
export function readOnlyShapes(model: NamedSchemas, body: Schema): ReadOnlyShape[] | undefined {
  const root = flatten(model, body);
  const holders = new Map<Schema, Schema[]>([[root, []]]);
  for (const flat of holders.keys()) {
    const { fields, items, others } = outlineOf(model, flat);
    for (const part of [...fields.map(([, field]) => field), items, others]) {
      if (!part || clean.has(part)) continue;
      if (!holders.has(part)) holders.set(part, []);
      holders.get(part)?.push(flat);
    }
  }
  const leading = new Set([...holders.keys()].filter((flat) => outlineOf(model, flat).omit.length > 0));
  for (const flat of leading) for (const holder of holders.get(flat) ?? []) leading.add(holder);
  for (const flat of holders.keys()) if (!leading.has(flat)) clean.add(flat);

  const kept = [...holders.keys()].filter((flat) => leading.has(flat));
  const positions = new Map<Schema | undefined, number>(kept.map((flat, index) => [flat, index]));
  const shapes = kept.map((flat): ReadOnlyShape => {
    const { omit, fields, items, others } = outlineOf(model, flat);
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
