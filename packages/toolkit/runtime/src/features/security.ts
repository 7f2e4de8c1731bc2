import { checkNames, refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import { cleanToken, reveal, type Secrets } from "../credentials.ts";
import type { Credential, Security } from "../definition.ts";
import { InputError } from "../errors/call-errors.ts";
import type { Attempt, Authorize } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { appendQuery } from "../http/query.ts";
import type { Outgoing } from "../http/transport.ts";
import type { Secret } from "../options.ts";
import type { Profile } from "../profile.ts";
import { requireOption } from "../settings.ts";

/** A key may hold spaces, as in `Token abc`. Only a line end around it is forgiven. */
function cleanKey(value: unknown): string {
  const key = typeof value === "string" ? value.trim() : "";
  if (!/^[ -~]+$/.test(key)) refuse("A key must be a non-empty string of ASCII characters.");
  return key;
}

function cleanLogin(value: unknown): string {
  if (typeof value !== "string" || !value.includes(":")) refuse('Give basic auth as "user:password".');
  return value.replace(/[\r\n]+$/, "");
}

const CLEANERS = {
  bearer: cleanToken,
  basic: cleanLogin,
  header: cleanKey,
  query: cleanKey,
  cookie: cleanKey,
};

/** Where a credential goes. Two in one place can't both be sent. */
function slotOf({ type, name }: Credential): string {
  return (name ?? "authorization").toLowerCase() + (type === "query" || type === "cookie" ? type : "");
}

/**
 * The secrets of every alternative that the client can meet, or nothing if it can meet none. Documents list as
 * alternatives what a server reads together, such as a token and a `Sudo` header, so none that is given is dropped.
 */
function choose(
  security: Security,
  { token, credentials = {} }: Secrets,
): [Credential, Secret][] | undefined {
  const chosen = security
    .filter((set) => set.every(({ scheme }) => credentials[scheme]))
    .flat()
    .map((each): [Credential, Secret] => [each, credentials[each.scheme] as Secret]);
  const singles = security.filter(({ length }) => length === 1).flat();
  // Only `user:password` can be meant for basic auth.
  const fits = ({ type }: Credential): boolean =>
    (type === "basic") === (typeof token === "string" && token.includes(":"));
  const single = singles.find(fits) ?? singles[0];
  // It comes last, so a secret that is given by name keeps its place.
  if (token && single) chosen.push([single, token]);
  const needsOne = token !== false && security.length && security.every(({ length }) => length);
  if (needsOne && !chosen.length) return undefined;
  return chosen.filter(
    ([each], index) => index === chosen.findIndex(([other]) => slotOf(other) === slotOf(each)),
  );
}

function place(
  secret: string,
  { type, name = "", prefix }: Credential,
  { attempt, request }: { attempt: Attempt; request: Outgoing },
): void {
  const { headers } = request;
  if (type === "bearer") headers.authorization = `Bearer ${secret}`;
  else if (type === "header")
    headers[name.toLowerCase()] = prefix && !secret.includes(" ") ? `${prefix} ${secret}` : secret;
  else if (type === "cookie") {
    const cookie = `${name}=${secret.replace(/[ ",;\\]/g, encodeURIComponent)}`;
    headers.cookie = headers.cookie ? `${headers.cookie}; ${cookie}` : cookie;
  } else if (type === "query") {
    request.url = appendQuery(request.url, `${encodeURIComponent(name)}=${encodeURIComponent(secret)}`);
  } else {
    const encoded = btoa(String.fromCharCode(...new TextEncoder().encode(secret)));
    headers.authorization = `Basic ${encoded}`;
    attempt.secrets.push(encoded);
  }
  // A server may echo one part alone: the key after its prefix, or a password. Some APIs put a key in the user's name.
  const parts = secret.split(type === "basic" ? /:(.*)/ : / /);
  attempt.secrets.push(...parts.filter((part, index) => part && (index || part.length >= 8)));
}

function authorizer(profile: Profile, given: Secrets): Authorize {
  const { token, credentials: named = {} } = given;
  const { schemes } = profile;
  // A misspelt `Sudo` must not leave a call to run as the token's owner.
  checkNames(named, Object.keys(schemes ?? Object(named)), { label: "credentials" });
  for (const scheme in named) requireOption(profile, named, scheme);
  if (!profile.tokenOptional && !given.credentials) requireOption(profile, { token }, "token");
  // Of several bearer schemes that an operation takes, its definition names only the first.
  const bearers = Object.keys(schemes ?? {}).filter((scheme) => schemes?.[scheme] === "bearer");
  const bearer = named[bearers.find((scheme) => named[scheme]) as string];
  const credentials = {
    ...Object.fromEntries(bearers.map((scheme) => [scheme, bearer as Secret])),
    ...named,
  };

  return async (attempt, request) => {
    const security = attempt.call.route.security ?? profile.security ?? [];
    const chosen = choose(security, { token, credentials });
    if (!chosen) {
      const needed = security.map((set) => set.map(({ scheme }) => scheme).join(" and ")).join(", or ");
      throw failure(attempt, InputError, {
        text: `It needs ${needed}. Give a token. To call without one, set token: false.`,
      });
    }
    for (const [credential, secret] of chosen) {
      place(await reveal(attempt, secret, CLEANERS[credential.type]), credential, { attempt, request });
    }
  };
}

const parts: ClientParts = { extraOptions: ["credentials"], authorizer };

/** Authentication other than one bearer token: none, basic, API keys, several secrets, or a choice for each operation. */
export const securitySchemes: ClientFeature = parts;
