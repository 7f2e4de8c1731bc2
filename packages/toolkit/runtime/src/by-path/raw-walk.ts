import { checkNames, isAbsent, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Pagination } from "../definition.ts";
import { envelopeProblem } from "../features/envelope.ts";
import type { Attempt } from "../http/call.ts";
import { sessionOf } from "../operations/operation.ts";
import { distrust, readJson } from "../operations/reply.ts";
import { checked, type Wrapper } from "../operations/steps.ts";
import type { RawWalkOptions } from "../options.ts";
import { valueAt } from "../paging/fields.ts";
import { linkPaging } from "../paging/link.ts";
import { nestedCursorPaging } from "../paging/nested-cursor.ts";
import { numberedPaging } from "../paging/numbered.ts";
import { eachItem, type Selection, walk, wholePage } from "../paging/walk.ts";
import { snapshot } from "../snapshot.ts";
import { rawSteps, routeOf } from "./raw.ts";

type Arguments = [client: Client, method: string, path: string, options: RawWalkOptions];

const STYLES = { cursor: nestedCursorPaging, page: numberedPaging, offset: numberedPaging, link: linkPaging };
const FIELDS = ["style", "in", "cursor", "next", "items", "hasMore", "total", "firstPage"];

function checkPagination(given: RawWalkOptions["pagination"], method: string): Pagination {
  checkNames(given, FIELDS, { label: "pagination" });
  const { style = "cursor", in: place = method === "GET" ? "query" : "body", cursor, items } = given;
  if (!Object.hasOwn(STYLES, style))
    refuse(`pagination.style must be one of: ${Object.keys(STYLES).join(", ")}.`);
  if (place !== "query" && place !== "body") refuse("pagination.in must be query or body.");
  if (typeof items !== "string")
    refuse('pagination.items must name the list, or be "" if the reply is the list.');
  if (style !== "link" && !cursor)
    refuse("pagination.cursor must name the field that says where a page starts.");
  return { ...given, in: place };
}

/** The caller typed the list's name, so a reply that has only some other list must not pass for an empty one. */
function readPage(attempt: Attempt): unknown {
  const body = readJson(attempt);
  const { items } = attempt.call.route.pagination as Pagination;
  const isMissing = isAbsent(valueAt(body, items));
  const problem = isMissing && envelopeProblem(body, { lists: [items] }, ["errorKey", "renamedList"]);
  return problem ? distrust(attempt, problem.says, body) : body;
}

const paged: Wrapper = ({ optionNames }) => ({
  optionNames: [...optionNames.filter((name) => name !== "parseAs"), "pagination", "prefetch"],
  read: readPage,
});

async function* walkRaw(
  [client, method, path, options]: Arguments,
  select: Selection<unknown>,
): AsyncGenerator<unknown> {
  const route = routeOf(method, path, options);
  const pagination = checked(route, () => checkPagination(options?.pagination, route.method));
  const features = [rawSteps, paged, STYLES[pagination.style ?? "cursor"]];
  yield* walk(
    features,
    { session: sessionOf(client), route: { ...route, pagination }, input: {}, options },
    select,
  );
}

/**
 * The paged form of `client.raw`: yields every item of every page, with the guards of any walk. It is a function
 * of its own so that other bundles leave it out.
 *
 * @example
 * rawItems<Scan>(client, "GET", "/scans", { pagination: { cursor: "cursor", items: "scans" } });
 */
export function rawItems<Item = unknown>(
  ...[client, method, path, options]: Arguments
): AsyncGenerator<Item, void, undefined> {
  return walkRaw([client, method, path, snapshot(options)], eachItem) as AsyncGenerator<
    Item,
    void,
    undefined
  >;
}

/** As `rawItems`, but yields every page as the server sent it. */
export function rawPages<Page = unknown>(
  ...[client, method, path, options]: Arguments
): AsyncGenerator<Page, void, undefined> {
  return walkRaw([client, method, path, snapshot(options)], wholePage) as AsyncGenerator<
    Page,
    void,
    undefined
  >;
}
