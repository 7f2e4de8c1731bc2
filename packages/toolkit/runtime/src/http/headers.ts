import type { HeadersOptions } from "openapi-fetch";
import { refuse } from "../checks.ts";

/** Lays headers over inherited ones. As in openapi-fetch, `null` removes one and `undefined` changes nothing. */
export function withHeaders(inherited: object, added: HeadersOptions): Record<string, string> {
  const headers = new Headers(inherited as HeadersInit);
  try {
    for (const [name, value] of Symbol.iterator in added ? added : Object.entries(added)) {
      if (value === null) headers.delete(name);
      else if (value !== undefined) headers.set(name, value as string);
    }
  } catch {
    // The platform's own message repeats the value.
    refuse("headers has a name or value that HTTP does not allow.");
  }
  if (headers.has("authorization")) refuse("Set token instead of an Authorization header.");
  return Object.fromEntries(headers);
}
