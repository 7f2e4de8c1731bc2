// The two flows that need no browser are one form post each (RFC 6749, 4.3 and 4.4). It goes through our own
// sending, so it has the client's transport, timeouts, retries and redaction.
import { cleanBaseUrl } from "../base-url.ts";
import { checkNames, type Fields, isObject, mapFields, refuse } from "../checks.ts";
import type { ClientFeature, ClientParts } from "../client.ts";
import type { Secrets } from "../credentials.ts";
import { ResponseError } from "../errors/call-errors.ts";
import { type Attempt, isSuccess, type Session } from "../http/call.ts";
import { failure } from "../http/failure.ts";
import { readBody } from "../http/json.ts";
import { send } from "../http/send.ts";
import { statusFailure } from "../http/status-failure.ts";
import { attachBody, buildCall } from "../operations/request.ts";
import type { Secret } from "../options.ts";
import { createPacer } from "../pacing/pacer.ts";
import { requireOption } from "../settings.ts";

type Login = Partial<Record<"clientId" | "clientSecret" | "username" | "password" | "tokenUrl", string>> & {
  scopes?: string[];
};

interface Grant {
  /** All calls wait for this one request. */
  request?: Promise<string> | undefined;
  token?: string | undefined;
  renewAt: number;
}

/** By login and token URL, so that clients made by `.with()` share a token. */
const grants = /* @__PURE__ */ new WeakMap<object, Record<string, Grant>>();

function tokenUrlOf({ profile, baseUrl, options }: Session, scheme: string, login: Login): URL {
  const isPassword = "username" in login || "password" in login;
  for (const name of isPassword ? ["username", "password"] : ["clientId", "clientSecret"]) {
    requireOption(profile, login, name);
  }
  const flow = isPassword ? "password" : "clientCredentials";
  const stated = profile.tokenUrls?.[scheme]?.[flow];
  const url = new URL(login.tokenUrl ?? stated ?? refuse(`${scheme} has no ${flow} flow.`), `${baseUrl}/`);
  cleanBaseUrl(url.origin, {
    allowInsecureHttp: options.allowInsecureHttp || baseUrl.startsWith(url.origin),
  });
  // An API that issues its own tokens does so on whichever of its servers the client calls.
  const isOnApi = !login.tokenUrl && `${profile.baseUrl}/`.startsWith(`${url.origin}/`);
  return isOnApi ? new URL(url.pathname + url.search, baseUrl) : url;
}

/** With `basic`, the client's id and secret go in a header, and otherwise in the form. */
function requestToken(
  session: Session,
  url: URL,
  { basic, ...login }: Login & { basic: boolean },
): Promise<Attempt> {
  const { clientId, clientSecret, username, password, scopes } = login;
  const pair = btoa([clientId, clientSecret].map((part = "") => encodeURIComponent(part)).join(":"));
  const fields = {
    grant_type: username ? "password" : "client_credentials",
    username,
    password,
    scope: scopes?.join(" "),
    ...(!basic && { client_id: clientId, client_secret: clientSecret }),
  };
  const issuer: Session = {
    ...session,
    baseUrl: url.origin,
    // The API's headers are not for this host, and a hook would be shown the token.
    options: { ...session.options, headers: { accept: "application/json" }, hooks: undefined },
    pacer: createPacer(),
    renewToken: undefined,
    authorize({ secrets }, { headers }) {
      secrets.push(...([clientSecret, password, basic && pair].filter(Boolean) as string[]));
      if (basic) headers.authorization = `Basic ${pair}`;
      return undefined;
    },
  };
  const route = { id: "token", method: "POST", path: url.pathname + url.search, effect: "read" } as const;
  const call = buildCall({ session: issuer, route, input: {}, options: {} }, { path: {} });
  const form = new URLSearchParams(Object.entries(fields).filter(([, value]) => value) as string[][]);
  attachBody(call, `${form}`, "application/x-www-form-urlencoded");
  return send(call);
}

async function signIn(
  session: Session,
  url: URL,
  { login, grant }: { login: Login; grant: Grant },
): Promise<string> {
  const basic = !!login.clientSecret;
  let attempt = await requestToken(session, url, { ...login, basic });
  // Every server should take the header, but some read only the form.
  if (basic && [400, 401, 422].includes(attempt.status as number)) {
    attempt = await requestToken(session, url, { ...login, basic: false });
  }
  if (!isSuccess(attempt)) throw statusFailure(attempt);
  const { access_token: token, expires_in: seconds }: Fields = Object(readBody(attempt.bytes).body);
  // The body stays out of the error, since it may hold a token under another name.
  if (typeof token !== "string")
    throw failure(attempt, ResponseError, { text: "The response has no access_token." });
  const lifeMs = Number(seconds) * 1000 || Infinity;
  // Early enough for a request that is on its way.
  grant.renewAt = Date.now() + lifeMs - Math.min(lifeMs / 2, 30_000);
  grant.token = token;
  session.onSecret?.(token);
  return token;
}

function secretsOf(session: Session): Secrets {
  const { profile, options } = session;
  const { credentials: given = {} } = options;
  checkNames(given, Object.keys(profile.schemes ?? {}), { label: "credentials" });
  const used: Grant[] = [];

  const credentials = mapFields(given, (secret, scheme): Secret => {
    requireOption(profile, given, scheme);
    if (!isObject(secret)) return secret as Secret;
    checkNames(secret, ["clientId", "clientSecret", "username", "password", "scopes", "tokenUrl"], {
      label: scheme,
    });
    const login = secret as Login;
    const url = tokenUrlOf(session, scheme, login);
    const byUrl = grants.get(login) ?? {};
    grants.set(login, byUrl);
    byUrl[url.href] ??= { renewAt: 0 };
    const grant = byUrl[url.href] as Grant;
    used.push(grant);
    return () => {
      if (Date.now() >= grant.renewAt) {
        grant.renewAt = Infinity;
        grant.token = undefined;
        grant.request = signIn(session, url, { login, grant });
        grant.request.catch(() => (grant.renewAt = 0));
      }
      return grant.request as Promise<string>;
    };
  });

  session.renewToken = ({ secrets }) => {
    // Of many calls that one token failed, only the first asks for another.
    for (const grant of used) if (secrets.includes(grant.token as string)) grant.renewAt = 0;
    return used.length > 0 && secrets.length > 0;
  };
  // Where every operation takes one bearer token, the client has no table of schemes.
  return { credentials, token: (!profile.security && Object.values(credentials)[0]) || options.token };
}

const parts: ClientParts = { extraOptions: ["credentials"], secretsOf };

/** OAuth's client-credentials and password flows: one request for a token serves every call until it expires. */
export const oauthFlows: ClientFeature = parts;
