// A document need not say that an operation is paginated. Its response may show it all the same.
import { type Operation, wordsOf } from "@codesec/model";
import { type Page, type Pagination, type SignOfMore, signOfMore } from "@codesec/runtime";
import { type Fields, isRecord, valueNamed, withValue } from "./values.ts";

/** What is needed of an operation, which a call by method and path can give too. */
type Listing = Pick<Operation, "method" | "effect" | "pagination" | "bulk">;

export interface Answered<Data = unknown> {
  data: Data;
  response: Response;
}

/** The names of inputs that say where a page starts, and not how large it is. */
const POSITION =
  /^(page( (number|num|no|index|token|cursor|offset|after|before))?|offset|skip|start( index| at)?|(start(ing)? )?after|((next|start|end) )?cursor|marker|(next( page)?|continuation|pagination) token)$/;

/** A date, or a time since 1970 in seconds or milliseconds. */
const TIME = /^(\d{4}-\d\d|1\d{9}(\d{3})?$|(now)?-\d+[smhdw]$)/;

/** `--start` and `--after` as often bound a time, which asks for no part of the list. */
function isPosition(name: string, value: unknown): boolean {
  const words = wordsOf(name).join(" ").toLowerCase();
  return POSITION.test(words) && !(/start|after/.test(words) && TIME.test(`${value}`));
}

/** Whether the caller named a page, and so asked for a part of the list. */
export function namesPage({ pagination }: Listing, input: Fields): boolean {
  const dotted = (value: Fields, above: string): [name: string, value: unknown][] =>
    Object.entries(value).flatMap(([key, item]) =>
      isRecord(item) && !above ? dotted(item, `${key}.`) : [[above + key, item]],
    );
  const given = dotted(input, "").filter(([, value]) => (value ?? "") !== "");
  if (pagination?.cursor) return given.some(([name]) => name === pagination.cursor);
  return given.some(
    ([name, value]) => isPosition(name, value) || isPosition(name.split(".").at(-1) ?? "", value),
  );
}

/** A paginated write is sent once, so its response is the whole list only if its own fields say so. */
function moreByPagination(pagination: Pagination, data: unknown): SignOfMore | undefined {
  const { style = "cursor", cursor, next = cursor, items, hasMore, total, totalPages } = pagination;
  const field = (name: string | undefined): unknown => name && valueNamed(data, name);
  if (hasMore) return field(hasMore) ? { says: `has ${hasMore}: true` } : undefined;
  if (style === "cursor" || style === "link")
    return field(next) && field(next) !== -1 ? { says: `has a ${next}` } : undefined;
  const { length } = [(items ? field(items) : data) ?? []].flat();
  const isWhole = length === 0 || Number(field(total)) <= length || Number(field(totalPages)) <= 1;
  return isWhole ? undefined : { says: "is a first page, and doesn't say that it is the last" };
}

/** How a response shows that it is a part of a list that the caller wanted whole. */
export function moreIn(
  operation: Listing,
  input: Fields,
  { data, response }: Answered,
): SignOfMore | undefined {
  // Of the writes, only a POST that created nothing may be a search.
  const { pagination } = operation;
  const mayList =
    operation.effect === "read" ||
    pagination ||
    (operation.method === "POST" && response.status === 200 && !operation.bulk);
  const isJson = Array.isArray(data) || isRecord(data);
  if (!mayList || !isJson || namesPage(operation, input)) return undefined;
  const sign = signOfMore(data, response.headers) ?? (pagination && moreByPagination(pagination, data));
  // To follow a link is to GET it, which is the same call only for a GET.
  return sign && operation.method === "GET" && operation.effect === "read"
    ? sign
    : sign && { says: sign.says };
}

/** The last page's response, holding every page's items, so that its shape doesn't depend on the list's length. */
export async function wholeList(
  pages: AsyncIterable<Page>,
  { items: name }: Pagination,
  most: number = Infinity,
): Promise<unknown> {
  const lists: unknown[][] = [];
  let size = 0;
  let last: unknown;
  for await (const { items, body } of pages) {
    lists.push(items);
    size += items.length;
    last = body;
    if (size > most) break;
  }
  return withValue(last, name ? name.split(".") : [], lists.flat());
}
