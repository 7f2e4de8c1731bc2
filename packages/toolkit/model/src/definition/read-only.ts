import type { ReadOnlyShape } from "@codesec/runtime";
import { defined, ifAny } from "../json.ts";
import { objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { targetOf } from "../schema/refs.ts";
import { subschemasOf } from "../schema/subschemas.ts";
import { branchesOf, isNull } from "../schema/traits.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

/** A value's schema, with the schemas of its parts. */
interface Outline {
  omit: string[];
  fields: [string, Schema][];
  items: Schema | undefined;
  others: Schema | undefined;
}

/**
 * Where branches describe a field differently, its schema is a merge of theirs. In a recursive union, merges can go on
 * making new ones for ever. Below this many, a value is sent as it is given.
 */
const MOST_MERGES = 100;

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
    return kinds.map((kind) => kind[keyword]).find((each) => typeof each === "object");
  };
  const omit = fields.filter(([, field]) => isReadOnly(model, field)).map(([name]) => name);
  const outline: Outline = {
    omit,
    fields: fields.filter(([name]) => !omit.includes(name)),
    items: inner("items"),
    others: inner("additionalProperties"),
  };
  outlines.set(flat, outline);
  return outline;
}

/** The document's own schemas that lead from the body to a read-only field. */
function leadingToReadOnly(model: NamedSchemas, body: Schema): Set<Schema> {
  const holders = holdersOf(body, (schema) => {
    const subtypes = Object.values(schema.discriminator?.mapping ?? {}).map(($ref) => ({ $ref }));
    const targets = [schema, ...subtypes]
      .map((each) => targetOf(model, each))
      .filter((each) => each !== undefined);
    return [...targets, ...subschemasOf(schema)].filter((part) => !clean.has(part));
  });
  const leading = leadingTo(holders, (schema) => schema.readOnly === true);
  for (const schema of holders.keys()) if (!leading.has(schema)) clean.add(schema);
  return leading;
}

/** Each schema that is reached from the root, nearest first, with those that hold it. */
function holdersOf(root: Schema, partsOf: (schema: Schema) => Schema[]): Map<Schema, Schema[]> {
  const holders = new Map<Schema, Schema[]>([[root, []]]);
  for (const schema of holders.keys()) {
    for (const part of partsOf(schema)) {
      if (!holders.has(part)) holders.set(part, []);
      holders.get(part)?.push(schema);
    }
  }
  return holders;
}

function leadingTo(holders: Map<Schema, Schema[]>, isGoal: (schema: Schema) => boolean): Set<Schema> {
  const leading = new Set([...holders.keys()].filter(isGoal));
  for (const schema of leading) for (const holder of holders.get(schema) ?? []) leading.add(holder);
  return leading;
}

/** Where a body holds read-only fields. It is a table and no tree, so a schema may hold itself. */
export function readOnlyShapes(model: NamedSchemas, body: Schema): ReadOnlyShape[] | undefined {
  const own = leadingToReadOnly(model, body);
  if (own.size === 0) return undefined;

  // Merges that read alike are one, which closes most cycles.
  const merges = new Map<string, Schema>();
  /** The flattened schema of a part. Returns undefined if nothing in it is left out. */
  function follow(part: Schema | undefined): Schema | undefined {
    if (!part || clean.has(part)) return undefined;
    if (own.has(part)) return flatten(model, part);
    const text = JSON.stringify(part);
    if (!merges.has(text) && merges.size < MOST_MERGES) merges.set(text, flatten(model, part));
    return merges.get(text);
  }

  const holders = holdersOf(flatten(model, body), (flat) => {
    const { fields, items, others } = outlineOf(model, flat);
    return [...fields.map(([, field]) => field), items, others]
      .map(follow)
      .filter((part) => part !== undefined);
  });
  const leading = leadingTo(holders, (flat) => outlineOf(model, flat).omit.length > 0);
  const kept = [...holders.keys()].filter((flat) => leading.has(flat));
  const positions = new Map<Schema | undefined, number>(kept.map((flat, index) => [flat, index]));
  const positionOf = (part: Schema | undefined): number | undefined => positions.get(follow(part));
  const shapes = kept.map((flat): ReadOnlyShape => {
    const { omit, fields, items, others } = outlineOf(model, flat);
    const listed = fields.filter(([, field]) => (positionOf(field) ?? positionOf(others)) !== undefined);
    return defined({
      omit: ifAny(omit),
      fields: ifAny(Object.fromEntries(listed.map(([name, field]) => [name, positionOf(field) ?? -1]))),
      items: positionOf(items),
      others: positionOf(others),
    });
  });
  return ifAny(shapes);
}
