import { isObject, refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import { cleanToken, reveal } from "../credentials.ts";
import type { Credential, Security } from "../definition.ts";
import { InputError } from "../errors/call-errors.ts";
import type { Attempt, Authorize, Session } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { appendQuery } from "../http/query.ts";
import type { Outgoing } from "../http/transport.ts";
import type { Secret } from "../options.ts";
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

/** The secrets of the first alternative that the client can meet. One given by name comes before `token`. */
function choose({ options }: Session, security: Security): [Credential, Secret][] | undefined {
  const { token, credentials = {} } = options;
  const named = security.find((set) => set.length && set.every(({ scheme }) => credentials[scheme]));
  if (named) return named.map((each) => [each, credentials[each.scheme] as Secret]);
  const singles = security.filter(({ length }) => length === 1).flat();
  // Only `user:password` can be meant for basic auth.
  const fits = ({ type }: Credential): boolean =>
    (type === "basic") === (typeof token === "string" && token.includes(":"));
  const single = singles.find(fits) ?? singles[0];
  if (token && single) return [[single, token]];
  return security.length && security.every(({ length }) => length) ? undefined : [];
}

function place(
  secret: string,
  { type, name = "" }: Credential,
  { attempt, request }: { attempt: Attempt; request: Outgoing },
): void {
  const { headers } = request;
  if (type === "bearer") headers.authorization = `Bearer ${secret}`;
  else if (type === "header") headers[name.toLowerCase()] = secret;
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

function authorizer(session: Session): Authorize {
  const { profile, options } = session;
  const { credentials = {} } = options;
  if (!isObject(credentials)) refuse("credentials must be an object.");
  for (const scheme in credentials) requireOption(profile, credentials, scheme);
  if (!profile.tokenOptional && !options.credentials) requireOption(profile, options, "token");

  return async (attempt, request) => {
    const security = attempt.call.route.security ?? profile.security ?? [];
    const chosen = choose(session, security);
    if (!chosen) {
      const schemes = security.map((set) => set.map(({ scheme }) => scheme).join(" and ")).join(", or ");
      throw failure(attempt, InputError, {
        text: `It needs ${schemes}. Give the client a token or credentials.`,
      });
    }
    for (const [credential, secret] of chosen) {
      place(await reveal(attempt, secret, CLEANERS[credential.type]), credential, { attempt, request });
    }
  };
}

const parts: ClientParts = { extraOptions: ["credentials"], authorizer };

/** Auth other than one bearer token: none, basic, API keys, several secrets, or a choice for each operation. */
export const securitySchemes: ClientFeature = parts;
