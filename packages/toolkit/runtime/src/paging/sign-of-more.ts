import type { Pagination } from "../definition.ts";
import { unknownFields } from "../responses/envelope.ts";
import { nextLink } from "./link.ts";
import { countOf } from "./page.ts";

/** How a response shows that it is only a part of a list. */
export interface SignOfMore {
  /** Goes on from "The response". */
  says: string;
  /** How to read the whole list, where that needs no guess. */
  pagination?: Pagination | undefined;
}

const NEXT =
  /(^|\.)_?(next_?(page)?_?(url|uri|link|href|path|cursor|token|marker|offset|key|number)?|next\.(href|url|link|after)|continuation_?(token)?|(page|pagination)_?token|(end_?)?cursor|cursors\.after)$/i;
const HAS_MORE = /(^|\.)((has|is)_?(more|next)\w*|more|is_?truncated)$/i;
const TOTAL =
  /(^|\.)(total_?((item|result|record)_?count|count|items|results|elements|records|entries|hits|rows|size)?|num_?found)$|^(@odata\.)?count$/i;
const TOTAL_PAGES = /(^|\.)(total_?pages|page_?count)$/i;
const RECORD_KEY = /^(id|uuid|name|title)$/;

/** For an operation that is not known to be paginated: whether its response shows that more of the list follows. */
export function signOfMore(body: unknown, headers: Headers): SignOfMore | undefined {
  const leaves: [string, unknown][] = Array.isArray(body) ? [["", body]] : unknownFields(body, []);
  const lists = leaves.filter((leaf): leaf is [string, unknown[]] => Array.isArray(leaf[1]));
  // One record may link to the next, and may have a total of its own, such as an order's.
  const isRecord = leaves.some(([name]) => RECORD_KEY.test(name));
  if (!lists.length) return undefined;
  const filled = lists.filter(([, items]) => items.length > 0);
  const [only, another] = filled.length ? filled : lists;
  const byLink = (next?: string): Pagination | undefined =>
    only && !another && !isRecord ? { style: "link", in: "query", items: only[0], next } : undefined;
  const find = (
    pattern: RegExp,
    test: (value: unknown, name: string) => unknown,
  ): [string, unknown] | undefined => leaves.find(([name, value]) => pattern.test(name) && test(value, name));

  // A record's own list may come in pages, but any other link from it leads to the next record.
  const link = nextLink(headers);
  if (link && (!isRecord || /[?&](page|cursor|offset|after)\w*=/i.test(link)))
    return { says: "has a Link header to a next page", pagination: byLink() };
  const [flag, hasMore] = find(HAS_MORE, (value) => typeof value === "boolean") ?? [];
  if (hasMore === false) return undefined;

  const isToken = (value: unknown): boolean =>
    typeof value === "number" ? value > 0 : typeof value === "string" && value !== "";
  const [next, value] = find(NEXT, (each, name) => isToken(each) && (!isRecord || /next./i.test(name))) ?? [];
  if (next) {
    const isUrl = /^(https?:\/\/|\/\w.*\?|\/.*\/|\?)/.test(`${value}`);
    return { says: `has a ${next}`, pagination: isUrl ? byLink(next) : undefined };
  }
  if (flag) return { says: `has ${flag}: true` };
  if (isRecord) return undefined;

  const count = lists.reduce((sum, [, items]) => sum + items.length, 0);
  const isOfList = (name: string): boolean => {
    const holder = name.replace(/\.?[^.]*$/, "");
    return !holder || /meta|pag/i.test(holder) || lists.some(([list]) => list.startsWith(`${holder}.`));
  };
  const stated = leaves.filter(([name]) => TOTAL.test(name) && isOfList(name)).map(([, each]) => each);
  const totals = [...stated, headers.get("x-total-count"), headers.get("x-total")];
  const total = Math.max(...totals.map((each) => countOf(each) ?? 0));
  if (total > count) return { says: `holds ${count} of ${total} items` };
  const pages = countOf(find(TOTAL_PAGES, (_, name) => isOfList(name))?.[1]) ?? 0;
  return pages > 1 ? { says: `is one of ${pages} pages` } : undefined;
}
