import { list, record } from "../json.ts";
import { type Document, follow } from "./document.ts";

/** A scheme that the document uses but does not define, and so may be any. */
export const unknownCredential = "a credential";

/** The ways in which a caller may authenticate, each a list of what it must present. Scheme names are dropped. */
export function securityOf(document: Document, requirements: unknown): string[][] {
  const schemes = follow(document, follow(document, document.root.components).securitySchemes);
  const ways = list(requirements).map((requirement) =>
    Object.entries(record(requirement))
      .flatMap(([name, scopes]) => [
        credential(follow(document, schemes[name])),
        ...list(scopes).map((scope) => `scope ${scope}`),
      ])
      .sort(),
  );
  return ways.length > 0 ? ways : [[]];
}

function credential({ type, scheme, in: place, name }: Record<string, unknown>): string {
  if (type === "http") return `a ${String(scheme).toLowerCase()} token`;
  if (type === "oauth2" || type === "openIdConnect") return "a bearer token";
  if (type === "mutualTLS") return "a client certificate";
  if (type !== "apiKey") return unknownCredential;
  const key = place === "header" ? String(name).toLowerCase() : name;
  // How documents converted from Swagger 2 spell a bearer token.
  return key === "authorization" ? "a bearer token" : `a key in ${place} ${key}`;
}
