import querystring from "node:querystring";
import { flatten, isJsonType, type Model, objectView, type Parameter, typeOf } from "@codesec/model";
import { validatorFor } from "@codesec/model/validate";
import { parse as parseCookies } from "hono/utils/cookie";
import qs from "qs";
import { jsonOrText } from "../http/body.ts";
import type { RoutedRequest } from "../http/request.ts";
import { fromText } from "./from-text.ts";

export const delimiterOf = (style: string): string =>
  ({ spaceDelimited: " ", pipeDelimited: "|" })[style] ?? ",";

/** Reads `a[b][0]=c`, as a query or a form has it. */
export function parseNested(text: string): Record<string, unknown> {
  return qs.parse(text, { depth: 16, arrayLimit: 10_000, parameterLimit: Infinity, plainObjects: true });
}

/** Where a request has its parameters. */
interface Sent {
  request: Pick<RoutedRequest, "params" | "headers">;
  url: Pick<URL, "search" | "searchParams">;
}

export function fitsPathParameter(model: Model, parameter: Parameter, text: string): boolean {
  if (!text.startsWith({ label: ".", matrix: ";" }[parameter.style] ?? "")) return false;
  const request = { params: { [parameter.name]: text }, headers: {} };
  const value = parameterValue(model, parameter, {
    request,
    url: { search: "", searchParams: new URLSearchParams() },
  });
  return validatorFor(model, parameter.schema, { direction: "request" })(value).length === 0;
}

/** A parameter's value, read by its style and typed by its schema. Undefined if it was not sent. */
export function parameterValue(model: Model, parameter: Parameter, { request, url }: Sent): unknown {
  const { name, schema, style, explode, mediaType } = parameter;
  if (parameter.wholeQuery) return wholeQuery(model, parameter, url.search.slice(1));
  const view = objectView(model, schema);
  const texts = textsOf(parameter, { request, url });
  const [text] = texts;

  if (text === undefined) {
    if (parameter.in !== "query" || url.search === "") return undefined;
    const query = parseNested(url.search.slice(1));
    // An exploded object's fields stand in the query by themselves.
    const loose = Object.entries(explode ? query : {}).filter(
      ([key]) => view?.fields.has(key) || view?.fields.size === 0,
    );
    const sent =
      query[name] ?? (style === "form" && loose.length > 0 ? Object.fromEntries(loose) : undefined);
    return sent === undefined ? undefined : fromText(model, schema, sent);
  }
  if (mediaType) return isJsonType(mediaType) ? jsonOrText(text) : text;

  const isRepeated = explode && parameter.in === "query";
  const exploded = { label: ".", matrix: ";" }[style];
  const parts = isRepeated
    ? texts
    : texts.flatMap((each) => each.split((explode && exploded) || delimiterOf(style)));
  if (view) return fromText(model, schema, text.startsWith("{") ? text : fieldsFrom(parts, { explode }));
  const flat = flatten(model, schema);
  const isList = typeOf(flat) === "array" || (!typeOf(flat) && texts.length > 1);
  return fromText(model, schema, isList ? parts : text);
}

function wholeQuery(model: Model, { schema, mediaType = "" }: Parameter, text: string): unknown {
  if (mediaType.includes("urlencoded")) return fromText(model, schema, parseNested(text));
  const decoded = querystring.unescape(text);
  return isJsonType(mediaType) ? jsonOrText(decoded) || undefined : decoded || undefined;
}

function textsOf({ name, in: place, style }: Parameter, { request, url }: Sent): string[] {
  if (place === "query") return url.searchParams.getAll(name);
  const { params, headers } = request;
  if (place === "cookie") return [parseCookies(headers.cookie ?? "", name)[name] ?? []].flat();
  if (place === "header") return [headers[name.toLowerCase()] ?? []].flat();
  const text = params[name] ?? "";
  if (style === "matrix") return [text.replaceAll(`;${name}=`, ";").slice(1)];
  return [style === "label" ? text.slice(1) : text];
}

/** `a=1` and `b=2` where exploded, and otherwise `a`, `1`, `b` and `2`. */
function fieldsFrom(parts: string[], { explode }: { explode: boolean }): Record<string, unknown> {
  if (explode) return Object.fromEntries(parts.map((part) => part.split(/=(.*)/s)));
  return Object.fromEntries(
    parts.flatMap((part, index) => (index % 2 ? [] : [[part, parts[index + 1] ?? ""]])),
  );
}
