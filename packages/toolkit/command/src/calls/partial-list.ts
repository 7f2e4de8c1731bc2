// A document need not say that an operation is paginated. Its response may show it all the same.
import { type Operation, wordsOf } from "@codesec/model";
import { type Page, type Pagination, type SignOfMore, signOfMore } from "@codesec/runtime";
import { type Fields, isRecord, withValue } from "./values.ts";

type Route = Pick<Operation, "method" | "effect" | "pagination" | "bulk">;

export interface Answered {
  data: unknown;
  response: Response;
}

/** The names of inputs that say where a page starts, and not how large it is. */
const POSITION =
  /^(page( (number|num|no|index|token|cursor|offset|after|before))?|offset|skip|start( index| at)?|(start(ing)? )?after|((next|start|end) )?cursor|marker|(next( page)?|continuation|pagination) token)$/;

function isPosition(name: string): boolean {
  return POSITION.test(wordsOf(name).join(" ").toLowerCase());
}

/** Whether the caller named a page, and so asked for a part of the list. */
export function namesPage({ pagination }: Route, input: Fields): boolean {
  const dotted = (value: Fields, above: string): string[] =>
    Object.entries(value).flatMap(([key, item]) =>
      isRecord(item) && !above ? dotted(item, `${key}.`) : above + key,
    );
  const names = dotted(input, "");
  if (pagination?.cursor) return names.includes(pagination.cursor);
  return names.some((name) => isPosition(name) || isPosition(name.split(".").at(-1) ?? ""));
}

/** How a response shows that it is a part of a list that the caller wanted whole. */
export function moreIn(
  operation: Route,
  input: Fields,
  { data, response }: Answered,
): SignOfMore | undefined {
  // Of the writes, only a POST that created nothing may be a search.
  const mayList =
    operation.effect === "read" ||
    (operation.method === "POST" && response.status === 200 && !operation.bulk);
  const isJson = Array.isArray(data) || isRecord(data);
  if (!mayList || !isJson || namesPage(operation, input)) return undefined;
  const sign = signOfMore(data, response.headers);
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
