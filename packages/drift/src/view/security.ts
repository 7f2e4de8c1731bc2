import type { SecurityScheme } from "@codesec/model";
import type { RouteView } from "./view.ts";

/** A scheme that the document uses but does not define, and so may be any. */
export const unknownCredential = "a credential";

function schemeOf({ contract }: RouteView, name: string): SecurityScheme | undefined {
  return Object.hasOwn(contract.securitySchemes, name) ? contract.securitySchemes[name] : undefined;
}

/** The ways in which a caller may authenticate, each a list of what it must present. Scheme names are dropped. */
export function waysIn(view: RouteView): string[][] {
  const ways = (view.route.security ?? []).map((requirement) =>
    Object.entries(requirement)
      .flatMap(([name, scopes]) => [
        credential(schemeOf(view, name)),
        ...scopes.map((scope) => `scope ${scope}`),
      ])
      .sort(),
  );
  return ways.length > 0 ? ways : [[]];
}

export function schemesOf(view: RouteView): SecurityScheme[] {
  const names = new Set((view.route.security ?? []).flatMap(Object.keys));
  return [...names].flatMap((name) => schemeOf(view, name) ?? []);
}

/** Where a caller gets its token. */
export function issuersOf({ flows = {}, openIdConnectUrl }: SecurityScheme): string[] {
  const ofFlows = Object.entries(flows).flatMap(([name, flow]) =>
    (["authorizationUrl", "tokenUrl", "refreshUrl"] as const).flatMap((key) =>
      flow[key] ? `${name} ${key} ${flow[key]}` : [],
    ),
  );
  return openIdConnectUrl ? [...ofFlows, `openIdConnectUrl ${openIdConnectUrl}`] : ofFlows;
}

function credential(scheme: SecurityScheme | undefined): string {
  switch (scheme?.type) {
    case "http":
      return `a ${scheme.scheme} token`;
    case "oauth2":
    case "openIdConnect":
      return "a bearer token";
    case "mutualTLS":
      return "a client certificate";
    case "apiKey": {
      const key = scheme.in === "header" ? scheme.name?.toLowerCase() : scheme.name;
      // How documents converted from Swagger 2 spell a bearer token.
      return key === "authorization" ? "a bearer token" : `a key in ${scheme.in} ${key}`;
    }
    default:
      return unknownCredential;
  }
}
