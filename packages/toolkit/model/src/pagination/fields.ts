// The fields of a request and of a response, in the form that the pagination conventions read.

import type { Call } from "../operation/entry.ts";
import { fieldsOf } from "../schema/fields.ts";
import { flatten, kindsOf } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";

export interface Field {
  /** Dotted, from the top level. Empty for a response that is itself a list. */
  name: string;
  /** The last part of the name, in lower case and with only its letters, so that any spelling matches. */
  letters: string;
  schema: Schema;
  type: string | undefined;
  description: string;
  depth: number;
  parent?: Field | undefined;
  /** Where a request holds it. */
  in?: string | undefined;
}

/** An operation's request and response, nearest fields first. */
export interface Sides {
  request: Field[];
  response: Field[];
}

const MAX_DEPTH = 3;
/** Past this many fields, deeper objects are a record's own details and are not opened. */
const MAX_FIELDS = 200;

export const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

function fieldNamed(model: NamedSchemas, [key, written]: [string, Schema], parent?: Field): Field {
  const schema = flatten(model, written);
  const types = kindsOf(model, schema).map(typeOf);
  return {
    name: parent ? `${parent.name}.${key}` : key,
    letters: lettersOf(key),
    schema,
    type: typeOf(schema) ?? (types.includes("string") ? "string" : types.find(Boolean)),
    description: typeof schema.description === "string" ? schema.description.slice(0, 1000) : "",
    depth: parent ? parent.depth + 1 : 0,
    parent,
  };
}

function fieldsBelow(model: NamedSchemas, top: Iterable<[string, Schema]>): Field[] {
  const fields = [...top].map((entry) => fieldNamed(model, entry));
  for (const parent of fields) {
    // A dot in an object's key would be read as a step.
    const hasDottedKey = parent.name.split(".").length > parent.depth + 1;
    if (parent.depth === MAX_DEPTH || hasDottedKey || fields.length > MAX_FIELDS) continue;
    for (const entry of fieldsOf(model, parent.schema)) fields.push(fieldNamed(model, entry, parent));
  }
  return fields;
}

/** Nothing for an operation whose response holds no list. */
export function sidesOf(model: NamedSchemas, call: Call): Sides | undefined {
  const schema = call.successes.find(({ format }) => format === "json")?.schema ?? {};
  const whole = fieldNamed(model, ["", schema]);
  const response = whole.type === "array" ? [whole] : fieldsBelow(model, fieldsOf(model, schema));
  return response.some(({ type }) => type === "array")
    ? { request: requestFieldsOf(model, call), response }
    : undefined;
}

function requestFieldsOf(model: NamedSchemas, { inputs, body }: Call): Field[] {
  return ["query", "body"].flatMap((place) => {
    const isWhole = place === "body" && body?.layout === "whole";
    const top = isWhole
      ? fieldsOf(model, body.schema)
      : inputs
          .filter((input) => input.in === place)
          .map(({ wireName, schema }): [string, Schema] => [wireName, schema]);
    return fieldsBelow(model, top).map((field) => Object.assign(field, { in: place }));
  });
}

export const isNumber = ({ type }: Field): boolean => type === "integer" || type === "number";
export const isScalar = (field: Field): boolean => (field.type ?? "string") === "string" || isNumber(field);

/** Whether an object with these fields is one record, which may hold lists, and not a wrapper around a list. */
export function isRecordLike(names: string[]): boolean {
  return names.length > 10 || names.some((name) => /^(id|uuid|guid|sid|sha|slug|name|title)$/i.test(name));
}

/** The candidate with the highest score, if that is above zero, and those that tie with it. */
export function highest<Candidate>(
  candidates: Candidate[],
  scoreOf: (candidate: Candidate) => number,
): Candidate[] {
  const scores = candidates.map(scoreOf);
  const best = scores.reduce((one, other) => Math.max(one, other), 0);
  return best > 0 ? candidates.filter((_, index) => scores[index] === best) : [];
}
