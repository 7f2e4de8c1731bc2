// Styles in which the response says where the next page starts.
import { fieldsOf } from "../schema/fields.ts";
import type { NamedSchemas } from "../types/schema.ts";
import type { Style } from "./convention.ts";
import { isPageSize, type Page } from "./details.ts";
import { type Field, highest, isNumber, isScalar, lettersOf, type Sides } from "./fields.ts";

const TOKEN_NAME =
  /cursor|marker|continu|bookmark|^next|^(after|token)$|(page|paging|pagination|next|skip|start|starting|resume|scroll)(token|key|id|handle|state)$/;
const ABOUT_PAGES =
  /paginat|paging|\bcursor\b|continuation|(next|following|subsequent|previous|prior|earlier|preceding) ([\w`'"-]+ ){0,3}(page|set|batch|results?|response|call|request)\b|(more|additional|further|remaining) (results|items|pages|records)/i;
/** Another direction, or another kind of token. */
const OTHER_PURPOSE = /prev|before|backward|sync|delta|client|access|refresh|csrf|auth|idempot/;
const POSITION_NAME = /^(page|offset|skip|start|from|position)(number|index|at)?$/;

const nameWithParent = ({ letters, parent }: Field): string => (parent?.letters ?? "") + letters;
/** What stays of a name in both `pageToken` and `nextPageToken`. */
const stemOf = ({ letters }: Field): string => letters.replace(/next|^(exclusivestart|lastevaluated)/, "");

function mentions({ description }: Field, other: Field): boolean {
  const words = description.split(/[^\w$@-]+/).map(lettersOf);
  return words.includes(other.letters);
}

function holdsUrl(field: Field): boolean {
  const { schema, description } = field;
  return (
    /(url|uri|link|href|path)$/.test(field.letters) ||
    /^ur[il]/.test(schema.format ?? "") ||
    /^(https?:\/)?\//.test(`${schema.examples?.[0]}`) ||
    /^\W*(\w+\W+){0,5}(url|uri|link)\b/i.test(description) ||
    (/links$/.test(field.parent?.letters ?? "") && !/token|cursor/i.test(field.letters + description))
  );
}

function saysNext(field: Field): boolean {
  const name = nameWithParent(field);
  if (/next(run|payment|billing|charge|due|retry|sync|update|execution|action|step|date|time)/.test(name))
    return false;
  return /next|^(endcursor|lastevaluated|lastid$)/.test(field.letters) || field.parent?.letters === "next";
}

/** How surely a request's field takes a token. Zero if it doesn't. */
function askScore(field: Field): number {
  if (!isScalar(field) || isPageSize(field) || OTHER_PURPOSE.test(field.letters)) return 0;
  if (field.schema.enum || /^date/.test(field.schema.format ?? "")) return 0;
  const byName = TOKEN_NAME.test(field.letters) ? 2 : POSITION_NAME.test(field.letters) ? 1 : 0;
  return byName + (ABOUT_PAGES.test(field.description) ? 2 : 0);
}

/** How surely a response's field gives the next token. Zero if it doesn't. */
function giveScore(field: Field): number {
  const { letters, description } = field;
  if (!isScalar(field) || holdsUrl(field) || OTHER_PURPOSE.test(nameWithParent(field))) return 0;
  if (isPageSize(field) || /^(total|has|first|self|current|startcursor)|count$/.test(letters)) return 0;
  if (saysNext(field)) return 4;
  const describesNext = /\b(next|subsequent|more|continue|resume|further)\b/i.test(description);
  // A counter under the request's own name, or "the current page's token", only repeats the request.
  const isEcho = /\b(current|this) (page|request)|(sent|given|provided) (in|with) the request/i.test(
    description,
  );
  if (POSITION_NAME.test(letters) && (isNumber(field) || !describesNext)) return 0;
  if (isEcho && !describesNext) return 0;
  return (TOKEN_NAME.test(letters) ? 1 : 0) + (describesNext && ABOUT_PAGES.test(description) ? 2 : 0);
}

function pairScore([ask, give]: [Field, Field]): number {
  const [asks, gives] = [askScore(ask), giveScore(give)];
  const isNamesake = stemOf(ask) === stemOf(give);
  const isNamed = ask.letters !== give.letters && (mentions(ask, give) || mentions(give, ask));
  const link = (isNamesake ? 3 : 0) + (isNamed ? 2 : 0);
  // A counter takes only what is plainly its next value, such as `next_page` for `page`.
  if (POSITION_NAME.test(ask.letters) && (isNumber(ask) || asks < 2)) {
    const isItsNext = isNamesake || (isNumber(ask) && isNumber(give) && give.letters === "next");
    return gives >= 2 && (isItsNext || (isNamed && !isNumber(ask))) ? asks + gives + link : 0;
  }
  if (give.letters === "lastid" && !/after/.test(ask.letters) && !isNamed) return 0;
  const isConclusive = link > 0 ? asks + gives >= 2 : asks >= 2 && gives >= 1;
  return isConclusive ? asks + 2 * gives + link - give.depth / 10 - ask.depth / 10 : 0;
}

export function byToken({ request, response }: Sides): Style | undefined {
  const gives = response.filter((field) => giveScore(field) > 0);
  const asks = request.filter(
    (field) =>
      askScore(field) > 0 ||
      (isScalar(field) &&
        !isPageSize(field) &&
        gives.some((give) => saysNext(give) && stemOf(give) === stemOf(field))),
  );
  const pairs = asks.flatMap((ask) => gives.map((give): [Field, Field] => [ask, give]));
  const [best, ...ties] = highest(pairs, pairScore);
  if (!best) return undefined;
  const [cursor, next] = best;
  const rival = ties.find(([ask, give]) => ask.letters !== cursor.letters || give.letters !== next.letters);
  return {
    cursor,
    keys: { next: next.name === cursor.name ? undefined : next.name },
    evidence: `The response's ${next.name} goes back as ${cursor.name}`,
    doubt: rival && `The response's ${rival[1].name} could as well go back as ${rival[0].name}.`,
  };
}

function byUrlIn(field: Field | undefined): Style | undefined {
  return (
    field && { keys: { style: "link", next: field.name }, evidence: `The response's ${field.name} is a URL` }
  );
}

export function byNextUrl({ response }: Sides): Style | undefined {
  const isNext = (field: Field): boolean =>
    saysNext(field) || /^\W*(\w+\W+){0,10}next (page|set|batch)\b/i.test(field.description);
  const isForward = (field: Field): boolean => !/prev|first|last|self/.test(field.letters);
  return byUrlIn(
    response.find((field) => field.type === "string" && isNext(field) && isForward(field) && holdsUrl(field)),
  );
}

/** With nothing in the request that could take it, a bare `next` can only be a URL. */
export function byBareNext({ response }: Sides): Style | undefined {
  return byUrlIn(response.find(({ type, letters }) => type === "string" && /^next(page)?$/.test(letters)));
}

export function byLastItem(model: NamedSchemas, { request, list, hasMore }: Page): Style | undefined {
  const names = [...fieldsOf(model, list.schema.items).keys()];
  const id = names.find((name) => /^_?id$/i.test(name)) ?? names.find((name) => /^(uu|gu|s)id$/i.test(name));
  const hasFlag = hasMore !== undefined;

  function scoreOf(field: Field): number {
    const { letters, description, schema } = field;
    if (!isScalar(field) || OTHER_PURPOSE.test(letters) || /^date/.test(schema.format ?? "")) return 0;
    const saysLastId = /\blast\b[^.]{0,60}\bid\b|\bid\b[^.]{0,30}\blast\b/i.test(description);
    const saysId = /\b(id|identifier)\b/i.test(description);
    const isAfter = /^(start(ing)?after(id)?|afterid|last(seen)?id)$/.test(letters);
    const isPosition = isAfter || /^(after|since|marker|cursor|from|start)(id)?$/.test(letters);
    if (saysLastId && (isPosition || ABOUT_PAGES.test(description))) return 3;
    if (isAfter && (saysId || /id$/.test(letters) || (hasFlag && !description))) return 2;
    return letters === "after" && saysId && hasFlag ? 1 : 0;
  }

  const [cursor] = highest(request, scoreOf);
  if (!cursor || !id) return undefined;
  return {
    cursor,
    keys: { style: "lastItem", next: id },
    evidence: `The last item's ${id} goes back as ${cursor.name}`,
  };
}
