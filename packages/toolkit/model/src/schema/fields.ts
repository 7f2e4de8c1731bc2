import { own } from "../json.ts";
import { cached, groupBy } from "../maps.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { flatTypeOf, flatten } from "./flatten.ts";
import { merge } from "./merge.ts";
import { patternOf } from "./pattern.ts";
import { subtypesOf } from "./refs.ts";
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
  return cached(views, flat, () => {
    const view = viewOf(model, flat, new Map());
    if (!view?.isObject) return undefined;
    if (!view.isUnion) addSubtypes(model, view, flat);
    const namesNone = view.fields.size === 0 && flat.additionalProperties !== false;
    return { ...view, isOpen: view.isOpen || namesNone };
  });
}

/** The fields of an object, or of a union of objects. Any other schema has none. */
export function fieldsOf(model: NamedSchemas, schema: Schema | undefined): Map<string, Schema> {
  return (schema && objectView(model, schema)?.fields) ?? new Map();
}

/** A list, an object, or a union of objects. */
export function isStructured(model: NamedSchemas, schema: Schema): boolean {
  return flatTypeOf(model, schema) === "array" || objectView(model, schema) !== undefined;
}

/** A parent with a discriminator stands for any of its subtypes, so it takes their fields too. */
function addSubtypes(model: NamedSchemas, view: Branch, flat: Schema): void {
  const subtypes = subtypesOf(flat).flatMap((each) => viewOf(model, flatten(model, each), new Map()) ?? []);
  if (subtypes.some(({ fields }) => [...fields.keys()].some((name) => !view.fields.has(name))))
    addUnion(model, view, [{ ...view }, ...subtypes]);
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
    if (branches.length > 0) addUnion(model, view, branches);
  }
  return view;
}

function addUnion(model: NamedSchemas, view: Branch, branches: Branch[]): void {
  const added = branches.flatMap(({ fields }) => [...fields]).filter(([name]) => !view.fields.has(name));
  for (const [name, variants] of groupBy(added, ([name]) => name)) {
    const schemas = variants.map(([, field]) => field);
    view.fields.set(name, merge(model, "anyOf", schemas));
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
  return cached(requested, view, () => {
    const undescribed = [...view.required].filter((name) => view.isOpen && !view.fields.has(name));
    return [
      ...[...view.fields].filter(([, field]) => !flatten(model, field).readOnly),
      ...undescribed.map((name): [string, Schema] => [name, {}]),
    ];
  });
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
