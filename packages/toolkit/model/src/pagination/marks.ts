// Providers' own marks for pagination, in the terms of `x-pagination`.
import { isRecord, type Json, list, record, text } from "../json.ts";
import type { Call, Entry } from "../operation/entry.ts";
import type { Route } from "../types/contract.ts";
import type { NamedSchemas } from "../types/schema.ts";
import type { WrittenPagination } from "./check.ts";
import { completed, type PaginationGuess } from "./convention.ts";
import { pageOf } from "./details.ts";
import { sidesOf } from "./fields.ts";
import { recordLists } from "./records.ts";

/** `false` says that there is only one page. */
type Translation = Partial<WrittenPagination> | false | undefined;

/** `$.a['b']`, `$request.a.b` and `$response.a.b` all give `a.b`. */
function dotted(path: unknown): string | undefined {
  return text(path)
    ?.replace(/\[["']([^"']*)["']\]/g, ".$1")
    .replace(/^\$(request|response)?\.?|(\[\*\]|\.\*)$/g, "");
}

function cursorKeys(cursor: string | undefined, next: string | undefined): Translation {
  const [, items, field] = /^(.*?)\[(?:-1:?|\(@\.length ?- ?1\))\]\.(.+)$/.exec(next ?? "") ?? [];
  return field ? { style: "lastItem", cursor, next: field, items } : { cursor, next };
}

function fromSpeakeasy(mark: Json): Translation {
  const outputs = record(mark.outputs);
  const inputs = list(mark.inputs).map(record);
  const [page, offset, cursor, pageSize] = ["page", "offset", "cursor", "limit"].map((role) =>
    text(inputs.find(({ type }) => type === role)?.name),
  );
  const shared = { items: dotted(outputs.results), pageSize };
  if (mark.type === "url") return { ...shared, style: "link", next: dotted(outputs.nextUrl) };
  if (mark.type === "cursor") return { ...shared, ...cursorKeys(cursor, dotted(outputs.nextCursor)) };
  if (mark.type !== "offsetLimit") return undefined;
  return page
    ? { ...shared, style: "page", cursor: page, totalPages: dotted(outputs.numPages) }
    : { ...shared, style: "offset", cursor: offset };
}

function fromFern(mark: Json): Translation {
  const shared = { items: dotted(mark.results), hasMore: dotted(mark["has-next-page"]) };
  const url = dotted(mark.next_uri ?? mark.next_path);
  if (url) return { ...shared, style: "link", next: url };
  if (mark.cursor) return { ...shared, ...cursorKeys(dotted(mark.cursor), dotted(mark.next_cursor)) };
  const cursor = dotted(mark.offset);
  if (!cursor) return undefined;
  // Fern has one key for both, so the parameter's name decides.
  const isOffset = /(offset|skip|start\w*|from)$/i.test(cursor) || (!!mark.step && !/page/i.test(cursor));
  return { ...shared, style: isOffset ? "offset" : "page", cursor, pageSize: dotted(mark.step) };
}

function fromAzure({ nextLinkName, itemName, operationName }: Json, { method }: Route): Translation {
  if (!nextLinkName) return false;
  const nextMethod = method !== "GET" && !operationName ? "GET" : undefined;
  return { style: "link", next: text(nextLinkName), items: text(itemName) ?? "value", nextMethod };
}

const READERS: Record<string, (mark: Json, route: Route) => Translation> = {
  "x-speakeasy-pagination": fromSpeakeasy,
  "x-fern-pagination": fromFern,
  "x-ms-pageable": fromAzure,
};

/** What the provider's mark on an operation says, if it has one. `false` says that it is not paginated. */
export function markedPagination(
  model: NamedSchemas,
  { route, node, reader }: Entry,
  call: Call,
): PaginationGuess | false | undefined {
  const [key = "", read] = Object.entries(READERS).find(([name]) => name in node) ?? [];
  // `true` takes the mark at the top of the document.
  const mark = node[key] === true ? reader.document.root[key] : node[key];
  if (mark === false) return false;
  const keys = isRecord(mark) ? read?.(mark, route) : undefined;
  if (!keys) return keys;

  const evidence = `The provider marks it with ${key}.`;
  const sides = sidesOf(model, call);
  const response = sides?.response ?? [];
  // A mark may leave the list out, or name something that only holds it.
  const named = response.find(({ name, type }) => name === keys.items && type === "array");
  const [records, rival] = named ? [named] : recordLists(model, route, response);
  if (!sides || !records || rival) return { written: keys as WrittenPagination, evidence };

  // Speakeasy names a field of a body without its path.
  const [cursor, size] = [keys.cursor, keys.pageSize].map(
    (wanted) =>
      sides.request.find(({ name }) => name === wanted) ??
      sides.request.find(({ name }) => name.endsWith(`.${wanted}`)),
  );
  const found = { ...keys, items: records.name, cursor: cursor?.name ?? keys.cursor, pageSize: size?.name };
  return { written: completed({ cursor, keys: found }, pageOf(sides, records)), evidence };
}
