// Recognises pagination from the shapes and descriptions of a request and its response.
import { defined } from "../json.ts";
import type { Call } from "../operation/entry.ts";
import type { Route } from "../types/contract.ts";
import type { NamedSchemas } from "../types/schema.ts";
import { wordsOf } from "../words.ts";
import type { WrittenPagination } from "./check.ts";
import { byCounter } from "./counters.ts";
import { type Page, pageOf, pageSizeIn } from "./details.ts";
import { type Field, isRecordLike, type Sides, sidesOf } from "./fields.ts";
import { byBareNext, byLastItem, byNextUrl, byToken } from "./handed-back.ts";
import { recordLists } from "./records.ts";

/** How an operation gets from one page to the next. */
export interface Style {
  /** The request's field that says where a page starts. */
  cursor?: Field | undefined;
  keys: Partial<WrittenPagination>;
  evidence: string;
  doubt?: string | undefined;
}

export interface PaginationGuess {
  /** As `x-pagination` would have it. */
  written: WrittenPagination;
  evidence: string;
  /** What a person must settle. A guess with a doubt is not applied. */
  doubt?: string | undefined;
}

const READS = /^(list|search|query|get|find|describe|fetch|retrieve|filter|lookup|browse|scan|read)$/i;
const WRITES = /^(create|add|update|set|delete|remove|start|run|send|execute|import|ack|claim|pop|receive)$/i;

export function guessPagination(model: NamedSchemas, route: Route, call: Call): PaginationGuess | undefined {
  const sides = sidesOf(model, call);
  const [list, ...rivals] = sides ? recordLists(model, route, sides.response) : [];
  if (!sides || !list) return undefined;
  const page = pageOf(sides, list);

  // What the server hands back is surer than what a client counts.
  const [token, url] = [byToken(sides), byNextUrl(sides)];
  // A token under the request's own name may only repeat the request, so a next URL beside it is surer still.
  const handedBack = (token?.keys.next ? [token, url] : [url, token]).filter((each) => each !== undefined);
  const style =
    handedBack.find(({ doubt }) => !doubt) ??
    handedBack[0] ??
    (isOneRecord(page)
      ? undefined
      : (byLinkHeader(route, sides) ?? byLastItem(model, page) ?? byCounter(page) ?? byBareNext(sides)));
  if (!style) return undefined;

  const lists = [list, ...rivals].map(({ name }) => name).join(", ");
  return {
    written: completed(style, page),
    evidence: `${style.evidence}, and ${list.name ? `the records are in ${list.name}` : "the response is a list"}.`,
    doubt:
      style.doubt ??
      (rivals.length > 0
        ? `The response has several lists (${lists}). Put the one that is paginated in items.`
        : doubtOfWrite(route)),
  };
}

/** A style, with the page size, the flag and the totals that stand beside it. */
export function completed({ cursor, keys }: Pick<Style, "cursor" | "keys">, page: Page): WrittenPagination {
  return defined({
    ...defined({ style: keys.style, cursor: cursor?.name, next: keys.next }),
    items: page.list.name,
    hasMore: page.hasMore?.name,
    total: page.total?.name,
    totalPages: keys.style === "page" ? page.totalPages?.name : undefined,
    pageSize: pageSizeIn(page.request, cursor)?.name,
    ...defined(keys),
  });
}

/** A record may hold a list and take a page number for it, but it is the record that the caller asks for. */
function isOneRecord({ response, list, hasMore, total, totalPages }: Page): boolean {
  if (hasMore || total || totalPages) return false;
  for (let level: Field | undefined = list; level; level = level.parent) {
    const { parent } = level;
    const siblings = response.filter((field) => field.parent === parent);
    if (isRecordLike(siblings.map(({ letters }) => letters))) return true;
  }
  return false;
}

function byLinkHeader({ replies }: Route, { request, response }: Sides): Style | undefined {
  const header = Object.entries(replies).find(([status]) => status.startsWith("2"))?.[1].headers?.link;
  const isForPages = header && /^$|pag|next|rel\b|navigat|rfc/i.test(header.description ?? "");
  const isMentioned = request.some(({ description }) => /\blink`?\]? header/i.test(description));
  if (!isForPages && !isMentioned) return undefined;
  // Some documents declare the header on every response, so an object needs another sign that it is a page.
  const takesPosition = request.some(({ letters }) => /page|cursor|offset|limit|after|since/.test(letters));
  const isWrapper = response.every(
    ({ depth, type, letters }) => depth > 0 || type === "array" || /total|count|meta|pag/.test(letters),
  );
  if (!takesPosition && !isWrapper) return undefined;
  return { keys: { style: "link" }, evidence: "The response has a Link header" };
}

/** Paginating repeats a request, which a write may not bear. One that is paginated stays a write. */
function doubtOfWrite(route: Route): string | undefined {
  const { effect, effectStated, method, operationId = "", path, summary = "" } = route;
  if (effect === "read") return undefined;
  const lastSegment = path.slice(path.lastIndexOf("/"));
  const words = [wordsOf(operationId), wordsOf(lastSegment), wordsOf(summary).slice(0, 1)].flat();
  const verb = words.find((word) => READS.test(word) || WRITES.test(word)) ?? "";
  return method === "POST" && !effectStated && READS.test(verb)
    ? undefined
    : "It is a write, and each page would send it again. Keep this only if it changes nothing.";
}
