import { isDeepStrictEqual } from "node:util";
import type { Parameter, Route, Scheme } from "../source/document.ts";
import { type Body, readBody } from "./body.ts";
import type { Received } from "./server.ts";
import { asText, decodeForm, type Pairs, pairsOf, readPairs, readText, take } from "./styles.ts";

/** What a request should carry. */
export interface Intent {
  route: Route;
  parameters: [Parameter, unknown][];
  body?: Body | undefined;
}

/** The parts of a request that hold parameters. */
interface Places {
  path: Map<string, string>;
  query: Pairs;
  cookie: Pairs;
  header: Received["headers"];
}

export const TOKEN = "secret-token";

export function secretFor(name: string, { type, scheme }: Scheme): string {
  if (type === "apiKey") return `secret-${Buffer.from(name).toString("hex")}`;
  return scheme?.toLowerCase() === "basic" ? "user:secret-password" : TOKEN;
}

/** Throws unless the request, read as the document says to read it, holds what was meant and nothing else. */
export async function checkRequest(request: Received, { route, parameters, body }: Intent): Promise<void> {
  expectEqual("the method", request.method, route.method);
  const [path = "", query = ""] = request.url.split(/\?(.*)/s);
  // Some providers tell operations on one path apart by a fragment, which is never sent, or by a fixed query.
  const [template = "", fixed = ""] = route.path.replace(/#.*/s, "").split("?");
  const places: Places = {
    path: matchPath(route.prefix + template, path, parameters),
    query: pairsOf(query, "&"),
    cookie: pairsOf(request.headers.cookie ?? "", /; */),
    header: request.headers,
  };

  checkSecurity(route, places);
  for (const [parameter, value] of parameters) {
    const label = `the ${parameter.in} parameter ${parameter.name}`;
    const isJson = Object.keys(parameter.content ?? {}).some((type) => type.includes("json"));
    if (isJson)
      expectEqual(label, JSON.parse(`${read(places, { ...parameter, style: undefined }, "")}`), value);
    else expectEqual(label, read(places, parameter, value), asText(value));
  }
  for (const [name, raw] of pairsOf(fixed, "&")) {
    if (raw.includes("{") || parameters.some(([parameter]) => parameter.name === name)) continue;
    expectEqual(`the path's own ${name}`, take(places.query, (key) => key === name)[0]?.[1], raw);
  }
  expectEqual("what else the query and the cookies hold", [...places.query, ...places.cookie], []);

  if (body) expectEqual("the body", ...(await readBody(request, body)));
  else expectEqual("the body's length", request.body.length, 0);
}

function read(places: Places, parameter: Parameter, like: unknown): unknown {
  const { name, in: place } = parameter;
  if (place === "query" || place === "cookie") return readPairs(places[place], parameter, like);
  const raw = place === "path" ? places.path.get(name) : places.header[name.toLowerCase()];
  return raw === undefined ? undefined : readText(`${raw}`, parameter, like);
}

function matchPath(template: string, path: string, meant: Intent["parameters"]): Map<string, string> {
  const pieces = template.split(/{(.+?)}/);
  const asUrl = (text: string): string =>
    encodeURI(text).replaceAll("%25", "%").replace(/%5B/g, "[").replace(/%5D/g, "]");
  const exactly = (text: string): string => text.replace(/\W/g, "\\$&");
  // A segment such as `{name}{extension}` can be split in many ways, and one of them must give the values.
  const placeholder = (name: string): string => {
    const [, value] = meant.find(([each]) => each.in === "path" && each.name === name) ?? [];
    return `(${exactly(encodeURIComponent(`${value}`))}|[^/]*?)`;
  };
  const pattern = pieces.map((piece, index) => (index % 2 ? placeholder(piece) : exactly(asUrl(piece))));
  const match = new RegExp(`^${pattern.join("")}$`).exec(path);
  if (!match) throw new Error(`The path ${path} does not fit ${template}.`);
  return new Map(pieces.filter((_, index) => index % 2).map((name, index) => [name, match[index + 1] ?? ""]));
}

function checkSecurity({ security }: Route, places: Places): void {
  const holds = ([name, scheme]: [string, Scheme]): boolean => {
    const secret = secretFor(name, scheme);
    const { type, in: place, name: key = "" } = scheme;
    if (type !== "apiKey") {
      const expected = secret.startsWith("user:") ? `Basic ${btoa(secret)}` : `Bearer ${secret}`;
      return places.header.authorization === expected;
    }
    if (place === "query" || place === "cookie") {
      return take(places[place], (each, raw) => each === key && decodeForm(raw) === secret).length === 1;
    }
    // A description may ask for a word before the key, such as `Bearer`.
    const [, prefix = "", sent] = /^(?:(\S+) )?(\S+)$/.exec(`${places.header[key.toLowerCase()]}`) ?? [];
    return sent === secret && (scheme.description ?? "").includes(prefix);
  };
  const met = security.filter((alternative) => alternative.every(holds));
  if (security.length && !met.length) throw new Error("No security requirement is met.");
}

export function expectEqual(label: string, found: unknown, expected: unknown): void {
  if (isDeepStrictEqual(found, expected)) return;
  const [one, other] = [found, expected].map((value) => JSON.stringify(value) ?? "undefined") as [
    string,
    string,
  ];
  // Long values are shown from shortly before their first difference.
  const start = Math.max([...one].findIndex((character, index) => character !== other[index]) - 60, 0);
  const [shown, wanted] = [one, other].map((text) => text.slice(start, start + 160));
  throw new Error(`As ${label}, found ${shown} and not ${wanted}.`);
}
