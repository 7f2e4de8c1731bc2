import { flatten, knownValues, type Model, type Operation } from "@codesec/model";
import { fitsPathParameter } from "../call/parameters.ts";
import { type PathMatcher, pathMatcher } from "./path-pattern.ts";

/** In a link to the next page of a POST, where the API has such links followed with a GET. */
export const LINK_METHOD = "sandbox_method";

export interface Match {
  operation: Operation;
  params: Record<string, string>;
}

interface Entry {
  operation: Operation;
  match: PathMatcher;
  /** Lower comes first: at the first segment where two differ, fixed text wins over a parameter. */
  rank: string;
}

export type Router = (request: {
  method: string;
  url: URL;
  headers: Record<string, string>;
}) => Match | undefined;

export function createRouter(model: Model): Router {
  const entries = model.operations
    .map((operation) => entryOf(model, operation))
    .sort((a, b) => a.rank.localeCompare(b.rank, "en"));
  const prefixes = serverPathsOf(model);

  function matching(method: string, path: string): (Entry & Match)[] {
    const all: (Entry & Match)[] = [];
    for (const entry of entries) {
      if (all[0] && all[0].rank !== entry.rank) break;
      const params = entry.operation.method === method && entry.match(path);
      if (params) all.push({ ...entry, params });
    }
    return all;
  }

  return ({ method, url, headers }) => {
    const prefixed = prefixes.filter((prefix) => url.pathname.startsWith(`${prefix}/`));
    for (const prefix of prefixed) {
      const rivals = matching(url.searchParams.get(LINK_METHOD) ?? method, url.pathname.slice(prefix.length));
      const fit = ({ operation }: Match): number =>
        fitOf(model, operation, { query: url.searchParams, headers });
      const [best] = rivals.sort((a, b) => fit(b) - fit(a));
      if (best) return best;
    }
    return undefined;
  };
}

function entryOf(model: Model, operation: Operation): Entry {
  const path = operation.path.replace(/[?#].*/s, "") || "/";
  const inPath = operation.parameters.filter((each) => each.in === "path");
  const fits = (name: string, text: string): boolean =>
    inPath.every((each) => each.name !== name || fitsPathParameter(model, each, text));
  const withSlashes = inPath.filter((each) => each.allowReserved).map(({ name }) => name);
  const ranks = path.split("/").map((segment) => {
    if (withSlashes.some((name) => segment.includes(`{${name}}`))) return 4;
    if (/^\{[^{}]*\}$/.test(segment)) return 3;
    return segment.includes("{") ? 2 : 1;
  });
  return { operation, match: pathMatcher(path, { withSlashes, fits }), rank: `${ranks.join("")}5` };
}

/** A caller's base URL may end in the path of any server, such as `/api/v1`. The longest comes first. */
function serverPathsOf({ operations }: Model): string[] {
  const paths = operations.flatMap(({ servers }) =>
    servers.map(({ url, variables }) =>
      url
        .replace(/\{([^{}]*)\}/g, (_, name: string) => variables?.[name]?.default ?? "")
        .replace(/^([^/]*\/\/)?[^/]*|\/+$/g, ""),
    ),
  );
  return [...new Set([...paths, ""])].sort((a, b) => b.length - a.length);
}

/** Some APIs put many operations on one route, and tell them apart by a required header or query parameter. */
function fitOf(
  model: Model,
  { path, parameters }: Operation,
  { query, headers }: { query: URLSearchParams; headers: Record<string, string> },
): number {
  const inPath = [...new URLSearchParams(/\?([^#]*)/.exec(path)?.[1])].map(
    ([name, value]) => query.has(name) && (value.includes("{") || query.get(name) === value),
  );
  const declared = parameters
    .filter((parameter) => parameter.required && (parameter.in === "query" || parameter.in === "header"))
    .map(({ name, in: place, schema }) => {
      const sent = place === "query" ? query.get(name) : headers[name.toLowerCase()];
      return (
        typeof sent === "string" && knownValues(flatten(model, schema))?.map(String).includes(sent) !== false
      );
    });
  return [...inPath, ...declared].reduce((sum, isMet) => sum + (isMet ? 1 : -100), 0);
}
