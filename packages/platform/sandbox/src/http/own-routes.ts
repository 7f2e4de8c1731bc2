import { Refusal } from "./refusal.ts";
import type { RoutedRequest } from "./request.ts";

const METHODS = ["GET", "PUT", "POST", "DELETE", "PATCH"] as const;

/** A method and a path, with parameters in braces: `GET /api/teams/{teamId}`. */
export type RouteName = `${(typeof METHODS)[number]} /${string}`;

/** Gives the reply, or a promise of it: a `Response` as it is, `undefined` as a 204, and anything else as JSON. */
export type RouteHandler = (request: RoutedRequest) => unknown;

export interface OwnRoute {
  name: RouteName;
  pattern: RegExp;
  handler: RouteHandler;
}

const PARAMETER = /\{([A-Za-z_]\w*)\}/g;
const ROUTE_NAME = new RegExp(`^(${METHODS.join("|")}) /([^\\s?#{}]|${PARAMETER.source})*$`);

/** The routes that a test has added. The newest that matches wins. */
export class OwnRoutes {
  #routes: OwnRoute[] = [];

  get names(): string[] {
    return this.#routes.map((route) => route.name);
  }

  add(name: RouteName, handler: RouteHandler): () => void {
    if (!ROUTE_NAME.test(name)) {
      throw new TypeError(
        `route: give one of ${METHODS.join(", ")} and a path with no query, such as "GET /api/teams/{teamId}".`,
      );
    }
    if (typeof handler !== "function") throw new TypeError("route: give a function that returns the reply.");
    const source = name.replace(/[$()*+.[\\\]^|]/g, "\\$&").replace(PARAMETER, "(?<$1>[^/]+)");
    const route = { name, pattern: new RegExp(`^${source}$`), handler };
    this.#routes.unshift(route);
    return () => {
      this.#routes = this.#routes.filter((each) => each !== route);
    };
  }

  /** `line` is a request's method and its percent-encoded path. */
  find(line: string): OwnRoute | undefined {
    return this.#routes.find(({ pattern }) => pattern.test(line));
  }
}

export function paramsOf({ pattern }: OwnRoute, line: string): Record<string, string> {
  const encoded = Object.entries(pattern.exec(line)?.groups ?? {});
  try {
    return Object.fromEntries(encoded.map(([name, value]) => [name, decodeURIComponent(value)]));
  } catch {
    throw new Refusal(400, "The path is not valid percent-encoding");
  }
}

export async function ownReply({ handler }: OwnRoute, request: RoutedRequest): Promise<Response> {
  const reply = await handler(request);
  // A copy, since a fault may set headers, and those of a fetched or redirecting Response are frozen.
  if (reply instanceof Response) return new Response(reply.body, reply);
  return reply === undefined ? new Response(null, { status: 204 }) : Response.json(reply);
}
