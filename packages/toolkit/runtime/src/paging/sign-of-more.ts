import { isObject } from "../checks.ts";
import type { Pagination } from "../definition.ts";
import { unknownFields } from "../responses/envelope.ts";
import { linkTo } from "./link-header.ts";
import { countOf } from "./page.ts";

/** How a response shows that it is only a part of a list. */
export interface SignOfMore {
  /** Goes on from "The response". */
  says: string;
  /** How to read the whole list, where that needs no guess. */
  pagination?: Pagination | undefined;
}

/** A value by its dotted name. */
type Leaf<Value = unknown> = [name: string, value: Value];

const NEXT =
  /(^|\.)_?(next_?(page|records|results)?_?(url|uri|link|href|path|cursor|token|marker|offset|key|number)?|next\.(href|url|link|after)|continu(e|ation)_?(token)?|(page|pagination)_?token|(end_?)?cursor|(cursors|data|paging|pagination|meta)\.after|last_?evaluated_?key(\..+)?)$/i;
const HAS_MORE = /(^|\.)((has|is)_?(more|next)\w*|more)$/i;
const IS_CUT = /(^|\.)((is_?)?truncated|incomplete_?results)$/i;
const IS_LAST = /(^|\.)(is_?)?last(_?page)?$/i;
const TOTAL =
  /(^|\.)(total_?((item|result|record)_?count|count|items|results|elements|records|entries|hits|rows|size)?|hits\.total\.value|num_?found)$|^(@odata\.)?count$/i;
const TOTAL_PAGES = /(^|\.)(total_?pages|page_?count|last_?page)$/i;
const RECORD_KEY = /^(id|uuid|name|title)$/;
/** Beside one of these, a total is a record's own, such as an order's price. */
const OWNS_TOTAL =
  /^(id|uuid|title|currency|sub_?total|(order|invoice|cart|basket|payment)_?(id|number|no))$/i;

const holderOf = (name: string): string => name.replace(/\.?[^.]*$/, "");
const keyOf = (name: string): string => name.replace(/.*\./, "");

/** For an operation that is not known to be paginated: whether its response shows that more of the list follows. */
export function signOfMore(body: unknown, headers: Headers): SignOfMore | undefined {
  const leaves: Leaf[] = Array.isArray(body) ? [["", body]] : unknownFields(body, []);
  const lists = leaves.filter((leaf): leaf is Leaf<unknown[]> => Array.isArray(leaf[1]));
  if (!lists.length) return undefined;
  // One record may link to the next.
  const isRecord = leaves.some(([name]) => RECORD_KEY.test(name));
  const filled = lists.filter(([, items]) => items.length > 0);
  const [only, another] = filled.length ? filled : lists;
  const byLink = (next?: string): Pagination | undefined =>
    only && !another && !isRecord ? { style: "link", in: "query", items: only[0], next } : undefined;
  const find = (pattern: RegExp, test: (value: unknown, name: string) => unknown): Leaf | undefined =>
    leaves.find(([name, value]) => pattern.test(name) && test(value, name));

  // A record's own list may come in pages, but any other link from it leads to the next record.
  const leadsOn = (link: unknown): unknown =>
    link && (!isRecord || /[?&]_?(p|\w*(page|cursor|offset|after)\w*)=/i.test(`${link}`));
  if (leadsOn(linkTo("next", headers)))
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
  const [links] = find(/(^|\.)_?links?$/i, (list) => Array.isArray(list) && leadsOn(nextIn(list))) ?? [];
  if (links) return { says: `has a next page among its ${links}` };
  const other =
    !isRecord && (find(IS_CUT, (each) => each === true) ?? find(IS_LAST, (each) => each === false));
  if (other) return { says: `has ${other.join(": ")}` };
  const [header] =
    [...headers].find(([name, text]) => /^x-next-?(page|cursor|token|page-token)$/.test(name) && text) ?? [];
  const says = header ? `has the header ${header}` : shortOfTotal(leaves, lists, headers);
  return says ? { says } : undefined;
}

function nextIn(links: unknown[]): unknown {
  const link = links.filter(isObject).find(({ rel, relation }) => (rel ?? relation) === "next");
  return link?.href ?? link?.url;
}

function shortOfTotal(leaves: Leaf[], lists: Leaf<unknown[]>[], headers: Headers): string | undefined {
  const records = leaves.filter(([name]) => OWNS_TOTAL.test(keyOf(name))).map(([name]) => holderOf(name));
  if (records.includes("")) return undefined;
  const isOfList = (holder: string): boolean =>
    !records.includes(holder) &&
    (!holder || /meta|pag|^hits/i.test(holder) || lists.some(([list]) => list.startsWith(`${holder}.`)));
  const stated = (pattern: RegExp): unknown[] =>
    leaves.filter(([name]) => pattern.test(name) && isOfList(holderOf(name))).map(([, value]) => value);
  const largest = (values: unknown[]): number => Math.max(0, ...values.map((each) => countOf(each) ?? 0));

  // A list of words beside the records, such as facets, is no part of their total.
  const ofRecords = lists.filter(([, items]) => items.some(isObject));
  const count = (ofRecords.length ? ofRecords : lists).reduce((sum, [, items]) => sum + items.length, 0);
  const inHeaders = [...headers].flatMap(([name, text]) => {
    if (name === "content-range" && !text.startsWith("bytes")) return text.replace(/.*\//, "");
    return /^x-(\w+-)?total(-count)?$/.test(name) ? text : [];
  });
  const total = largest([...stated(TOTAL), ...inHeaders]);
  if (total > count) return `holds ${count} of ${total} items`;
  const pages = largest(stated(TOTAL_PAGES));
  return pages > 1 ? `is one of ${pages} pages` : undefined;
}
