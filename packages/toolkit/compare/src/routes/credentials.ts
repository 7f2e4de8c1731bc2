import type { Contract, Requirement, Route, SecurityScheme } from "@codesec/model";
import type { Issuer } from "../findings/value.ts";

/** A scheme that the document uses but does not define, and so may be any. */
export const unknownCredential = "unknown";

function schemeOf(contract: Contract, name: string): SecurityScheme | undefined {
  return Object.hasOwn(contract.securitySchemes, name) ? contract.securitySchemes[name] : undefined;
}

/** The ways in which a caller may authenticate, each a list of what it must present. Scheme names are dropped. */
export function waysIn(contract: Contract, { security = [] }: Route): string[][] {
  const ways = security.map((requirement) => wayOf(contract, requirement));
  return ways.length > 0 ? ways : [[]];
}

export function wayOf(contract: Contract, requirement: Requirement): string[] {
  return Object.entries(requirement)
    .flatMap(([name, scopes]) => [
      credential(schemeOf(contract, name)),
      ...scopes.map((scope) => `scope:${scope}`),
    ])
    .sort();
}

/**
 * Whether the base's scheme `held` is the revision's `needed`, under whatever name. Two schemes that are sent in the
 * same way, such as an API token and a JWT, count as different if one document has both. Undefined if schemes may
 * have been merged or split.
 */
export function isSameScheme(
  [base, revision]: [Contract, Contract],
  held: string,
  needed: string,
): boolean | undefined {
  const [was, is] = [schemeOf(base, held), schemeOf(revision, needed)];
  if (was && is && credential(was) !== credential(is)) return false;
  if (held === needed) return true;
  const isLike = (scheme: SecurityScheme | undefined): boolean =>
    scheme !== undefined && credential(scheme) === credential(was ?? is);
  const [stays, wasThere] = [isLike(schemeOf(revision, held)), isLike(schemeOf(base, needed))];
  if (stays || wasThere) return stays && wasThere ? false : undefined;
  // Where several were renamed at once, the format tells which became which.
  const hasFormat = (scheme: SecurityScheme | undefined): boolean =>
    scheme?.bearerFormat === was?.bearerFormat;
  const hasBetterMatch = Object.values(revision.securitySchemes).some((one) => isLike(one) && hasFormat(one));
  return hasFormat(is) || !hasBetterMatch || undefined;
}

export function schemesOf(contract: Contract, { security = [] }: Route): SecurityScheme[] {
  const names = new Set(security.flatMap(Object.keys));
  return [...names].flatMap((name) => schemeOf(contract, name) ?? []);
}

export function issuersOf({ flows = {}, openIdConnectUrl }: SecurityScheme): Issuer[] {
  const ofFlows = Object.entries(flows).flatMap(([flow, urls]) =>
    (["authorizationUrl", "tokenUrl", "refreshUrl"] as const).flatMap((key) =>
      urls[key] ? { flow, key, url: urls[key] } : [],
    ),
  );
  return openIdConnectUrl ? [...ofFlows, { key: "openIdConnectUrl", url: openIdConnectUrl }] : ofFlows;
}

function credential(scheme: SecurityScheme | undefined): string {
  switch (scheme?.type) {
    case "http":
      return `http:${scheme.scheme}`;
    case "oauth2":
    case "openIdConnect":
      return "http:bearer";
    case "mutualTLS":
      return "mutualTLS";
    case "apiKey": {
      const key = scheme.in === "header" ? scheme.name?.toLowerCase() : scheme.name;
      // How documents converted from Swagger 2 spell a bearer token.
      return scheme.in === "header" && key === "authorization" ? "http:bearer" : `${scheme.in}:${key}`;
    }
    default:
      return unknownCredential;
  }
}
