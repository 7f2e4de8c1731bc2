// Styles in which the client counts: a page number, or an offset.
import type { Style } from "./convention.ts";
import { isPageSize, type Page } from "./details.ts";
import { type Field, isNumber } from "./fields.ts";

const PAGE_NAME = /^(current|start)?page(number|num|no|nr|index|idx)?$/;
const PAGE_WORDS = /^\W*(\w+\W+){0,3}(page (number|index)|(number|index) of the page)\b/i;
const OFFSET_NAME = /^((page|paging|pagination|result)?offset|skip|startat|startindex|firstresult)$/;
const OFFSET_WORDS =
  /number of [\w ]{1,30} to skip|\b(index|offset|position) of the first|(starting|start|pagination|paging) (index|offset)/i;

/** Documents often type a query's numbers as strings. */
function counts(field: Field): boolean {
  const { type = "string", schema, description } = field;
  if (isNumber(field)) return !isPageSize(field);
  const isNumeric =
    /^\d+$/.test(`${schema.default ?? schema.examples?.[0]}`) || /\bnumber\b/i.test(description);
  return type === "string" && isNumeric && !isPageSize(field) && !/cursor|token/i.test(description);
}

/** The first page's number, where the document says it. A minimum of 0 doesn't: many servers read 0 as 1. */
export function firstNumberOf({
  schema,
  description,
}: Pick<Field, "schema" | "description">): number | undefined {
  const [, based, from] =
    /\b(0|1|zero|one)[- ](?:based|indexed|relative)|(?:(?:start|begin|count|number|index)\w* (?:at|from|with)|first page is)(?: page)? [`'"]?(0|1|zero|one)\b/i.exec(
      description,
    ) ?? [];
  const said = based ?? from;
  if (said) return /0|zero/i.test(said) ? 0 : 1;
  if (schema.minimum === 1 || schema.exclusiveMinimum === 0) return 1;
  if (`${schema.default}` === "0") return 0;
  return `${schema.default}` === "1" && schema.minimum === undefined ? 1 : undefined;
}

export function byCounter({ request, total }: Page): Style | undefined {
  const numbers = request.filter(counts);
  const page =
    numbers.find(
      ({ letters, parent }) => PAGE_NAME.test(letters) || parent?.letters + letters === "pagenumber",
    ) ?? numbers.find(({ description }) => PAGE_WORDS.test(description));
  const offset =
    numbers.find(({ letters }) => OFFSET_NAME.test(letters)) ??
    numbers.find(({ description }) => OFFSET_WORDS.test(description));

  if (page && !OFFSET_WORDS.test(page.description)) {
    const keys = { style: "page", firstPage: firstNumberOf(page) } as const;
    return { cursor: page, keys, evidence: `${page.name} is a page number` };
  }
  if (!offset) return undefined;
  // An offset can also be one of time, or of bytes.
  const isOfItems =
    request.some(isPageSize) ||
    total ||
    OFFSET_WORDS.test(offset.description) ||
    /pagina|paging|\bskip/i.test(offset.description);
  const isOfOther = /\b(utc|time ?zone|bytes?|seconds|minutes|hours)\b/i.test(offset.description);
  return {
    cursor: offset,
    keys: { style: "offset", firstPage: firstNumberOf(offset) || undefined },
    evidence: `${offset.name} is an offset`,
    doubt: isOfItems && !isOfOther ? undefined : `The document doesn't say that ${offset.name} counts items.`,
  };
}
