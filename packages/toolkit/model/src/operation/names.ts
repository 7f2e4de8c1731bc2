import { createHash } from "node:crypto";
import { authorsName } from "../conventions/names.ts";
import { withoutFragment } from "../http.ts";
import type { Route } from "../types/contract.ts";
import { camelCase, pascalCase, wordsOf } from "../words.ts";

const RESERVED = new Set(
  // JavaScript's, then those that a generated module needs. An export named `then` would make `import()` hang.
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof var void while with yield
  undefined globalThis exports require module then client createClient`.split(/\s+/),
);

export function isFunctionName(name: unknown): name is string {
  return typeof name === "string" && /^[a-z]\w*$/.test(name) && !RESERVED.has(name);
}

export interface Claim {
  route: Route;
  /** The position of its document. */
  document: number;
  /** From `x-name`. */
  chosen: string | undefined;
  /** What an earlier model called it. */
  previous: string | undefined;
  /** From `shortenNames`. */
  short?: string | undefined;
}

/** `GET /shelves/{id}/books` gives get, shelves, by, id, books. */
function routeWords({ method, path }: Route): string[] {
  return [method.toLowerCase(), ...wordsOf(path.replaceAll("{", "/by/"))];
}

function wishOf({ route, chosen, short }: Claim): string {
  return chosen ?? short ?? nameFrom(route.operationId ?? "", route);
}

/** Gives claims their names without a framework's additions, where no two operations would then share one. */
export function shortenNames(claims: Claim[]): void {
  const shorts = claims.map(({ route, chosen }) => {
    const own = chosen ? undefined : authorsName(route);
    return own && nameFrom(own.name, route);
  });
  const counts = new Map<string | undefined, number>();
  for (const name of [...shorts, ...claims.map(wishOf)]) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const [index, claim] of claims.entries()) {
    const short = shorts[index];
    // An earlier model's name stays, whether it is the short one or a long one.
    const isKept = claim.previous !== undefined && candidatesOf(claim).includes(claim.previous);
    if (claim.previous === short || (!isKept && counts.get(short) === 1)) claim.short = short;
  }
}

function nameFrom(id: string, route: Route): string {
  const words = wordsOf(id).map((word, _, all) =>
    all.length > 1 && !/[a-z]/.test(id) ? word.toLowerCase() : word,
  );
  let name = /^[a-z][A-Za-z\d]*$/.test(id) ? id : camelCase(words);
  if (!/[a-z]/.test(name)) name = camelCase(routeWords(route));
  if (/^\d/.test(name)) name = route.method.toLowerCase() + name;
  return RESERVED.has(name) ? `${name}Operation` : name;
}

/** Best first. None depends on another operation, so a name doesn't shift when its neighbours change. */
function candidatesOf(claim: Claim): string[] {
  const { route } = claim;
  const wish = wishOf(claim);
  const byRoute = wish === camelCase(routeWords(route)) ? wish : wish + pascalCase(routeWords(route));
  return [wish, byRoute, `${byRoute}_${fingerprint(`${route.method} ${route.path} ${claim.document}`)}`];
}

function fingerprint(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 6);
}

/** Lower is stronger. The order within a document plays no part. */
function strengthOf({ route, document, chosen }: Claim, wish: string): number[] {
  const source = chosen ? 0 : route.operationId === wish ? 1 : route.operationId ? 2 : 3;
  const path = withoutFragment(route.path);
  return [
    chosen ? 0 : 1,
    document,
    source,
    route.deprecated ? 1 : 0,
    path.split("/").length,
    route.method === "GET" ? 0 : 1,
  ];
}

/** A function's name for each claim. */
export function assignNames(claims: Claim[]): Map<Claim, string> {
  const ranked = claims.map((claim) => {
    const wish = wishOf(claim);
    const { path, method } = claim.route;
    return {
      claim,
      wish,
      order: `${strengthOf(claim, wish).map((part) => String(part).padStart(4))} ${path} ${method}`,
    };
  });
  ranked.sort((first, second) => (first.order < second.order ? -1 : 1));

  const names = new Map<Claim, string>();
  const taken = new Set<string>();
  function grant(claim: Claim, name: string | undefined): void {
    if (name === undefined || names.has(claim) || taken.has(name)) return;
    names.set(claim, name);
    taken.add(name);
  }
  for (const { claim } of ranked) grant(claim, claim.chosen);
  // Otherwise a newcomer could take a name, and a program would call another route without noticing.
  for (const { claim, wish } of ranked) {
    const { previous } = claim;
    if (previous === wish || (previous && candidatesOf(claim).includes(previous))) grant(claim, previous);
  }
  for (const { claim, wish } of ranked) grant(claim, wish);
  for (const { claim } of ranked.filter((each) => !names.has(each.claim))) {
    for (const candidate of candidatesOf(claim)) grant(claim, candidate);
  }
  return names;
}
