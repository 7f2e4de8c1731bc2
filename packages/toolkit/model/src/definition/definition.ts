import type { Definition, Encoding, Encodings, HeldInput, Parameter } from "@codesec/runtime";
import { isFilterName } from "../conventions/bulk.ts";
import { idListsOf, isIdList } from "../conventions/id-lists.ts";
import { STYLES, withoutFragment } from "../http.ts";
import { defined, ifAny, isRecord, own, put } from "../json.ts";
import { clientParameterFor } from "../operation/profile.ts";
import { objectView } from "../schema/fields.ts";
import { flatTypeOf, flatten, kindsOf } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { ParameterPlace } from "../types/contract.ts";
import type { Input, Model, Operation } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";
import { encodingsOf } from "./encoding.ts";
import { eventDataOf, eventFieldsOf } from "./events.ts";
import { bodiesOf, bodyFields } from "./payload.ts";
import { responsesOf } from "./responses.ts";

/** What the runtime needs to make one operation's calls. Whatever is the runtime's default is left out. */
export function definitionOf(model: Model, operation: Operation): Definition {
  const { name, method, path, effect, server, credentials, onlyScheme, inputs, pagination, bulk, guards } =
    operation;
  const filters = filtersOf(model, operation);
  // The runtime checks every name in an edit by filter.
  const strict = bulk?.filter || bulk?.selectors ? inputs.map((input) => input.name) : filters;

  const { query, parameters } = parametersOf(model, operation, strict);
  const definition: Definition = defined({
    id: name,
    method,
    // A URL can't hold white space as it is.
    path: withoutFragment(path).replace(/\{[^{}]*\}|[^!-\uffff]/g, (part) =>
      part.length > 1 ? part : encodeURIComponent(part),
    ),
    effect,
    server,
    serverPaths: operation.serverPaths,
    security: credentials,
    advice: onlyScheme === undefined ? undefined : own(model.securitySchemes, onlyScheme)?.advice,
    query: ifAny(query),
    parameters: ifAny(parameters),
    slashed: ifAny(
      inputs.filter((input) => input.in === "path" && input.allowReserved).map(({ wireName }) => wireName),
    ),
    ...bodiesOf(model, operation, strict),
    required: ifAny(requiredOf(operation)),
    notEmpty: ifAny(
      inputs.filter((input) => mustNotBeEmpty(model, input, effect)).map(({ wireName }) => wireName),
    ),
    idLists: effect === "write" ? idListsIn(model, operation) : undefined,
    filters: ifAny(filters),
    guards,
    ...responsesOf(model, operation),
    pagination:
      pagination?.hasMore && operation.evidence?.pagination
        ? { ...pagination, mayLackFlag: true }
        : pagination,
    bulk,
    wait: operation.wait,
    eventData: eventDataOf(model, operation),
    eventFields: ifAny(eventFieldsOf(model, operation)),
    held: ifAny(heldInputsOf(model, operation)),
  });
  loosenPaging(definition);
  return definition;
}

/** A server says when a body lacks a field, but may quietly default a query parameter, or what a bulk write acts on. */
function requiredOf({ inputs, body, bulk }: Operation): string[] {
  const isChecked = (input: Input): boolean =>
    input.in === "body" ? Boolean(bulk?.selectors) && body?.layout === "fields" : input.in === "query";
  return inputs
    .filter(
      (input) => input.required && !input.fromClient && !input.paging && !input.mediaType && isChecked(input),
    )
    .map(({ wireName }) => wireName);
}

function idListsIn(model: Model, { method, bulk, body, bodies, inputs }: Operation): string[] | undefined {
  const isDrastic = method === "DELETE" || bulk !== undefined;
  // The bulk guard refuses an empty list in these, whatever the options say.
  const guarded = bulk?.filter ? [bulk.filter] : (bulk?.selectors ?? []);
  const all = bodies ?? (body ? [body] : []);
  const names = [...new Set(all.flatMap((each) => idListsOf(model, each, { isDrastic, except: guarded })))];
  // The same guard refuses an empty value in a DELETE's query.
  return method === "DELETE" && inputs.some((input) => input.in === "query") ? names : ifAny(names);
}

/** The runtime finds a path's values on the client unaided. */
function heldInputsOf({ profile }: Model, { inputs }: Operation): HeldInput[] {
  return inputs
    .filter((input) => input.fromClient && input.in !== "path")
    .map((input) => {
      const option = clientParameterFor(profile, input) ?? input.wireName;
      const { name, required } = input;
      return defined({ option, input: name === option ? undefined : name, required: required || undefined });
    });
}

function filtersOf(model: Model, { inputs, body, bulk, method }: Operation): string[] {
  const isFilter = (schema: Schema): boolean => flatten(model, schema).$marks?.filter === true;
  const isAll =
    body &&
    (isFilter(body.schema) ||
      (body.layout === "whole" && bodyFields(model, body).some(([, field]) => isFilter(field))));
  // A server ignores a misspelt filter, and then changes or deletes more.
  const isDrastic = method === "DELETE" || (bulk !== undefined && !bulk.filter && !bulk.selectors);
  const isByName = ({ name, schema }: Input): boolean =>
    isDrastic && isFilterName(name) && objectView(model, schema)?.isOpen === false;
  return inputs
    .filter((input) => isFilter(input.schema) || isByName(input) || (isAll && input.in === "body"))
    .map(({ name }) => name);
}

function parametersOf(
  model: Model,
  operation: Operation,
  strict: string[],
): { query: Encodings; parameters: Parameter[] } {
  const given = operation.inputs.filter((input) => input.in !== "body");
  const encodings = encodingsOf(
    model,
    given.map(({ name, schema }) => [name, schema]),
    strict,
  );
  const query: Encodings = {};
  const parameters: Parameter[] = [];
  for (const input of given) {
    const { name, wireName, in: place, style, explode, allowReserved, mediaType } = input;
    const isPathInteger = place === "path" && flatTypeOf(model, input.schema) === "integer";
    const encoding = isPathInteger ? "integerId" : (own(encodings, name) ?? "any");
    if (!isPlain(model, input)) {
      const [usual] = STYLES[place as ParameterPlace];
      parameters.push(
        defined({
          name: wireName,
          in: place as Parameter["in"],
          input: name === wireName ? undefined : name,
          encoding,
          style: style === usual || style === "cookie" ? undefined : (style as Parameter["style"]),
          explode: explode === (style === "form" || style === "cookie") ? undefined : explode,
          allowReserved,
          json: mediaType ? true : undefined,
          unnamed: input.unnamed,
          verbatim: style === "cookie" || undefined,
        }),
      );
    } else if (place === "query") put(query, name, encoding);
  }
  return { query, parameters };
}

/** An empty list or object is written as nothing at all, and without its `ids` a call means every record. */
function mustNotBeEmpty(model: Model, input: Input, effect: Operation["effect"]): boolean {
  if (input.in === "path" || input.in === "body" || input.mediaType) return false;
  const flat = flatten(model, input.schema);
  if (typeOf(flat) !== "array") return typeOf(flat) === "object" && effect === "write";
  if (effect === "write" || input.required || flat.minItems) return true;
  return isIdList(model, input, { isDrastic: true });
}

/** Whether the runtime's core can send it: text or an integer in the path, or scalars in the query. */
function isPlain(model: Model, input: Input): boolean {
  const { name, wireName, in: place, schema, style, explode, allowReserved } = input;
  if (name !== wireName || (allowReserved && place !== "path") || input.unnamed) return false;
  const kinds = kindsOf(model, schema);
  if (place === "path") {
    const isSegment = (kind: Schema): boolean =>
      /^(string|integer)$/.test(typeOf(kind) ?? "") && !kind.format?.startsWith("date");
    return style === "simple" && kinds.every(isSegment);
  }
  const isScalar = (kind: Schema): boolean =>
    /^(string|integer|number|boolean|null)$/.test(typeOf(kind) ?? String(kind.type));
  const items = kinds.map((kind) => (typeOf(kind) === "array" ? flatten(model, kind.items ?? {}) : kind));
  return place === "query" && style === "form" && (explode ? items : kinds).every(isScalar);
}

/** A cursor goes back as the server gave it, and pagination counts in numbers, whatever type the request declares. */
function loosenPaging({ pagination, query, parameters = [], body, payload }: Definition): void {
  if (!pagination) return;
  const { style = "cursor", cursor, pageSize } = pagination;
  const loosen = (name: string, encoding: Encoding): Encoding => {
    if (encoding === "string" || encoding === "stringId") return "stringId";
    const isCursor = (style === "cursor" || style === "lastItem") && name === cursor;
    return isCursor && (encoding === "number" || encoding === "integerId") ? "integerCursor" : encoding;
  };
  function change(holder: Encoding | undefined, name: string, rest: string): void {
    if (!isRecord(holder)) return;
    const encoding = own(holder, rest);
    const [first = "", ...others] = rest.split(".");
    if (encoding) put(holder, rest, loosen(name, encoding));
    else if (others.length > 0) change(own(holder, first), name, others.join("."));
  }
  for (const name of [cursor, pageSize?.[0]].filter((each) => each !== undefined)) {
    change(pagination.in === "query" ? query : (payload?.whole ?? body), name, name);
    for (const parameter of parameters.filter((each) => each.in === pagination.in)) {
      const holder = { [parameter.name]: parameter.encoding };
      change(holder, name, name);
      parameter.encoding = holder[parameter.name] ?? "any";
    }
  }
}
