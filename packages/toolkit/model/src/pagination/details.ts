// The fields that any style may have beside its position: a page size, a flag and totals.
import { type Field, isNumber } from "./fields.ts";

const SIZE_NAME =
  /^(limit|size|count|take|top|first|rows|(page|batch)(size|limit|len|length)|\w*perpage|max(imum)?(page)?(results?|items|records|size|count|entries|keys))$/;
const MORE_NAME = /^((has|is)?(more|next)(pages?|items|results|data|records|available)?|istruncated)$/;
const TOTAL_NAME = /^total(count|items?|results|elements|records|entries|size|hits|rows)?(count)?$/;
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

/** The fields that describe the page, and not some other object in the response. */
function aboutPage(response: Field[], list: Field): Field[] {
  return response.filter(
    ({ parent }) => !parent || parent === list.parent || /meta|pag|cursor|^links$/.test(parent.letters),
  );
}

export function hasMoreIn(response: Field[], list: Field): Field | undefined {
  return aboutPage(response, list).find(({ type, letters }) => type === "boolean" && MORE_NAME.test(letters));
}

/** The exact count of all items. */
export function totalIn(response: Field[], list: Field): Field | undefined {
  const isOther = /estimat|approxim|bytes|amount|price|of pages|(this|current) (page|response)|returned/i;
  const hasNeighbours = ["next", "previous"].every((name) =>
    response.some(({ letters }) => letters === name),
  );
  return aboutPage(response, list).find((field) => {
    const { letters, description } = field;
    const isTotal =
      TOTAL_NAME.test(letters) || (letters === "count" && (hasNeighbours || /\btotal\b/i.test(description)));
    return isTotal && (isNumber(field) || field.schema.format === "int64") && !isOther.test(description);
  });
}

export function totalPagesIn(response: Field[], list: Field): Field | undefined {
  return aboutPage(response, list).find(
    (field) =>
      isNumber(field) && PAGES_NAME.test(field.letters) && !/items|results|records/i.test(field.description),
  );
}
