// The rule for every response: what the document describes is never refused, what it leaves open is passed on
// whole, and what contradicts it never passes for an answer. Only the top level is checked.
import { type Fields, fieldOf, isAbsent, isObject } from "../checks.ts";
import type { Envelope } from "../definition.ts";
import type { Route } from "../http/call.ts";

/** Why a response can't be trusted. */
export interface ResponseProblem {
  /** Goes on from "The response". */
  says: string;
  /** The top-level field that is at fault, if one is. */
  field?: string | undefined;
}

/** A response's result, unless it has a problem. */
export interface Reading {
  body: unknown;
  problem?: ResponseProblem;
}

export const UNLISTED_STATUS = "has an unexpected status";

export function refused(body: unknown, says: string, field?: string): Reading {
  return { body, problem: { says, field } };
}

/** What the document promises at a status. Returns undefined if it doesn't allow that status. */
export function envelopeFor({ envelopes }: Route, status = 0): Envelope | undefined {
  if (!envelopes) return { types: ["any"] };
  if (envelopes[status]) return envelopes[status];
  const [first] = Object.values(envelopes);
  // Servers often send 200 for a 201, or 204 for nothing. A 202 or a 206 is another kind of answer.
  const standsIn = status <= 201 || status === 204 || first?.empty;
  return envelopes["2XX"] ?? (standsIn ? first : undefined);
}

export function declaredNames(envelope: Envelope): string[] {
  const { objects = [], lists = [], optionalLists = [], required = [], fields = [] } = envelope;
  return [...objects, ...lists, ...optionalLists, ...required, ...fields];
}

/** False for a falsy value, and for an empty list or object. */
export function hasContent(value: unknown): boolean {
  return !!value && (typeof value !== "object" || Object.keys(value).length > 0);
}

/** The values that the document doesn't know, at any depth, by their dotted names. */
export function unknownFields(body: unknown, known: string[]): [name: string, value: unknown][] {
  const queue = isObject(body) ? Object.entries(body) : [];
  for (const [name, value] of queue) {
    const isDescribedWhole = known.includes(name) && !known.some((other) => other.startsWith(`${name}.`));
    if (!isObject(value) || isDescribedWhole) continue;
    for (const key in value) queue.push([`${name}.${key}`, value[key]]);
  }
  return queue.filter(([name, value]) => !known.includes(name) && !isObject(value));
}

/** Some servers fill their fields for errors in every response. */
function isComplaint(value: unknown): boolean {
  return typeof value === "string" ? !/^(ok|success|0|)$/i.test(value) : hasContent(value);
}

/** The names under which a server explains itself. They tell of a failure only where the answer is missing. */
export const EXPLAINS: RegExp = /error|^(message|msg|detail|reason|fault)$/i;

/** Servers leave out an empty list. A renamed one, or a complaint in its place, must not pass for that. */
export function standInForList(body: unknown, known: string[]): string | undefined {
  const [name] =
    unknownFields(body, known).find(
      ([key, value]) => (Array.isArray(value) || EXPLAINS.test(key)) && isComplaint(value),
    ) ?? [];
  return name && `, but has ${JSON.stringify(name)}`;
}

/** Whether a field that is not one of `known` says that the call failed. */
export function reportsFailure(body: Fields, known: string[]): boolean {
  return Object.keys(body).some((name) => {
    if (known.includes(name)) return false;
    if (/^(ok|success)$/i.test(name)) return body[name] === false;
    if (name === "status") return body[name] === "error";
    return /^errors?_?(message|msg|code)?$/i.test(name) && isComplaint(body[name]);
  });
}

const typeOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** Holds parsed JSON to its envelope, and fills in the required lists that it leaves out. */
export function checkEnvelope(body: unknown, envelope: Envelope): Reading {
  const { types = ["object"], objects = [], lists = [], optionalLists = [], required = [] } = envelope;
  const type = typeOf(body);
  if (!types.includes(type) && !types.includes("any")) {
    // Go writes an empty list as null.
    if (type === "null" && types.includes("array")) return { body: [] };
    return refused(body, `is not a JSON ${types.join(" or ")}`);
  }
  if (!isObject(body)) return { body };
  const { values } = envelope;
  if (values) {
    // In a map, `error` is a key like any other, as long as its value has the type of the rest.
    const entries = Object.keys(body).filter((key) => values.includes(typeOf(body[key])));
    return reportsFailure(body, entries) ? refused(body, "holds an error") : { body };
  }
  const known = declaredNames(envelope);
  if (!known.length && !envelope.fields) return { body };

  const has = (name: string): boolean => fieldOf(body, name) !== undefined;
  const allLists = [...lists, ...optionalLists];
  // An optional list may well be left out beside another one.
  const expected = allLists.some((name) => Array.isArray(body[name]) && hasContent(body[name]))
    ? lists
    : allLists;
  const lacksAnswer =
    !known.some(has) || !required.every(has) || expected.some((name) => !hasContent(body[name]));
  // A task's own status may well be "failed", so that counts only where nothing of the record came.
  const hasFailed = reportsFailure(body, known) || (!known.some(has) && /^fail/i.test(`${body.status}`));
  if (lacksAnswer && hasFailed) return refused(body, "holds an error");

  for (const name of objects) {
    if (!isObject(body[name])) return refused(body, `has no ${name} object`, name);
  }
  if (required.length && ![...required, ...objects, ...lists].some(has))
    return refused(body, `has no ${required[0]}`, required[0]);
  for (const name of expected) {
    if (Array.isArray(body[name])) continue;
    if (!isAbsent(body[name])) return refused(body, `has a ${name} that is not a list`, name);
    const standIn = standInForList(body, known);
    if (standIn) return refused(body, `has no ${name}${standIn}`, name);
  }
  for (const name of lists) body[name] ??= [];
  return { body };
}
