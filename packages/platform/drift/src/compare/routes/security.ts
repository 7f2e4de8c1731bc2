import type { Notes, Requirement, SecurityScheme } from "@codesec/model";
import { isSameScheme, issuersOf, schemesOf, unknownCredential, wayOf, waysIn } from "../../view/security.ts";
import type { RouteView } from "../../view/view.ts";
import type { Change } from "../rules.ts";
import { type Ledger, pooled } from "./ledger.ts";

const location = "authentication";

const wordsFor = (ways: string[][]): string =>
  [...new Set(ways.map((way) => way.join(" and ") || "nothing"))].sort().join(", or ");

const isOpen = (ways: string[][]): boolean => ways.some((way) => way.length === 0);

function meets(held: string[], needed: string[]): boolean {
  return needed.every(
    (need) =>
      held.includes(need) ||
      held.includes(unknownCredential) ||
      (need === unknownCredential && held.length > 0),
  );
}

export function compareSecurity(base: RouteView, revision: RouteView, ledger: Ledger): void {
  const [was, is] = [waysIn(base), waysIn(revision)];
  const [before, after] = [schemesOf(base), schemesOf(revision)];
  // What a webhook's receiver does with the server's credentials is its own affair.
  if (ledger.context.direction === "reply")
    ledger.unjudged(location, { credentials: wordsFor(was) }, { credentials: wordsFor(is) });
  else {
    const change = credentialChange(was, is);
    const changes = change ? [change] : [...schemeChanges(base, revision), ...issuerChanges(before, after)];
    for (const one of changes) ledger.note(location, one);
  }
  if (before.length > 0 && after.length > 0) ledger.unknown(location, unknownOf(before), unknownOf(after));
}

function credentialChange(was: string[][], is: string[][]): Change | undefined {
  if (isOpen(is) && !isOpen(was)) return { rule: "authentication-optional", says: "is no longer required" };
  if (isOpen(was) && !isOpen(is)) return { rule: "authentication-required", says: "is now required" };
  const [held, taken] = [was.filter((way) => way.length > 0), is.filter((way) => way.length > 0)];
  if (held.every((way) => taken.some((needed) => meets(way, needed)))) return undefined;
  // Where a credential is optional, a call with the old one may be refused, or pass for anonymous.
  if (isOpen(is)) return { rule: "not-judged", says: `changed from ${wordsFor(was)} to ${wordsFor(is)}` };
  return { rule: "authentication-changed", says: `now needs ${wordsFor(is)}` };
}

/** The schemes that the revision no longer takes, though it takes others that are sent in the same way. */
function schemeChanges(base: RouteView, revision: RouteView): Change[] {
  const taken = revision.route.security ?? [];
  const namesIn = (requirement: Requirement): string => Object.keys(requirement).sort().join(" and ");
  return (base.route.security ?? []).flatMap((held): Change[] => {
    const serves = (needed: Requirement, answers: (boolean | undefined)[]): boolean =>
      meets(wayOf(base, held), wayOf(revision, needed)) &&
      Object.keys(needed).every((need) =>
        Object.keys(held).some((name) => answers.includes(isSameScheme([base, revision], name, need))),
      );
    if (taken.length === 0 || taken.some((needed) => serves(needed, [true]))) return [];
    const mayServe = taken.some((needed) => serves(needed, [true, undefined]));
    const says = `now needs ${taken.map(namesIn).sort().join(", or ")} in place of ${namesIn(held)}`;
    return [{ rule: mayServe ? "not-judged" : "authentication-changed", says }];
  });
}

function issuerChanges(before: SecurityScheme[], after: SecurityScheme[]): Change[] {
  const kept = after.flatMap(issuersOf);
  const hasIssuer = (scheme: SecurityScheme): boolean => issuersOf(scheme).length > 0;
  if (before.length > 0 && !before.some(hasIssuer) && kept.length > 0 && after.every(hasIssuer))
    return [{ rule: "not-judged", says: `gained ${kept.join(", ")}` }];
  // A plain bearer scheme doesn't say where tokens come from.
  const rule = kept.length > 0 ? "authentication-changed" : "not-judged";
  return before
    .flatMap(issuersOf)
    .flatMap((issuer) => (kept.includes(issuer) ? [] : { rule, says: `lost ${issuer}` }));
}

function unknownOf(schemes: SecurityScheme[]): Notes {
  const isKnown = (type: string): boolean => /^(http|oauth2|openIdConnect|mutualTLS|apiKey)$/.test(type);
  return pooled(
    schemes.flatMap(({ type, scheme, name, in: place, unknown, flows = {} }) => [
      { unknown },
      ...Object.values(flows),
      {
        unknown: isKnown(type) ? undefined : { type: [type, scheme, place, name].filter(Boolean).join(" ") },
      },
    ]),
  );
}
