import type { Security } from "@codesec/runtime";
import type { Fault } from "../contract/faults.ts";
import type { Reader } from "../contract/reader.ts";
import type { ReadRoute } from "../contract/routes.ts";
import { type Json, record } from "../json.ts";
import type { Operation } from "../types/model.ts";

/** A route, with the document that it is from. */
export interface Entry extends ReadRoute {
  reader: Reader;
  /** That document's position. */
  document: number;
  /** What is broken in the route, or in what it reaches. */
  damage: Fault | undefined;
  /** The security of a route that states none. */
  unstated: Security;
}

/** What conventions and extensions read of an operation. */
export type Call = Pick<Operation, "inputs" | "body" | "successes">;

/** Says that one of our extensions on an operation is wrong. */
export type Complain = (message: string) => void;

export interface Extension {
  written: Json;
  complain: Complain;
}

export function complainerFor({ reader, node, route }: Entry, key?: string): Complain {
  const subject = `${route.method} ${route.path}:${key ? ` ${key}` : ""}`;
  return (message) => reader.mistakes.push(reader.fault(node, `${subject} ${message}`, key));
}

/** One of our extensions that holds an object with these fields, if the operation has it. */
export function extensionOn(entry: Entry, key: string, fields: string[]): Extension | undefined {
  const { node, reader } = entry;
  if (node[key] === undefined) return undefined;
  const written = record(node[key]);
  // Other tools use the same keys for things of their own, which have none of our fields.
  if (!fields.some((field) => field in written))
    return reader.foreign(node, key, `must have some of ${fields.join(", ")}`);
  const complain = complainerFor(entry, key);
  for (const unknown of Object.keys(written).filter((name) => !fields.includes(name)))
    complain(`has the unknown key ${unknown}; it takes ${fields.join(", ")}`);
  return { written, complain };
}
