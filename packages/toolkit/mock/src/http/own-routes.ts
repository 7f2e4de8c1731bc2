import { type PathMatcher, pathMatcher } from "./path-pattern.ts";
import type { RoutedRequest } from "./request.ts";

const METHODS = ["GET", "PUT", "POST", "DELETE", "PATCH"] as const;

/** A method and a path, with parameters in braces: `GET /api/teams/{teamId}`. */
export type RouteName = `${(typeof METHODS)[number]} /${string}`;

/** Gives the response, or a promise of it: a `Response` as it is, `undefined` as a 204, and anything else as JSON. */
export type RouteHandler = (request: RoutedRequest) => unknown;

interface OwnRoute {
  name: RouteName;
  method: string;
  match: PathMatcher;
  handler: RouteHandler;
  /** It stands for another service, so no credential is checked. */
  isPublic: boolean;
}

const ROUTE_NAME = new RegExp(`^(${METHODS.join("|")}) (/(?:[^\\s?#{}]|\\{[A-Za-z_][\\w-]*\\})*)$`);

/** The routes that are no operation's. The newest that matches wins. */
export class OwnRoutes {
  #routes: OwnRoute[] = [];

  constructor(publicRoutes: Record<RouteName, RouteHandler> = {}) {
    for (const [name, handler] of Object.entries(publicRoutes))
      this.add(name as RouteName, handler, { isPublic: true });
  }

  get names(): string[] {
    return this.#routes.map((route) => route.name);
  }

  add(name: RouteName, handler: RouteHandler, { isPublic = false }: { isPublic?: boolean } = {}): () => void {
    const [, method, path] = ROUTE_NAME.exec(name) ?? [];
    if (!method || !path) {
      throw new TypeError(
        `route: give one of ${METHODS.join(", ")} and a path with no query, such as "GET /api/teams/{teamId}".`,
      );
    }
    if (typeof handler !== "function")
      throw new TypeError("route: give a function that returns the response.");
    const route = { name, method, match: pathMatcher(path), handler, isPublic };
    this.#routes.unshift(route);
    return () => {
      this.#routes = this.#routes.filter((each) => each !== route);
    };
  }

  find(method: string, path: string): (OwnRoute & { params: Record<string, string> }) | undefined {
    for (const route of this.#routes) {
      const params = route.method === method && route.match(path);
      if (params) return { ...route, params };
    }
    return undefined;
  }
}

/** What a handler returned, as a response. */
export function toResponse(result: unknown, status?: number): Response {
  // A copy, since a fault may set headers, and those of a fetched or redirecting Response are frozen.
  if (result instanceof Response) return new Response(result.body, result);
  return result === undefined
    ? new Response(null, { status: status ?? 204 })
    : Response.json(result, { status });
}
