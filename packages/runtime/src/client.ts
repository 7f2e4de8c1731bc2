import { type Raw, rawFor } from "./by-path/raw.ts";
import { bearerToken } from "./credentials.ts";
import type { Authorize, Session } from "./http/call.ts";
import { send } from "./http/send.ts";
import type { ClientOptions } from "./options.ts";
import { createPacer, type Pacer } from "./pacing/pacer.ts";
import type { Profile } from "./profile.ts";
import { defaultOptions, inherit, settingsOf } from "./settings.ts";

/** The first argument of every operation. */
export interface Client {
  readonly baseUrl: string;
  /**
   * A client that differs by these options. Headers are added to this client's, and other options replace its
   * own. The two share what they learn of the server's rate limit.
   */
  with(options: ClientOptions): Client;
  /** Calls an endpoint that the spec doesn't describe, with the same auth, errors, timeouts and retries. */
  readonly raw: Raw;
  /** Private. A function, so that printing a client can't print its token. */
  "~session"(): unknown;
}

/** What only some APIs' clients need, kept apart so that other bundles leave it out. It is `ClientParts`, which is private. */
export type ClientFeature = object;

/** What a client feature may add or replace. */
export interface ClientParts {
  extraOptions?: string[];
  checkEnvelope?: Session["checkEnvelope"];
  authorizer?(session: Session): Authorize;
  /** Gives more members for the client. `parent` is the session of the client that `.with()` was called on. */
  members?(session: Session, parent: Session | undefined): object;
}

/** Makes a client for the API that `profile` describes. A generated `createClient` calls it. */
export function createApiClient(
  profile: Profile,
  options: ClientOptions = {},
  features: readonly ClientFeature[] = [],
): Client {
  const parts: ClientParts = Object.assign({}, ...features);
  const { authorizer = bearerToken, checkEnvelope, extraOptions, members } = parts;
  const pacersByToken = new Map<unknown, Record<string, Pacer>>();

  function derive(given: ClientOptions, parent?: Session): Client {
    const options = inherit(parent?.options ?? defaultOptions(profile), given, { profile, extraOptions });
    const session = {
      ...settingsOf(profile, options),
      profile,
      options,
      checkEnvelope,
      dispatch: send,
    } as Session;
    const token = options.token ?? options.credentials;
    const pacers = pacersByToken.get(token) ?? {};
    pacersByToken.set(token, pacers);
    session.pacer = pacers[new URL(session.baseUrl).origin] ??= createPacer();
    session.authorize = authorizer(session);
    const client = {
      baseUrl: session.baseUrl,
      ...session.parameters,
      ...members?.(session, parent),
      with: (overrides = {}) => derive(overrides, session),
      "~session": () => session,
    } as Client;
    return { ...client, raw: rawFor(client) };
  }
  return derive(options);
}
