import type { Model } from "@codesec/model";
import type { ClientOptions } from "@codesec/runtime";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";
import { readText } from "../shell/read-file.ts";
import { isRecord } from "./values.ts";

type Credentials = NonNullable<ClientOptions["credentials"]>;

/** A JSON object holds a secret or an OAuth login for each security scheme, for an API that wants several. */
function credentialsIn(token: string, { securitySchemes }: Model): Credentials {
  const schemes = Object.keys(securitySchemes);
  const isValid = ([name, secret]: [string, unknown]): boolean =>
    schemes.includes(name) && (typeof secret === "string" || isRecord(secret));
  try {
    const given = JSON.parse(token) as Credentials;
    if (Object.entries(given).every(isValid)) return given;
  } catch {
    // The parser's error would quote a secret.
  }
  throw new Error(`Give several secrets as a JSON object, by scheme: ${schemes.join(", ")}.`);
}

/** A login from the variables, for each OAuth scheme that has its flow. */
function oauthLogins({ env }: Context, { profile, securitySchemes }: Model): Credentials {
  const { envPrefix } = profile;
  if (!envPrefix) return {};
  const optional = (name: string): string | undefined => env[`${envPrefix}_${name}`] || undefined;
  const required = (name: string): string => {
    const value = optional(name);
    if (value === undefined) throw new Error(`Missing or empty: ${envPrefix}_${name}.`);
    return value;
  };
  const flow = env[`${envPrefix}_PASSWORD`] === undefined ? "clientCredentials" : "password";
  const schemes = Object.keys(securitySchemes).filter((scheme) => securitySchemes[scheme]?.flows?.[flow]);
  if (
    schemes.length === 0 ||
    (flow === "clientCredentials" && env[`${envPrefix}_CLIENT_SECRET`] === undefined)
  )
    return {};

  const login =
    flow === "password"
      ? {
          username: required("USERNAME"),
          password: required("PASSWORD"),
          clientId: optional("CLIENT_ID"),
          clientSecret: optional("CLIENT_SECRET"),
        }
      : { clientId: required("CLIENT_ID"), clientSecret: required("CLIENT_SECRET") };
  const extras = { scopes: optional("SCOPES")?.trim().split(/\s+/), tokenUrl: optional("TOKEN_URL") };
  const given = Object.entries({ ...login, ...extras }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(schemes.map((scheme) => [scheme, Object.fromEntries(given) as typeof login]));
}

/** What the flags and variables give a client to sign in with, if anything. A token comes before a login. */
export async function secretsOf(
  context: Context,
  { "token-file": file, "no-token": isAnonymous }: AddressFlags,
): Promise<Pick<ClientOptions, "token" | "credentials"> | undefined> {
  if (isAnonymous && file) throw new Error("Give --token-file or --no-token, not both.");
  if (isAnonymous) return { token: false };
  const model = await context.api.model();
  const { envPrefix } = model.profile;
  const token = (
    file ? await readText(context, file, 1) : envPrefix && context.env[`${envPrefix}_TOKEN`]
  )?.trim();
  if (file && !token) throw new Error(`${file} holds no token.`);
  if (token) return token.startsWith("{") ? { credentials: credentialsIn(token, model) } : { token };
  const credentials = oauthLogins(context, model);
  return Object.keys(credentials).length > 0 ? { credentials } : undefined;
}
