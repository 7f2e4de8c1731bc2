// The fields that any style may have beside its position: a page size, a flag and totals.
import { type Field, isNumber, type Sides } from "./fields.ts";

const SIZE_NAME =
  /^(limit|size|count|take|top|first|rows|(page|batch)(size|limit|len|length)|\w*perpage|max(imum)?(page)?(results?|items|records|size|count|entries|keys))$/;
const MORE_NAME = /^((has|is)?(more|next)(pages?|items|results|data|records|available)?|istruncated)$/;
const TOTAL_NAME = /^total(count|items?|results|elements|records|entries|size|hits|rows)?(count)?$/;
const OTHER_TOTAL = /estimat|approxim|bytes|amount|price|of pages|(this|current) (page|response)|returned/i;
const PAGES_NAME = /^((total|num|numberof|nb)pages|(total)?pages?count|pages)$/;

export const isPageSize = ({ letters }: Field): boolean => SIZE_NAME.test(letters);

export function pageSizeIn(request: Field[], cursor: Field | undefined): Field | undefined {
  // OData's `$top` limits the whole list, so asking for the largest would cut it.
  const sizes = request.filter((field) => isPageSize(field) && isNumber(field) && field.letters !== "top");
  const beside = sizes.filter(
    (field) => field.in === (cursor?.in ?? "query") && field.parent === cursor?.parent,
  );
  return beside.find(({ letters }) => /page/.test(letters)) ?? beside[0];
}

/** An operation's two sides, with its list and the fields of the response that describe the page. */
export interface Page extends Sides {
  list: Field;
  hasMore: Field | undefined;
  /** The exact count of all items. */
  total: Field | undefined;
  totalPages: Field | undefined;
}

export function pageOf({ request, response }: Sides, list: Field): Page {
  const aboutPage = response.filter(
    ({ parent }) => !parent || parent === list.parent || /meta|pag|cursor|^links$/.test(parent.letters),
  );
  const hasNeighbours = ["next", "previous"].every((name) =>
    response.some(({ letters }) => letters === name),
  );
  function isTotal(field: Field): boolean {
    const { letters, description, schema } = field;
    const isNamed =
      TOTAL_NAME.test(letters) || (letters === "count" && (hasNeighbours || /\btotal\b/i.test(description)));
    return isNamed && (isNumber(field) || schema.format === "int64") && !OTHER_TOTAL.test(description);
  }
  const countsPages = (field: Field): boolean =>
    isNumber(field) && PAGES_NAME.test(field.letters) && !/items|results|records/i.test(field.description);
  const hasMore = aboutPage.find(({ type, letters }) => type === "boolean" && MORE_NAME.test(letters));
  return {
    request,
    response,
    list,
    hasMore,
    total: aboutPage.find(isTotal),
    totalPages: aboutPage.find(countsPages),
  };
}
