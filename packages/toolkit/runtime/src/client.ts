import { cleanBaseUrl } from "./base-url.ts";
import { type Raw, rawFor } from "./by-path/raw.ts";
import type { Fields } from "./checks.ts";
import { bearerToken, type Secrets } from "./credentials.ts";
import type { Authorize, Session } from "./http/call.ts";
import { debugLog } from "./http/debug-log.ts";
import type { ClientOptions } from "./options.ts";
import { createPacer, type Pacer } from "./pacing/pacer.ts";
import type { Profile } from "./profile.ts";
import { parametersOf, requireOption, settingsOf, withoutSecrets } from "./settings.ts";

/** The first argument of every operation. */
export interface Client {
  readonly baseUrl: string;
  /**
   * A client that differs by these options. Headers are added to this client's, and other options replace its
   * own. The two share what they learn of the server's rate limit. Secrets don't follow to another origin.
   */
  with(options: ClientOptions): Client;
  /** Calls an endpoint that the spec doesn't describe, with the same authentication, errors, timeouts and retries. */
  readonly raw: Raw;
  /** Private. A function, so that printing a client can't print its token. */
  "~session"(): unknown;
}

/** What only some APIs' clients need, kept apart so that other bundles leave it out. It is `ClientParts`, which is private. */
export type ClientFeature = object;

/** What a client feature may add or replace. */
export interface ClientParts {
  extraOptions?: string[];
  authorizer?(profile: Profile, secrets: Secrets): Authorize;
  /** Turns what the client was given into secrets that can be sent. */
  secretsOf?(session: Session): Secrets;
  sendThroughMiddleware?: Session["sendThroughMiddleware"];
  /** Gives more members for the client. */
  members?(session: Session): object;
}

/** Makes a client for the API that `profile` describes. A generated `createClient` calls it. */
export function createApiClient(
  profile: Profile,
  options: ClientOptions = {},
  features: readonly ClientFeature[] = [],
): Client {
  const defaults = { profile, authorizer: bearerToken };
  const api: typeof defaults & ClientParts = Object.assign(defaults, ...features);
  const pacersByText = new Map<unknown, Record<string, Pacer>>();
  // A server may derive a client with a new token function for each request that it handles.
  const pacersByObject = new WeakMap() as typeof pacersByText;

  function derive(given: ClientOptions, parent?: Session): Client {
    let options = settingsOf(api, given as Fields, parent?.options);
    const { baseUrl: written = profile.baseUrl } = options;
    requireOption(profile, { baseUrl: written }, "baseUrl");
    const baseUrl = cleanBaseUrl(written, options);
    const { origin } = new URL(baseUrl);
    // Secrets are for the origin that they were given with.
    if (parent && origin !== new URL(parent.baseUrl).origin) {
      options = settingsOf(api, given as Fields, withoutSecrets(parent.options));
    }
    const token = options.token || options.credentials;
    const session = {
      ...api,
      options,
      log: debugLog(profile),
      middleware: new Set(parent?.middleware),
      baseUrl,
    } as Partial<Session> as Session;
    const pacersByToken = token === Object(token) ? pacersByObject : pacersByText;
    const pacers = pacersByToken.get(token) ?? {};
    pacersByToken.set(token, pacers);
    session.pacer = pacers[origin] ??= createPacer();
    session.authorize = api.authorizer(profile, api.secretsOf?.(session) ?? (options as Secrets));
    return {
      baseUrl,
      ...parametersOf(profile, options),
      ...api.members?.(session),
      with: (overrides = {}) => derive(overrides, session),
      raw: rawFor(session),
      "~session": () => session,
    };
  }
  return derive(options);
}
