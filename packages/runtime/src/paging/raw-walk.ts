import { checkNames, isAbsent, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Pagination } from "../definition.ts";
import type { Call } from "../http/call.ts";
import { envelopeProblem } from "../operations/envelope.ts";
import { RAW, rawInvocation } from "../operations/raw.ts";
import { distrust, readJson } from "../operations/reply.ts";
import { checked, type Invocation, type Steps, sessionOf, stepsOf } from "../operations/steps.ts";
import type { RawWalkOptions } from "../options.ts";
import { snapshot } from "../snapshot.ts";
import { valueAt } from "./fields.ts";
import { linkPaging } from "./link.ts";
import { nestedCursorPaging } from "./nested-cursor.ts";
import { numberedPaging } from "./numbered.ts";
import { deliver, eachItem, type Selection, wholePage } from "./paged.ts";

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
function readPage(call: Call): unknown {
  const body = readJson(call);
  const { items } = call.route.pagination as Pagination;
  const isMissing = isAbsent(valueAt(body, items));
  const problem = isMissing && envelopeProblem(body, { lists: [items] }, ["errorKey", "renamedList"]);
  return problem ? distrust(call, problem.says, body) : body;
}

function stepsFor(style: Pagination["style"] = "cursor"): Steps {
  const options = [...RAW.options.filter((name) => name !== "parseAs"), "pagination", "prefetch"];
  // An unknown style is refused before the steps are taken.
  const { pager } = stepsOf(Object.hasOwn(STYLES, style) ? [STYLES[style]] : []);
  return { ...RAW, options, read: readPage, pager };
}

function walkRaw([client, method, path, given]: Arguments, select: Selection): AsyncGenerator<unknown> {
  const options = snapshot(given);
  function invocationOf(): Invocation {
    const session = sessionOf(client, { method, path, effect: "read" });
    const invocation = rawInvocation(session, [method, path, options]);
    const { route } = invocation;
    route.pagination = checked(route, () => checkPagination(options?.pagination, route.method));
    return invocation;
  }
  return deliver(stepsFor(options?.pagination?.style), invocationOf, select);
}

/**
 * The paged form of `client.raw`: yields every item of every page, with the guards of any walk. It is a function
 * of its own so that other bundles leave it out.
 *
 * @example
 * rawItems<Scan>(client, "GET", "/scans", { pagination: { cursor: "cursor", items: "scans" } });
 */
export function rawItems<Item = unknown>(...args: Arguments): AsyncGenerator<Item, void, undefined> {
  return walkRaw(args, eachItem) as AsyncGenerator<Item, void, undefined>;
}

/** As `rawItems`, but yields every page as the server sent it. */
export function rawPages<Page = unknown>(...args: Arguments): AsyncGenerator<Page, void, undefined> {
  return walkRaw(args, wholePage) as AsyncGenerator<Page, void, undefined>;
}
