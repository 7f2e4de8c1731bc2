import { isDeepStrictEqual } from "node:util";
import { own } from "../json.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { flatten } from "./flatten.ts";
import { patternOf } from "./pattern.ts";
import { branchesOf, isNull, typeOf, typesIn } from "./traits.ts";

/** Which way a value goes. A request has no read-only field, and a response no write-only one. */
export type Direction = "request" | "response";

/** Whether a flattened field is ever sent that way. */
export function travels(field: Schema, direction: Direction | undefined): boolean {
  return !((direction === "request" && field.readOnly) || (direction === "response" && field.writeOnly));
}

/** What a flattened object says of a key that is none of its fields: a schema, `false`, or nothing. */
export function otherKeySchema(flat: Schema, key: string): Schema | false | undefined {
  const { patternProperties = {}, additionalProperties: others = flat.unevaluatedProperties } = flat;
  const pattern = Object.keys(patternProperties).find((source) => patternOf(source)?.test(key) ?? true);
  if (pattern !== undefined) return patternProperties[pattern];
  return others === true ? {} : others;
}

/** An object, or a union of objects, seen as one. */
export interface ObjectView {
  /** A field that branches describe differently is the union of those. */
  fields: Map<string, Schema>;
  /** In every branch. */
  required: Set<string>;
  isUnion: boolean;
  /** It says that it takes fields which it doesn't name, or it names none. */
  isOpen: boolean;
}

interface Branch extends ObjectView {
  /** A schema that only lists what is `required` fits an object, but doesn't make one. */
  isObject: boolean;
}

const requested = new WeakMap<ObjectView, [string, Schema][]>();
const views = new WeakMap<Schema, ObjectView | undefined>();

/** Nothing, unless every value but `null` is an object. */
export function objectView(model: NamedSchemas, schema: Schema): ObjectView | undefined {
  const flat = flatten(model, schema);
  if (!views.has(flat)) {
    const view = viewOf(model, flat, new Map());
    if (view && !view.isUnion) addSubtypes(model, view, flat);
    const namesNone = view?.fields.size === 0 && flat.additionalProperties !== false;
    views.set(flat, view?.isObject ? { ...view, isOpen: view.isOpen || namesNone } : undefined);
  }
  return views.get(flat);
}

/** A parent with a discriminator stands for any of its subtypes, so it takes their fields too. */
function addSubtypes(model: NamedSchemas, view: Branch, { discriminator }: Schema): void {
  const subtypes = Object.values(discriminator?.mapping ?? {}).flatMap(
    ($ref) => viewOf(model, flatten(model, { $ref }), new Map()) ?? [],
  );
  if (subtypes.some(({ fields }) => [...fields.keys()].some((name) => !view.fields.has(name))))
    addUnion(view, [{ ...view }, ...subtypes]);
}

function viewOf(
  model: NamedSchemas,
  flat: Schema,
  seen: Map<unknown, Branch[] | undefined>,
): Branch | undefined {
  const type = typeOf(flat);
  if (type ? type !== "object" : typesIn(flat) || flat.enum) return undefined;
  const { additionalProperties: others = flat.unevaluatedProperties } = flat;
  const view: Branch = {
    fields: new Map(Object.entries(flat.properties ?? {})),
    required: new Set(flat.required),
    isUnion: false,
    isOpen: Boolean(others || flat.patternProperties),
    isObject: type === "object",
  };
  for (const union of [flat, ...(flat.allOf ?? [])].map(branchesOf)) {
    if (!union) continue;
    if (!seen.has(union)) {
      // A subtype has its parent's union, of which it is a branch.
      seen.set(union, []);
      const flats = union.map((branch) => flatten(model, branch)).filter((branch) => !isNull(branch));
      const branches = flats.flatMap((branch) => viewOf(model, branch, seen) ?? []);
      seen.set(union, branches.length === flats.length ? branches : undefined);
    }
    const branches = seen.get(union);
    if (!branches) return undefined;
    if (branches.length > 0) addUnion(view, branches);
  }
  return view;
}

function addUnion(view: Branch, branches: Branch[]): void {
  const variants = new Map<string, Schema[]>();
  for (const [name, field] of branches.flatMap(({ fields }) => [...fields])) {
    const known = variants.get(name) ?? [];
    // Only with the last, so that thousands of branches cost no more than their number.
    if (!isDeepStrictEqual(known.at(-1), field)) known.push(field);
    variants.set(name, known);
  }
  for (const [name, [first = {}, ...others]] of variants) {
    const field = others.length > 0 ? { anyOf: [first, ...others] } : first;
    if (!view.fields.has(name)) view.fields.set(name, field);
  }
  for (const name of branches[0]?.required ?? []) {
    if (branches.every(({ required }) => required.has(name))) view.required.add(name);
  }
  view.isUnion = true;
  view.isOpen ||= branches.some(({ isOpen, isObject, fields }) => isOpen || (isObject && fields.size === 0));
  view.isObject ||= branches.every(({ isObject }) => isObject);
}

/**
 * The fields that a request may set. A name that is required and described nowhere is a key of a map. Anywhere else
 * it is a slip, such as `shelf_id` for `shelfId`.
 */
export function requestFields(model: NamedSchemas, view: ObjectView): [string, Schema][] {
  const fields = requested.get(view) ?? listRequestFields(model, view);
  requested.set(view, fields);
  return fields;
}

function listRequestFields(model: NamedSchemas, view: ObjectView): [string, Schema][] {
  const undescribed = [...view.required].filter((name) => view.isOpen && !view.fields.has(name));
  return [
    ...[...view.fields].filter(([, field]) => !flatten(model, field).readOnly),
    ...undescribed.map((name): [string, Schema] => [name, {}]),
  ];
}

/**
 * The field that a dotted name leads to. An empty name is the schema itself. Below an object that names no fields
 * anything may be, so the result is `{}`.
 */
export function fieldAt(model: NamedSchemas, schema: Schema, dotted: string): Schema | undefined {
  if (dotted === "") return schema;
  const view = objectView(model, schema);
  if (view?.fields.has(dotted)) return view.fields.get(dotted);
  if (!view) {
    const flat = flatten(model, schema);
    const inBranches = branchesOf(flat)?.map((branch) => own(flatten(model, branch).properties, dotted));
    return inBranches ? inBranches.find(Boolean) : typeOf(flat) ? undefined : {};
  }
  if (view.fields.size === 0) return {};
  const [first = "", ...rest] = dotted.split(".");
  const below = view.fields.get(first);
  return below && fieldAt(model, below, rest.join("."));
}
