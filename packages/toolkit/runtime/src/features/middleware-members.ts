import type { Middleware } from "openapi-fetch";
import type { Attempt, Session } from "../http/call.ts";

/** The members of a client that takes middleware. */
export interface MiddlewareMethods {
  /** Adds openapi-fetch middleware. It runs once for each call, before authentication and retries. */
  use(...middleware: Middleware[]): void;
  /** Removes middleware that `use` added. */
  eject(...middleware: Middleware[]): void;
}

/** `check` throws for what is no middleware. */
export function middlewareMembers(
  { middleware }: Session,
  check: (each: Middleware) => void,
): MiddlewareMethods {
  return {
    use(...added) {
      for (const each of added.filter(Boolean)) {
        check(each);
        middleware.add(each);
      }
    },
    eject(...removed) {
      for (const each of removed) middleware.delete(each);
    },
  };
}

/** An attempt with the response that came out of the middleware in place of its own. */
export async function withResponse(attempt: Attempt, response: Response): Promise<Attempt> {
  const stream = (response.ok && attempt.stream && response.body) || undefined;
  const bytes = stream ? attempt.bytes : new Uint8Array(await response.arrayBuffer());
  return { ...attempt, status: response.status, headers: () => response.headers, bytes, stream };
}
