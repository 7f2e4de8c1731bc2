import { createHash } from "node:crypto";
import { authorsName } from "../conventions/names.ts";
import { withoutFragment } from "../http.ts";
import { unrivalled } from "../maps.ts";
import type { Route } from "../types/contract.ts";
import { camelCase, pascalCase, RESERVED_WORDS, wordsOf } from "../words.ts";

/** What a generated module needs. An export named `then` would make `import()` hang. */
const NEEDED = ["undefined", "globalThis", "exports", "require", "module", "then", "client", "createClient"];
const RESERVED = new Set([...RESERVED_WORDS, ...NEEDED]);

export function isFunctionName(name: unknown): name is string {
  return typeof name === "string" && /^[a-z]\w*$/.test(name) && !RESERVED.has(name);
}

interface Claim {
  route: Route;
  /** The position of its document. */
  document: number;
  /** From `x-name`. */
  chosen: string | undefined;
  /** What an earlier model called it. */
  previous: string | undefined;
}

interface Wish extends Claim {
  wish: string;
  /** The framework whose additions the wish leaves out. */
  shortenedFrom?: string;
}

/** `GET /shelves/{id}/books` gives get, shelves, by, id, books. */
function routeWords({ method, path }: Route): string[] {
  return [method.toLowerCase(), ...wordsOf(path.replaceAll("{", "/by/"))];
}

/** The name that each would like. It is without a framework's additions, where no two operations would then share one. */
function wishesOf(claims: Claim[]): Wish[] {
  const choices = claims.map((claim): { long: Wish; short?: Wish } => {
    const { route, chosen } = claim;
    const long = { ...claim, wish: chosen ?? nameFrom(route.operationId ?? "", route) };
    const own = chosen ? undefined : authorsName(route);
    return { long, short: own && { ...claim, wish: nameFrom(own.name, route), shortenedFrom: own.by } };
  });
  const free = unrivalled(choices.flatMap(({ long, short }) => [long.wish, short?.wish]));
  return choices.map(({ long, short }) => {
    // An earlier model's name stays, whether it is the short one or a long one.
    const isShort = short && (long.previous === short.wish || (!keptName(long) && free.has(short.wish)));
    return isShort ? short : long;
  });
}

function keptName(claim: Wish): string | undefined {
  return claim.previous && candidatesOf(claim).find((name) => name === claim.previous);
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
function candidatesOf({ route, wish, document }: Wish): string[] {
  const byRoute = wish === camelCase(routeWords(route)) ? wish : wish + pascalCase(routeWords(route));
  const digest = createHash("sha256").update(`${route.method} ${route.path} ${document}`).digest("hex");
  return [wish, byRoute, `${byRoute}_${digest.slice(0, 6)}`];
}

/** Text that sorts the stronger claim first. The order within a document plays no part. */
function rankOf({ route, document, chosen, wish }: Wish): string {
  const { operationId, deprecated, path, method } = route;
  const source = chosen ? 0 : operationId === wish ? 1 : operationId ? 2 : 3;
  const depth = withoutFragment(path).split("/").length;
  const weaknesses = [chosen ? 0 : 1, document, source, deprecated ? 1 : 0, depth, method === "GET" ? 0 : 1];
  return `${weaknesses.map((part) => String(part).padStart(4))} ${path} ${method}`;
}

/** A function's name for each claim, in order. */
export function assignNames(claims: Claim[]): string[] {
  const wishes = wishesOf(claims);
  const ranked = wishes
    .map((claim) => ({ claim, rank: rankOf(claim) }))
    .sort((first, second) => (first.rank < second.rank ? -1 : 1))
    .map(({ claim }) => claim);

  const names = new Map<Wish, string>();
  const taken = new Set<string>();
  function grant(claim: Wish, name: string | undefined): void {
    if (!name || names.has(claim) || taken.has(name)) return;
    names.set(claim, name);
    taken.add(name);
    const { route, wish, shortenedFrom } = claim;
    if (name === wish && shortenedFrom)
      route.evidence = { ...route.evidence, name: `Its operationId has what ${shortenedFrom} adds.` };
  }
  for (const claim of ranked) grant(claim, claim.chosen);
  // Otherwise a newcomer could take a name, and a program would call another route without noticing.
  for (const claim of ranked) grant(claim, keptName(claim));
  for (const claim of ranked) grant(claim, claim.wish);
  for (const claim of ranked.filter((each) => !names.has(each))) {
    for (const candidate of candidatesOf(claim)) grant(claim, candidate);
  }
  return wishes.map((claim) => names.get(claim) ?? "");
}
