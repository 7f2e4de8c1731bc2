import { messageOf } from "../error.ts";
import { defined, ifAny, type Json, record } from "../json.ts";
import type { Marks } from "../types/schema.ts";
import { assumptionsIn } from "./notes.ts";
import type { Reader } from "./reader.ts";

/** Our extensions on a schema. */
export function marksOf(reader: Reader, node: Json): Marks | undefined {
  return ifAny(
    defined({
      // Other tools write an `x-id` of their own, which is text.
      id: node["x-id"] === true || undefined,
      pathId: flagIn(reader, node, "x-path-id"),
      filter: flagIn(reader, node, "x-filter") || undefined,
      switch: switchIn(reader, node),
      refuse: refusalIn(reader, node),
      assumptions: assumptionsIn(node),
    }),
  );
}

function flagIn(reader: Reader, node: Json, key: string): boolean | undefined {
  const value = node[key];
  return value === undefined || typeof value === "boolean"
    ? value
    : reader.mistaken(node, key, "must be true or false");
}

function switchIn(reader: Reader, node: Json): string | undefined {
  const value = node["x-switch"];
  if (value === undefined || typeof value === "string") return value;
  return reader.mistaken(node, "x-switch", "must be the name of a boolean beside this field");
}

function refusalIn(reader: Reader, node: Json): Marks["refuse"] {
  if (node["x-refuse"] === undefined) return undefined;
  const { pattern, reason } = record(node["x-refuse"]);
  if (typeof pattern !== "string" || typeof reason !== "string") {
    return reader.mistaken(node, "x-refuse", "needs a pattern and a reason");
  }
  try {
    new RegExp(pattern);
  } catch (error) {
    return reader.mistaken(node, "x-refuse", `has a bad pattern: ${messageOf(error)}`);
  }
  return { pattern, reason };
}
