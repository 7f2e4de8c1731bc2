import type { Credential, Security } from "@codesec/runtime";
import { keyPrefixOf, successorOf } from "../conventions/security.ts";
import { isHeaderName, slotOf } from "../http.ts";
import { defined, own } from "../json.ts";
import { firstOfEach } from "../maps.ts";
import type { Requirement, SecurityScheme } from "../types/contract.ts";
import { skip } from "./skip.ts";

type Schemes = Record<string, SecurityScheme>;

/** Nothing for a scheme that the runtime can't meet. */
export function credentialOf(scheme: string, described: SecurityScheme): Credential | undefined {
  const { type, scheme: http, in: place, name } = described;
  if (type === "oauth2" || type === "openIdConnect") return { scheme, type: "bearer" };
  if (type === "http") return http === "bearer" || http === "basic" ? { scheme, type: http } : undefined;
  if (type !== "apiKey" || !name || (place === "header" && !isHeaderName(name))) return undefined;
  return place === "header" || place === "query" || place === "cookie"
    ? defined<Credential>({ scheme, type: place, name, prefix: keyPrefixOf(described) })
    : undefined;
}

/** Where a credential goes. Two in one place can't both be sent. */
function placeOf({ type, name = "" }: Credential): string {
  return type === "bearer" || type === "basic" ? slotOf("header", "authorization") : slotOf(type, name);
}

/** Equal for two that mean the same. Any bearer token is as good as another. */
export function meaningOf(security: Security): string {
  const sets = security.map((set) =>
    set.map(({ type, scheme }) => (type === "bearer" ? type : `${type} ${scheme}`)).sort(),
  );
  return JSON.stringify(sets.map((set) => JSON.stringify(set)).sort());
}

/** Documents list these beside the real ways to sign in, but they only say as whom, or add a second factor. */
const ADD_ON = /sudo|impersonat|behalf|(run|act)[-_]?as\b|(^|[-_])t?otp/i;

const isAddOn = ({ scheme, name = "" }: Credential): boolean => ADD_ON.test(scheme) || ADD_ON.test(name);

/** A bare token goes by the first alternative, so a deprecated scheme's successor comes before it. */
function successorsFirst(requirements: Requirement[], schemes: Schemes): Requirement[] {
  return requirements.flatMap((requirement) => {
    const successors = Object.keys(requirement).map((name) =>
      successorOf(own(schemes, name) ?? { type: "" }),
    );
    const preferred = requirements.filter((other) =>
      Object.keys(other).some((name) => successors.includes(name)),
    );
    return [...preferred, requirement];
  });
}

export function securityOf(requirements: Requirement[], schemes: Schemes): Security {
  if (requirements.length === 0) return [[]];
  const sets = successorsFirst(requirements, schemes).map((requirement) => setOf(requirement, schemes));
  const distinct = firstOfEach(
    sets.filter((set) => set !== undefined),
    (set) => meaningOf([set]),
  );
  // A client's `token` goes by the first that fits.
  const rankOf = (set: Credential[]): number => Number(set.length > 0 && set.every(isAddOn));
  if (distinct.length > 0) return distinct.sort((one, other) => rankOf(one) - rankOf(other));
  const names = Object.keys(requirements[0] ?? {});
  const missing = names.find((name) => !own(schemes, name));
  if (missing !== undefined)
    skip(`it needs the security scheme ${missing}, which the document doesn't define`);
  const kinds = names.map((name) => `${name} (${own(schemes, name)?.scheme ?? own(schemes, name)?.type})`);
  const needed = names.flatMap((name) => own(schemes, name) ?? []);
  return skip(`it needs ${kinds.join(" and ")}, ${obstacleOf(needed)}`);
}

function obstacleOf(schemes: SecurityScheme[]): string {
  const misnamed = schemes.find(({ in: place, name }) => place === "header" && name && !isHeaderName(name));
  if (misnamed) return `and ${JSON.stringify(misnamed.name)} can't be a header's name`;
  const eachCanGo = schemes.every((scheme) => credentialOf("", scheme));
  return eachCanGo ? "and a request has only one Authorization header" : "which the runtime can't send";
}

function setOf(requirement: Requirement, schemes: Schemes): Credential[] | undefined {
  const slots = new Map<string, Credential>();
  for (const name of Object.keys(requirement)) {
    const scheme = own(schemes, name);
    // A client certificate is the transport's matter.
    if (scheme?.type === "mutualTLS") continue;
    const credential = scheme && credentialOf(name, scheme);
    if (!credential) return undefined;
    const rival = slots.get(placeOf(credential));
    if (rival && rival.type !== credential.type) return undefined;
    if (!rival) slots.set(placeOf(credential), credential);
  }
  return [...slots.values()];
}

/** For a document that never says what an operation needs: a token that is given goes by its first scheme. */
export function unstatedSecurity(schemes: Schemes): Security {
  const [first] = Object.entries(schemes).flatMap(([name, scheme]) => credentialOf(name, scheme) ?? []);
  return [[first ?? { scheme: "bearer", type: "bearer" }], []];
}

/** Whether the client sends this parameter anyway, as a secret. */
export function isCredential(security: Security, place: string, name: string): boolean {
  return security.every((set) => set.some((credential) => placeOf(credential) === slotOf(place, name)));
}
