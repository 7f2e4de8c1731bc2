import type { Pagination } from "@codesec/runtime";
import { defined, type Json } from "../json.ts";
import { fieldAt } from "../schema/fields.ts";
import { flatten } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { Input, Operation } from "../types/model.ts";
import type { NamedSchemas, Schema } from "../types/schema.ts";
import type { Complain } from "./skip.ts";

const NAMES = ["cursor", "next", "items", "hasMore", "total", "pageSize"];
export const PAGINATION_KEYS = ["style", ...NAMES, "firstPage"];

/** The keys that would do nothing in each style. */
const UNUSED: Record<string, string[]> = {
  cursor: ["total", "firstPage"],
  page: ["next"],
  offset: ["next", "firstPage"],
  link: ["cursor", "hasMore", "total", "firstPage"],
};

type Written = Omit<Pagination, "in" | "pageSize"> & { pageSize?: string };
type Call = Pick<Operation, "inputs" | "body" | "successes">;

interface RequestField {
  in: Pagination["in"];
  schema: Schema;
  /** Where the field is a whole input. */
  input?: Input;
}

/** Checks `x-pagination` against the operation, and marks the inputs that a walk sets. */
export function paginationOf(
  model: NamedSchemas,
  call: Call,
  { written, complain }: { written: Json; complain: Complain },
): Pagination | undefined {
  const slips = slipsIn(written);
  for (const slip of slips) complain(slip);
  if (slips.length > 0) return undefined;
  const paging = written as unknown as Written;
  for (const slip of slipsAgainstReply(model, call, paging)) complain(slip);

  const [cursor, size] = (["cursor", "pageSize"] as const).map((key) => {
    const name = paging[key];
    if (name === undefined) return undefined;
    const field = requestField(model, call, name);
    if (field?.input) field.input.paging = key;
    return field ?? complain(`has the ${key} "${name}", which is no query parameter or field of the body`);
  });
  if (cursor && size && cursor.in !== size.in)
    complain("needs the cursor and the page size both in the query, or both in the body");
  return defined({
    ...paging,
    style: paging.style === "cursor" ? undefined : paging.style,
    in: cursor?.in ?? size?.in ?? "query",
    pageSize: size && boundsOf(String(paging.pageSize), flatten(model, size.schema)),
  });
}

function slipsIn(written: Json): string[] {
  const { style = "cursor", firstPage = 1 } = written;
  if (typeof style !== "string" || !Object.hasOwn(UNUSED, style))
    return [`needs a style of ${Object.keys(UNUSED).join(", ")}`];
  const keys = Object.keys(written);
  return [
    ...keys
      .filter((key) => !PAGINATION_KEYS.includes(key))
      .map((key) => `has the unknown key ${key}; it takes ${PAGINATION_KEYS.join(", ")}`),
    ...keys
      .filter((key) => UNUSED[style]?.includes(key))
      .map((key) => `has ${key}, which the style ${style} doesn't use`),
    ...keys
      .filter(
        (key) => NAMES.includes(key) && (typeof written[key] !== "string" || written[key].endsWith(".")),
      )
      .map((key) => `needs a field's name in ${key}`),
    ...(written.items === undefined
      ? ['needs items: the name of the list, or "" where the reply is the list']
      : []),
    ...(style !== "link" && !written.cursor
      ? ["needs cursor: the request's field that says where a page starts"]
      : []),
    ...(Number.isInteger(firstPage) ? [] : ["needs a whole number in firstPage"]),
  ];
}

function slipsAgainstReply(model: NamedSchemas, { successes }: Call, paging: Written): string[] {
  const replies = successes.filter(({ format }) => format === "json").map(({ schema = {} }) => schema);
  if (replies.length === 0) return ["needs a JSON reply"];
  const {
    style = "cursor",
    items,
    hasMore,
    total,
    next = style === "cursor" ? paging.cursor : undefined,
  } = paging;
  return Object.entries(defined({ items, next, hasMore, total })).flatMap(([key, name = ""]) => {
    const field = replies.map((reply) => fieldAt(model, reply, name)).find(Boolean);
    if (!field) return [`needs ${key} to name a field of the reply, which has no "${name}"`];
    const wanted = key === "items" ? "array" : key === "hasMore" ? "boolean" : undefined;
    const type = typeOf(flatten(model, field));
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

function boundsOf(name: string, size: Schema): Pagination["pageSize"] {
  const { exclusiveMinimum: above, exclusiveMaximum: below } = size;
  const min = size.minimum ?? (above === undefined ? 1 : Math.floor(above) + 1);
  const max = size.maximum ?? (below === undefined ? undefined : Math.ceil(below) - 1);
  // The largest value of an integer type is no size that a server means to serve.
  return max === undefined || max >= 2 ** 31 - 1 ? [name, min] : [name, min, max];
}
