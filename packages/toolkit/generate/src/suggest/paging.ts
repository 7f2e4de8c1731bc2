import { flatten, type Model, type Operation, objectView, type Schema, typeOf } from "@codesec/model";
import { operationKeys, type Suggestion } from "./suggestion.ts";

// These match a name in lower case, with only its letters.
const CURSOR =
  /^(next|page|start|pagination|continuation|nextpage)?cursor$|^(page|next|nextpage|pagination|continuation)token$|^(after|marker|continuation)$/;
const NEXT = /^next(page)?(cursor|token|marker)$|^(endcursor|cursornext)$/;
const PAGE = /^(page|pagenumber|pagenum|pageno|pageindex)$/;
const OFFSET = /^(offset|skip|pageoffset)$/;
const SIZE = /^(pagesize|perpage|limit|pagelimit|maxresults|maxitems|size|count)$/;
const HAS_MORE = /^(hasmore|hasnext|hasnextpage|more|moreavailable)$/;
const TOTAL = /^total(count|items|results|elements|records)?$/;
/** Lists that stand beside a page's items. */
const ASIDE = /^(errors|warnings|messages|links|included|unreachable)$/;

const DEEPEST = 2;

/** A field of the request or of the reply, at the top level or a little below. */
interface Field {
  /** Dotted. */
  name: string;
  letters: string;
  schema: Schema;
  type: string | undefined;
  level: number;
  /** Of the request. */
  in?: string;
}

type Paging = Record<string, string | number | undefined>;
type Guess = { paging: Paging; doubt?: string | undefined };

/** The nearest first. */
function fieldsIn(model: Model, named: [string, Schema][]): Field[] {
  function fieldOf([name, written]: [string, Schema], parent?: Field): Field {
    const schema = flatten(model, written);
    const letters = name.toLowerCase().replace(/[^a-z]/g, "");
    const level = parent ? parent.level + 1 : 0;
    return { name: parent ? `${parent.name}.${name}` : name, letters, schema, type: typeOf(schema), level };
  }
  const fields = named.map((field) => fieldOf(field));
  for (const parent of fields) {
    // A dot in a key would be read as a step.
    if (parent.level === DEEPEST || parent.name.split(".").length > parent.level + 1) continue;
    for (const field of objectView(model, parent.schema)?.fields ?? []) fields.push(fieldOf(field, parent));
  }
  return fields;
}

function requestFields(model: Model, { inputs, body }: Operation): Field[] {
  return ["query", "body"].flatMap((place) => {
    const own = inputs.filter((input) => input.in === place);
    const isWhole = place === "body" && body?.layout === "whole";
    const named = isWhole
      ? [...(objectView(model, body.schema)?.fields ?? [])]
      : own.map(({ wireName, schema }): [string, Schema] => [wireName, schema]);
    return fieldsIn(model, named).map((field) => ({ ...field, in: place }));
  });
}

function find(fields: Field[], name: RegExp, types: RegExp = /^(string|integer|number)$/): Field | undefined {
  return fields.find(({ letters, type = "" }) => name.test(letters) && types.test(type));
}

/** For a read whose reply has a list, and whose request has a way to go on. */
export function suggestPaging(model: Model, operation: Operation): Suggestion | undefined {
  const success = operation.successes.find(({ format }) => format === "json");
  if (operation.pagination || operation.bulk || !success?.schema) return undefined;
  const reply = fieldsIn(model, [...(objectView(model, success.schema)?.fields ?? [])]);
  const lists = typeOf(flatten(model, success.schema)) === "array" ? [""] : listsIn(reply);
  const request = requestFields(model, operation);
  const hasLink = Boolean(operation.replies[success.status]?.headers?.link);
  const guess = byCursor(request, reply) ?? (hasLink ? byLink(request) : byNumber(request, reply));
  if (!guess || lists.length === 0) return undefined;

  const { style, cursor, next, ...rest } = guess.paging;
  const pair = cursor === undefined ? "Its reply has a Link header" : `It takes ${cursor}`;
  return {
    keys: operationKeys(operation),
    update: { "x-pagination": { style, cursor, next, items: lists[0], ...rest } },
    reason: `${pair}, and its reply ${lists[0] ? `has the list ${lists[0]}` : "is a list"}.`,
    doubt:
      lists.length > 1
        ? `The reply has several lists (${lists.join(", ")}). Put the one that is paged in items.`
        : guess.doubt,
  };
}

function listsIn(reply: Field[]): string[] {
  const all = reply.filter(
    ({ type, letters, level }) => type === "array" && level < DEEPEST && !ASIDE.test(letters),
  );
  const top = all.filter(({ level }) => level === 0);
  return (top.length > 0 ? top : all).map(({ name }) => name);
}

function sizeBeside(request: Field[], place: string | undefined): string | undefined {
  return find(
    request.filter((field) => field.in === place),
    SIZE,
  )?.name;
}

function byCursor(request: Field[], reply: Field[]): Guess | undefined {
  const cursor = find(request, CURSOR);
  if (!cursor) return undefined;
  // Beside a `nextCursor`, a `cursor` is only an echo of the request's.
  const next =
    find(reply, NEXT) ?? find(reply, new RegExp(`^(next)?${cursor.letters}$`)) ?? find(reply, CURSOR);
  if (!next) return undefined;
  return {
    paging: {
      cursor: cursor.name,
      next: next.name === cursor.name ? undefined : next.name,
      hasMore: find(reply, HAS_MORE, /^boolean$/)?.name,
      pageSize: sizeBeside(request, cursor.in),
    },
  };
}

function byLink(request: Field[]): Guess {
  return { paging: { style: "link", pageSize: sizeBeside(request, "query") } };
}

function byNumber(request: Field[], reply: Field[]): Guess | undefined {
  const page = find(request, PAGE, /^(integer|number)$/);
  const cursor = page ?? find(request, OFFSET, /^(integer|number)$/);
  if (!cursor) return undefined;
  const firstPage =
    page &&
    [page.schema.default, page.schema.minimum].map(Number).find((number) => number === 0 || number === 1);
  return {
    paging: {
      style: page ? "page" : "offset",
      cursor: cursor.name,
      firstPage: page && (firstPage ?? 1),
      hasMore: find(reply, HAS_MORE, /^boolean$/)?.name,
      total: find(reply, TOTAL)?.name,
      pageSize: sizeBeside(request, cursor.in),
    },
    doubt:
      page && firstPage === undefined
        ? "The document doesn't say if pages start at 0 or 1. With a wrong firstPage, a page is lost."
        : undefined,
  };
}
