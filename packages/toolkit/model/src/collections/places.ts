// Where a response holds its record, or its list of records.

import { jsonSchemaOf } from "../operation/successes.ts";
import { fieldAt, fieldsOf, objectView } from "../schema/fields.ts";
import { flatTypeOf, flatten } from "../schema/flatten.ts";
import type { Operation } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { singular, wordsOf } from "../words.ts";
import { PARAMETER, pathShape } from "./path-shape.ts";

export interface Place {
  /** A dotted field. Empty where it is the response itself. */
  at: string;
  /** Of one record. */
  schema: Schema;
}

/** Names in any case and with any separator compare equal. */
export const lettersOf = (name: string): string => singular(wordsOf(name).join(""));

const WRAPPERS = ["data", "result", "item", "record", "value", "response", "payload"];

export function listIn(model: NamedSchemas, operation: Operation): Place | undefined {
  const schema = jsonSchemaOf(operation);
  const itemsOf = (list: Schema): Schema => flatten(model, list).items ?? {};
  const isRecordList = (list: Schema): boolean =>
    flatTypeOf(model, list) === "array" && objectView(model, itemsOf(list)) !== undefined;
  if (!schema) return undefined;
  if (operation.pagination) {
    const { items: at } = operation.pagination;
    return { at, schema: itemsOf(fieldAt(model, schema, at) ?? {}) };
  }
  if (operation.effect !== "read") return undefined;
  if (isRecordList(schema)) return { at: "", schema: itemsOf(schema) };

  // One record may hold a list too. It has an id or a name, or a parameter picks it.
  const view = objectView(model, schema);
  const shape = pathShape(operation.path);
  if (!view || view.isUnion || view.fields.has("id") || view.fields.has("name") || shape.at(-1) === PARAMETER)
    return undefined;
  const lists = [...view.fields].filter(
    ([name, field]) => isRecordList(field) && !/error|warning|link/i.test(name),
  );
  const named = lists.filter(([name]) =>
    [...WRAPPERS, lettersOf(shape.at(-1) ?? "")].includes(lettersOf(name)),
  );
  const [only, another] = named.length > 0 ? named : lists;
  return only && !another ? { at: only[0], schema: itemsOf(only[1]) } : undefined;
}

/** Looks inside envelopes such as `{ data: … }` and `{ order: … }`. */
export function recordIn(model: NamedSchemas, schema: Schema | undefined, noun: string): Place | undefined {
  if (!schema || !objectView(model, schema)) return undefined;
  let place: Place = { at: "", schema };
  for (let depth = 0; depth < 2; depth++) {
    const fields = fieldsOf(model, place.schema);
    const inner = [...fields].find(
      ([name, field]) =>
        (fields.size === 1 || [...WRAPPERS, lettersOf(noun)].includes(lettersOf(name))) &&
        fieldsOf(model, field).size > 0,
    );
    if (!inner || fields.has("id") || fields.has("name")) break;
    place = { at: place.at ? `${place.at}.${inner[0]}` : inner[0], schema: inner[1] };
  }
  return place;
}
