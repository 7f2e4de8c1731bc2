import {
  branchesOf,
  flatten,
  isId,
  isPathId,
  knownValues,
  type Model,
  objectView,
  requestFields,
  type Schema,
} from "@codesec/model";
import { clipped } from "./size.ts";

const MOST_VALUES = 30;

export interface Detail {
  /** How many levels of fields to show. */
  depth: number;
  /** How many characters of each description. */
  words: number;
}

/** A request's schema, down to a depth. It takes whatever the whole schema takes, and more. */
export function outlineOf(model: Model, schema: Schema, detail: Detail): Schema {
  const flat = flatten(model, schema);
  const view = objectView(model, flat);
  const values = knownValues(flat);
  const outline: Schema = { type: isId(flat) ? ["string", "integer"] : view ? "object" : flat.type };
  if (flat.description && detail.words > 0) outline.description = clipped(flat.description, detail.words);
  if (values && flat.enum && values.length <= MOST_VALUES) outline.enum = values;
  else if (values) outline.examples = values.slice(0, MOST_VALUES);
  if (detail.depth === 0) return outline;

  const below = (inner: Schema): Schema => outlineOf(model, inner, { ...detail, depth: detail.depth - 1 });
  if (view) {
    const fields = requestFields(model, view).filter(([, field]) => !isPathId(flatten(model, field)));
    const required = fields.map(([name]) => name).filter((name) => view.required.has(name));
    outline.properties = Object.fromEntries(fields.map(([name, field]) => [name, below(field)]));
    if (required.length > 0) outline.required = required;
  } else if (flat.items) outline.items = below(flat.items);
  else outline.anyOf = branchesOf(flat)?.map(below);
  return outline;
}
