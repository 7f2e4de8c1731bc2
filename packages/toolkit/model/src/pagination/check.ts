import type { Pagination } from "@codesec/runtime";
import { defined, type Json } from "../json.ts";
import type { Call } from "../operation/entry.ts";
import { fieldAt } from "../schema/fields.ts";
import { flatTypeOf, flatten } from "../schema/flatten.ts";
import type { Input } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import { firstNumberOf } from "./counters.ts";

const NAMES = ["cursor", "next", "items", "hasMore", "total", "totalPages", "pageSize"];
export const PAGINATION_KEYS: string[] = ["style", ...NAMES, "firstPage", "nextMethod"];

/** The keys that would do nothing in each style. */
const UNUSED: Record<string, string[]> = {
  cursor: ["totalPages", "firstPage", "nextMethod"],
  page: ["next", "nextMethod"],
  offset: ["next", "totalPages", "nextMethod"],
  link: ["cursor", "totalPages", "firstPage"],
  lastItem: ["totalPages", "firstPage", "nextMethod"],
};

/** The value of `x-pagination`. */
export type WrittenPagination = Omit<Pagination, "in" | "pageSize"> & { pageSize?: string | undefined };

interface RequestField {
  in: Pagination["in"];
  schema: Schema;
  /** Where the field is a whole input. */
  input?: Input;
}

/** Checks the keys of `x-pagination` against the operation. If they fit, it marks the inputs that pagination sets. */
export function checkPagination(
  model: NamedSchemas,
  call: Call,
  { keys, leastSize = 1 }: { keys: Json; leastSize?: number },
): { pagination?: Pagination; slips: string[] } {
  const slips = slipsIn(keys);
  if (slips.length > 0) return { slips };
  const written = keys as unknown as WrittenPagination;
  slips.push(...slipsAgainstResponse(model, call, written));

  const [cursor, size] = (["cursor", "pageSize"] as const).map((key) => {
    const name = written[key];
    const field = name === undefined ? undefined : requestField(model, call, name);
    if (name !== undefined && !field)
      slips.push(`has the ${key} "${name}", which is no query parameter or field of the body`);
    return field;
  });
  if (cursor && size && cursor.in !== size.in)
    slips.push("needs the cursor and the page size both in the query, or both in the body");
  if (slips.length > 0) return { slips };

  if (cursor?.input) cursor.input.paging = "cursor";
  if (size?.input) size.input.paging = "pageSize";
  const schema = flatten(model, cursor?.schema ?? {});
  const described = firstNumberOf({ schema, description: `${schema.description}` });
  const pagination = defined({
    ...written,
    style: written.style === "cursor" ? undefined : written.style,
    in: cursor?.in ?? size?.in ?? "query",
    firstPage: written.firstPage ?? (written.style === "page" ? described : undefined),
    pageSize: size && boundsOf(String(written.pageSize), flatten(model, size.schema), leastSize),
  });
  return { pagination, slips };
}

function slipsIn(written: Json): string[] {
  const { style = "cursor", firstPage = 1, nextMethod = "GET" } = written;
  if (typeof style !== "string" || !Object.hasOwn(UNUSED, style))
    return [`needs a style of ${Object.keys(UNUSED).join(", ")}`];
  const slips: string[] = [];
  for (const [key, value] of Object.entries(written)) {
    if (UNUSED[style]?.includes(key)) slips.push(`has ${key}, which the style ${style} doesn't use`);
    if (NAMES.includes(key) && (typeof value !== "string" || value.endsWith(".")))
      slips.push(`needs a field's name in ${key}`);
  }
  if (written.items === undefined)
    slips.push('needs items: the name of the list, or "" where the response is the list');
  if (style !== "link" && !written.cursor)
    slips.push("needs cursor: the request's field that says where a page starts");
  if (!Number.isInteger(firstPage)) slips.push("needs a whole number in firstPage");
  if (nextMethod !== "GET") slips.push("takes only GET in nextMethod");
  return slips;
}

function slipsAgainstResponse(
  model: NamedSchemas,
  { successes }: Call,
  written: WrittenPagination,
): string[] {
  const bodies = successes
    .filter(({ format }) => format === "json" || format === "any")
    .map(({ schema = {} }) => schema);
  if (bodies.length === 0) return ["needs a JSON response"];
  const { style = "cursor", items, hasMore, total, totalPages, cursor } = written;
  const { next = { cursor, lastItem: "id" }[style as string] } = written;
  const inBody = (name: string): Schema | undefined =>
    bodies.map((body) => fieldAt(model, body, name)).find(Boolean);

  return Object.entries(defined({ items, next, hasMore, total, totalPages })).flatMap(([key, name = ""]) => {
    const isOfItem = key === "next" && style === "lastItem";
    const field = isOfItem
      ? fieldAt(model, flatten(model, inBody(items) ?? {}).items ?? {}, name)
      : inBody(name);
    const holder = isOfItem ? "an item" : "the response";
    if (!field) return [`needs ${key} to name a field of ${holder}, which has no "${name}"`];
    const wanted = key === "items" ? "array" : key === "hasMore" ? "boolean" : undefined;
    const type = flatTypeOf(model, field);
    const fits = !type || (wanted ? type === wanted : type !== "array" && type !== "object");
    return fits ? [] : [`has "${name}" for ${key}, and its type is ${type}`];
  });
}

function requestField(model: NamedSchemas, { inputs, body }: Call, name: string): RequestField | undefined {
  const places = inputs.flatMap((input): RequestField[] => {
    if (input.in !== "query" && input.in !== "body") return [];
    const isWhole = input.in === "body" && body?.layout === "whole";
    if (!isWhole && input.wireName === name) return [{ in: input.in, schema: input.schema, input }];
    const prefix = isWhole ? "" : `${input.wireName}.`;
    const schema = name.startsWith(prefix) && fieldAt(model, input.schema, name.slice(prefix.length));
    return schema ? [{ in: input.in, schema }] : [];
  });
  return places[0];
}

function boundsOf(name: string, size: Schema, least: number): Pagination["pageSize"] {
  const { exclusiveMinimum: above, exclusiveMaximum: below } = size;
  const min = size.minimum ?? (above === undefined ? least : Math.floor(above) + 1);
  const max = size.maximum ?? (below === undefined ? undefined : Math.ceil(below) - 1);
  // The largest value of an integer type is no size that a server means to serve.
  return max === undefined || max >= 2 ** 31 - 1 ? [name, min] : [name, min, max];
}
