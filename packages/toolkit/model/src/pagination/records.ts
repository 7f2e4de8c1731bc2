import { objectView } from "../schema/fields.ts";
import type { Route } from "../types/contract.ts";
import type { NamedSchemas } from "../types/schema.ts";
import { type Field, highest, lettersOf } from "./fields.ts";

const USUAL = /^(data|items|results?|values?|records|entries|edges|nodes|hits|content|elements|rows|list)$/;
/** Lists that say something about a page. */
const ASIDE =
  /errors?$|^(warnings|links|included|includes|unreachable|facets|aggregations|filters|sorts?|schemas|columns|fields)$|^(failed|failures|unprocessed|missing)/;

const singular = (letters: string): string => letters.replace(/(ies|y|e?s|e)$/, "");

/** The list that holds a page's records. Where several are equally likely, all of those. */
export function recordLists(
  model: NamedSchemas,
  { path, operationId = "" }: Pick<Route, "path" | "operationId">,
  response: Field[],
): Field[] {
  const lastSegment = path.split("/").findLast((segment) => /^[^{]+$/.test(segment)) ?? "";
  const subjects = [lastSegment, operationId].map(lettersOf);

  function scoreOf({ letters, schema, depth }: Field): number {
    const stem = singular(letters.replace(/(list|summaries|details|infos?)$/, ""));
    const isSubject = stem.length > 2 && subjects.some((subject) => subject.includes(stem));
    const endsSubject = isSubject && subjects.some((subject) => singular(subject).endsWith(stem));
    if (ASIDE.test(letters) && !endsSubject) return 0;
    const holdsObjects = objectView(model, schema.items ?? {}) !== undefined;
    const name = USUAL.test(letters) ? 6 : endsSubject ? 5 : isSubject ? 4 : 0;
    return 10 + name + (holdsObjects ? 3 : 0) - 3 * depth;
  }

  const lists = response.filter(({ type }) => type === "array");
  const [only, another] = lists;
  return only && !another && !/^(errors|warnings|links)$/.test(only.letters)
    ? lists
    : highest(lists, scoreOf);
}
