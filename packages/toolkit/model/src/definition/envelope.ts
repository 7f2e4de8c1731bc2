// What the document promises of a response's top level, in the form that the runtime checks.
import type { Envelope } from "@codesec/runtime";
import { defined, ifAny } from "../json.ts";
import { isRecordLike } from "../pagination/fields.ts";
import { fieldAt, type ObjectView, objectView } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { allowsNull, branchesOf, typeOf, typesIn } from "../schema/traits.ts";
import type { Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";

const ABOUT_LISTS =
  /total|count|pag|next|prev|cursor|token|marker|more|limit|offset|meta|link|^(ok|success|object|kind|etag|url|size)$/i;

export function envelopeOf(model: Model, operation: Operation, schema: Schema): Envelope {
  const flat = flatten(model, schema);
  const types = allTypesOf(model, flat);
  const view = objectView(model, schema);
  if (!view) return { types };
  const typed: Envelope = types.includes("null") ? { types: ["object", "null"] } : {};
  if (view.fields.size > 0) return { ...typed, ...fieldsOf(model, operation, view) };

  const { additionalProperties: entry, patternProperties } = flat;
  const values = typeof entry === "object" && !patternProperties && allTypesOf(model, flatten(model, entry));
  if (values && !values.includes("any")) return { ...typed, values };

  // An object that names no fields is free-form. From a write, it is also how documents say "nothing".
  if (operation.effect === "read" || entry || patternProperties) return typed;
  return defined({ ...typed, empty: true, fields: operation.method === "DELETE" ? [] : undefined });
}

function allTypesOf(model: Model, flat: Schema): string[] {
  const all = [...new Set(jsonTypesOf(model, flat, new Set()))];
  return all.includes("any") || all.length === 0 ? ["any"] : all;
}

function jsonTypesOf(model: Model, flat: Schema, seen: Set<Schema>): string[] {
  if (seen.has(flat)) return [];
  seen.add(flat);
  const implied = typeOf(flat);
  const nulls = allowsNull(flat) ? ["null"] : [];
  const types = typesIn(flat) ?? (implied && [implied, ...nulls]);
  if (types) return types.map((type) => (type === "integer" ? "number" : type));
  return branchesOf(flat)?.flatMap((branch) => jsonTypesOf(model, flatten(model, branch), seen)) ?? ["any"];
}

function fieldsOf(model: Model, operation: Operation, view: ObjectView): Envelope {
  const { pagination } = operation;
  const wrapsLists = pagination !== undefined || !isRecordLike([...view.fields.keys()]);
  const isOnlyLists = [...view.fields].every(
    ([name, field]) => ABOUT_LISTS.test(name) || typeOf(flatten(model, field)) === "array",
  );
  const groups = { objects: [], lists: [], optionalLists: [], required: [], fields: [] } as Record<
    "objects" | "lists" | "optionalLists" | "required" | "fields",
    string[]
  >;

  function groupOf(name: string, field: Schema): keyof typeof groups {
    const type = typeOf(field);
    const isRequired = view.required.has(name) && !field.writeOnly;
    const isPromised = isRequired && !allowsNull(field);
    if (type === "array" && wrapsLists && isPromised) return "lists";
    // Where the response is about more than its lists, another list is no sign that this one was renamed.
    const isAnswer = isOnlyLists && !/^(warnings|errors)$/i.test(name);
    if (type === "array" && isAnswer && !isRequired && !view.isOpen) return "optionalLists";
    // Go and protobuf servers leave everything out of an empty page.
    if (!isRequired || pagination) return "fields";
    return isPromised && type === "object" ? "objects" : "required";
  }

  for (const [name, field] of view.fields) groups[groupOf(name, flatten(model, field))].push(name);
  groups.fields.push(...namesBesidePagination(model, operation));
  return defined(Object.fromEntries(Object.entries(groups).map(([key, names]) => [key, ifAny(names)])));
}

/** The dotted names in each nested object that holds the list or a paging field, to tell a renamed one from them. */
function namesBesidePagination(model: Model, { pagination, successes }: Operation): string[] {
  const { items, cursor, next = cursor, hasMore, total, totalPages } = pagination ?? {};
  const holders = [items, next, hasMore, total, totalPages].flatMap((name = "") =>
    [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index)),
  );
  return [...new Set(holders)].flatMap((holder) => {
    const schema = successes.map(({ schema = {} }) => fieldAt(model, schema, holder)).find(Boolean);
    return [...(objectView(model, schema ?? {})?.fields.keys() ?? [])].map((name) => `${holder}.${name}`);
  });
}
