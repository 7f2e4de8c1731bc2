import { checkNames, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Pagination } from "../definition.ts";
import { sessionOf } from "../operations/operation.ts";
import { checked, type Wrapper } from "../operations/steps.ts";
import type { RawPaginationOptions } from "../options.ts";
import { cursorPaging } from "../paging/cursor.ts";
import { unknownFirstPage } from "../paging/first-page.ts";
import { lastItemPaging } from "../paging/last-item.ts";
import { linkPaging } from "../paging/link.ts";
import { offsetPaging } from "../paging/offset.ts";
import { eachItem, paginate, type Selection, wholePage } from "../paging/paginate.ts";
import { snapshot } from "../snapshot.ts";
import { rawSteps, routeOf } from "./raw.ts";

type Arguments = [client: Client, method: string, path: string, options: RawPaginationOptions];

const STYLES = {
  cursor: cursorPaging,
  page: unknownFirstPage,
  offset: offsetPaging,
  link: linkPaging,
  lastItem: lastItemPaging,
};
const FIELDS = [
  "style",
  "in",
  "cursor",
  "next",
  "items",
  "hasMore",
  "total",
  "totalPages",
  "nextMethod",
  "firstPage",
];

function checkPagination(given: RawPaginationOptions["pagination"], method: string): Pagination {
  checkNames(given, FIELDS, { label: "pagination" });
  const { style = "cursor", in: place = method === "GET" ? "query" : "body", cursor, items } = given;
  if (!Object.hasOwn(STYLES, style))
    refuse(`pagination.style must be one of: ${Object.keys(STYLES).join(", ")}.`);
  if (place !== "query" && place !== "body") refuse("pagination.in must be query or body.");
  if (typeof items !== "string")
    refuse('pagination.items must name the list, or be "" if the response is the list.');
  if (style !== "link" && !cursor)
    refuse("pagination.cursor must name the field that says where a page starts.");
  return { ...given, in: place };
}

const paged: Wrapper = ({ optionNames }) => ({
  optionNames: [...optionNames.filter((name) => name !== "parseAs"), "pagination", "prefetch"],
});

async function* paginateRaw(
  [client, method, path, options]: Arguments,
  select: Selection<unknown>,
): AsyncGenerator<unknown> {
  const route = routeOf(method, path, options);
  const pagination = checked(route, () => checkPagination(options?.pagination, route.method));
  const features = [rawSteps, paged, STYLES[pagination.style ?? "cursor"]];
  yield* paginate(
    features,
    { session: sessionOf(client), route: { ...route, pagination }, input: {}, options },
    select,
  );
}

/**
 * The paginated form of `client.raw`: yields every item of every page, with the same checks as an operation's `.items`. It is a function
 * of its own so that other bundles leave it out.
 *
 * @example
 * rawItems<Scan>(client, "GET", "/scans", { pagination: { cursor: "cursor", items: "scans" } });
 */
export function rawItems<Item = unknown>(
  ...[client, method, path, options]: Arguments
): AsyncGenerator<Item, void, undefined> {
  return paginateRaw([client, method, path, snapshot(options)], eachItem) as AsyncGenerator<
    Item,
    void,
    undefined
  >;
}

/** As `rawItems`, but yields every page as the server sent it. */
export function rawPages<Page = unknown>(
  ...[client, method, path, options]: Arguments
): AsyncGenerator<Page, void, undefined> {
  return paginateRaw([client, method, path, snapshot(options)], wholePage) as AsyncGenerator<
    Page,
    void,
    undefined
  >;
}
