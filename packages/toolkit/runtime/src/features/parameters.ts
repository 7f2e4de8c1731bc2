import { type Fields, refuse } from "../checks.ts";
import type { Parameter } from "../definition.ts";
import { withHeaders } from "../http/headers.ts";
import { appendQuery } from "../http/query.ts";
import type { Values } from "../operations/input.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";
import { serialize } from "./serialize.ts";
import { sortDescribed } from "./sort-described.ts";

function textOf(parameter: Parameter, values: Values): string {
  const value = values[parameter.in]?.[parameter.name];
  const isNamed = parameter.in === "query" || parameter.in === "cookie";
  const { style = isNamed ? "form" : "simple" } = parameter;
  if (parameter.in === "header") return serialize(value, { ...parameter, style, escapeText: String });
  // A slash in a path value would make it two segments.
  const allowReserved = parameter.in === "query" && parameter.allowReserved;
  const text = serialize(value, { ...parameter, style, allowReserved });
  return parameter.unnamed ? text.slice(text.indexOf("=") + 1) : text;
}

function cookiesIn(text: string, { name, verbatim }: Parameter): string[] {
  const cookies = text.split("&").map((pair) => (verbatim ? decodeURIComponent(pair) : pair));
  if (cookies.some((pair) => pair.includes(";")))
    refuse(`${name} is a cookie, so it can't hold a semicolon.`);
  return cookies;
}

/** Parameters in headers and cookies, and in any of OpenAPI's styles. */
export const styledParameters: Feature = ((inner) => ({
  sort: sortDescribed,
  build(invocation, values) {
    const { route } = invocation;
    let { path } = route;
    const query: Fields = { ...values.query };
    const pairs = { query: [] as string[], cookie: [] as string[] };
    const headers: Record<string, string> = {};

    for (const parameter of route.parameters ?? []) {
      const { name, in: place } = parameter;
      const text = textOf(parameter, values);
      if (place === "query") delete query[name];
      if (place === "path") {
        if (!text) refuse(`${name} is missing or empty.`);
        path = path.replaceAll(`{${name}}`, () => text);
      } else if (place === "header") {
        if (text || values.header?.[name] === "") headers[name] = text;
      } else if (text) pairs[place].push(...(place === "cookie" ? cookiesIn(text, parameter) : [text]));
    }

    const call = inner.build({ ...invocation, route: { ...route, path } }, { ...values, query });
    if (pairs.query.length) call.target = appendQuery(call.target, pairs.query.join("&"));
    if (pairs.cookie.length) headers.cookie = [call.headers.cookie ?? [], pairs.cookie].flat().join("; ");
    call.headers = withHeaders(call.headers, headers);
    return call;
  },
})) satisfies Wrapper;
