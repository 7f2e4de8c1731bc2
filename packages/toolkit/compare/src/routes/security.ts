import type { Contract, Notes, Requirement, Route, SecurityScheme } from "@codesec/model";
import { canonical } from "../canonical.ts";
import type { Change } from "../findings/rules.ts";
import type { Ways } from "../findings/value.ts";
import { isSameScheme, issuersOf, schemesOf, unknownCredential, wayOf, waysIn } from "./credentials.ts";
import { pooled, type Recorder } from "./recorder.ts";

const place = { part: "authentication" } as const;

/** The ways to authenticate, sorted and without repeats, so that two documents can be compared. */
const listed = (ways: string[][]): Ways => ({
  ways: [...new Map(ways.map((way) => [way.join(), way])).values()].sort(),
});

const isOpen = (ways: string[][]): boolean => ways.some((way) => way.length === 0);

function meets(held: string[], needed: string[]): boolean {
  return needed.every(
    (need) =>
      held.includes(need) ||
      held.includes(unknownCredential) ||
      (need === unknownCredential && held.length > 0),
  );
}

export function compareSecurity(base: Route, revision: Route, recorder: Recorder): void {
  const [old, next] = [recorder.sides[0].contract, recorder.sides[1].contract];
  const [was, is] = [waysIn(old, base), waysIn(next, revision)];
  const [before, after] = [schemesOf(old, base), schemesOf(next, revision)];
  // The document doesn't say whether a webhook's receiver checks the server's credentials.
  if (recorder.context.direction === "response") {
    const [from, to] = [listed(was), listed(is)];
    if (canonical(from) !== canonical(to))
      recorder.note(place, { rule: "not-judged", kind: "rewritten", aspect: "credentials", from, to });
  } else {
    const change = credentialChange(was, is);
    const changes = change
      ? [change]
      : [...schemeChanges(base, revision, [old, next]), ...issuerChanges(before, after)];
    for (const one of changes) recorder.note(place, one);
  }
  if (before.length > 0 && after.length > 0) recorder.unknown(place, unknownOf(before), unknownOf(after));
}

function credentialChange(was: string[][], is: string[][]): Change | undefined {
  if (isOpen(is) && !isOpen(was)) return { rule: "authentication-optional", kind: "optional" };
  if (isOpen(was) && !isOpen(is)) return { rule: "authentication-required", kind: "required" };
  const [held, taken] = [was.filter((way) => way.length > 0), is.filter((way) => way.length > 0)];
  if (held.every((way) => taken.some((needed) => meets(way, needed)))) return undefined;
  // Where a credential is optional, a call with the old one may be refused, or pass for anonymous.
  if (isOpen(is)) return { rule: "not-judged", kind: "changed", from: listed(was), to: listed(is) };
  return { rule: "authentication-changed", kind: "needs", to: listed(is) };
}

/** The schemes that the revision no longer takes, though it takes others that are sent in the same way. */
function schemeChanges(base: Route, revision: Route, contracts: [Contract, Contract]): Change[] {
  const taken = revision.security ?? [];
  const namesIn = (requirement: Requirement): string[] =>
    Object.keys(requirement)
      .map((name) => `scheme:${name}`)
      .sort();
  return (base.security ?? []).flatMap((held): Change[] => {
    const serves = (needed: Requirement, answers: (boolean | undefined)[]): boolean =>
      meets(wayOf(contracts[0], held), wayOf(contracts[1], needed)) &&
      Object.keys(needed).every((need) =>
        Object.keys(held).some((name) => answers.includes(isSameScheme(contracts, name, need))),
      );
    if (taken.length === 0 || taken.some((needed) => serves(needed, [true]))) return [];
    const mayServe = taken.some((needed) => serves(needed, [true, undefined]));
    const [from, to] = [listed([namesIn(held)]), listed(taken.map(namesIn))];
    return [{ rule: mayServe ? "not-judged" : "authentication-changed", kind: "needs", from, to }];
  });
}

function issuerChanges(before: SecurityScheme[], after: SecurityScheme[]): Change[] {
  const kept = after.flatMap(issuersOf);
  const hasIssuer = (scheme: SecurityScheme): boolean => issuersOf(scheme).length > 0;
  if (before.length > 0 && !before.some(hasIssuer) && kept.length > 0 && after.every(hasIssuer))
    return [{ rule: "not-judged", kind: "gained", value: kept }];
  // A plain bearer scheme doesn't say where tokens come from.
  const rule = kept.length > 0 ? "authentication-changed" : "not-judged";
  return before
    .flatMap(issuersOf)
    .flatMap((issuer) =>
      kept.map(canonical).includes(canonical(issuer)) ? [] : { rule, kind: "lost", value: issuer },
    );
}

function unknownOf(schemes: SecurityScheme[]): Notes {
  const isKnown = (type: string): boolean => /^(http|oauth2|openIdConnect|mutualTLS|apiKey)$/.test(type);
  return pooled(
    schemes.flatMap(({ type, scheme, name, in: where, unknown, flows = {} }) => [
      { unknown },
      ...Object.values(flows),
      {
        unknown: isKnown(type) ? undefined : { type: [type, scheme, where, name].filter(Boolean).join(" ") },
      },
    ]),
  );
}
