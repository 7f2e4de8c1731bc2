import { profileOf } from "@codesec/model";
import { type Client, type ClientOptions, clientFrom, parseJson, type Security } from "@codesec/runtime";
import { isSecretHeader, settingsOf } from "../calls/client-options.ts";
import { secretsOf } from "../calls/credentials.ts";
import type { Context } from "../context.ts";
import type { SendFlags } from "../own-flags.ts";

export interface DryRun {
  method: string | undefined;
  url: string;
  headers: unknown;
  body?: unknown;
}

/** A call that is ready to go out. */
export interface Proposal {
  flags: SendFlags;
  /** Makes the call, as far as its first request at least. */
  start(client: Client, signal: AbortSignal): Promise<unknown>;
  /** Those that it takes from the client. */
  clientParameters: string[];
  needsConsent: boolean;
  /** What the operation takes, where that is not what the API usually does. */
  security?: Security | undefined;
}

const SECRET = "[redacted]";

function bodyOf({ body, headers }: RequestInit): unknown {
  if (body instanceof Blob) return `(${body.size} bytes)`;
  const text = body instanceof ArrayBuffer ? new TextDecoder().decode(body) : (body as string | undefined);
  return text && new Headers(headers).get("content-type")?.includes("json") ? parseJson(text) : text;
}

/** A stand-in for each secret that a real call would send. With none given, it is for those that the call needs. */
async function standIns(
  context: Context,
  { flags, security }: Proposal,
  sender?: Client,
): Promise<ClientOptions> {
  if (flags["no-token"]) return { token: false };
  const { securitySchemes, profile } = await context.api.model();
  // A token file may be a pipe, which can be read only once.
  const given = flags.sandbox || sender ? undefined : await secretsOf(context, flags);
  const login = `${SECRET}:${SECRET}`;
  if (typeof given?.token === "string") return { token: given.token.includes(":") ? login : SECRET };
  const needed = (security ?? profile.security)
    ?.find(({ length }) => length > 0)
    ?.map(({ scheme }) => scheme);
  const names = given?.credentials ? Object.keys(given.credentials) : needed;
  const standIn = (name: string): string[] => [
    name,
    securitySchemes[name]?.scheme === "basic" ? login : SECRET,
  ];
  return names ? { credentials: Object.fromEntries(names.map(standIn)) } : { token: SECRET };
}

/**
 * Runs a call as far as its first request, and gives that. The client never has a real secret, and never connects.
 * `sender` is the client that will send it, which may have found a parameter that the environment lacks.
 */
export async function dryRun(context: Context, proposal: Proposal, sender?: Client): Promise<DryRun> {
  const { flags, start, clientParameters } = proposal;
  const header = flags.header?.map(([name, value]): [string, string] => [
    name,
    isSecretHeader(name) ? SECRET : value,
  ]);
  const { token, credentials, ...settings } = await settingsOf(context, { ...flags, header });
  for (const name of clientParameters) {
    const found = sender && Reflect.get(sender, name);
    if (found) settings[name] = found;
  }
  const ending = new AbortController();
  let request: DryRun | undefined;

  const client = clientFrom(profileOf(await context.api.model()), {
    ...settings,
    ...(await standIns(context, proposal, sender)),
    fetch(url, init) {
      request = { method: init.method, url, headers: init.headers, body: bodyOf(init) };
      ending.abort();
      return Promise.reject(ending.signal.reason);
    },
  });
  await start(client, ending.signal).catch((error: unknown) => {
    if (!request) throw error;
  });
  return request as DryRun;
}
