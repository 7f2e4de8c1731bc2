import { profileOf } from "@codesec/model";
import { type Client, type ClientOptions, clientFrom, parseJson, type Security } from "@codesec/runtime";
import { addressOf, isSecretHeader, limitsOf, missingError } from "../calls/client-options.ts";
import { secretsOf } from "../calls/credentials.ts";
import type { Fields } from "../calls/values.ts";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";

export interface DryRun {
  method: string | undefined;
  url: string;
  headers: unknown;
  body?: unknown;
}

interface Setting {
  flags: AddressFlags;
  /** The client that will send the call, which may have found a parameter that the environment lacks. */
  like?: Client;
  /** What the operation takes, where that is not what the API usually does. */
  security?: Security | undefined;
}

const SECRET = "[redacted]";

function bodyOf({ body, headers }: RequestInit): unknown {
  if (body instanceof Blob) return `(${body.size} bytes)`;
  const text = body instanceof ArrayBuffer ? new TextDecoder().decode(body) : (body as string | undefined);
  return text && new Headers(headers).get("content-type")?.includes("json") ? parseJson(text) : text;
}

async function sandboxAddress({ api }: Context): Promise<Fields> {
  const { token, credentials, ...address }: Fields = { ...(await api.sandbox({})).clientOptions };
  return address;
}

/** A stand-in for each secret that a real call would send. With none given, it is for those that the call needs. */
async function standIns(context: Context, { flags, like, security }: Setting): Promise<ClientOptions> {
  if (flags["no-token"]) return { token: false };
  const { securitySchemes, profile } = await context.api.model();
  // A token file may be a pipe, which can be read only once.
  const given = flags.sandbox || like ? undefined : await secretsOf(context, flags);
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

/** Runs a call as far as its first request, and gives that. The client never has a real secret, and never connects. */
export async function dryRun(
  context: Context,
  setting: Setting,
  call: (client: Client, signal: AbortSignal) => Promise<unknown>,
): Promise<DryRun> {
  const { flags, like } = setting;
  const model = await context.api.model();
  const profile = profileOf(model);
  const { address, missing } = flags.sandbox
    ? { address: await sandboxAddress(context), missing: [] }
    : await addressOf(context, flags);
  if (missing.length > 0) throw missingError(missing);
  const held = (profile.clientParameters ?? []).map(({ name }) => [
    name,
    (like as Fields | undefined)?.[name],
  ]);
  const header = flags.header?.map(([name, value]): [string, string] => [
    name,
    isSecretHeader(name) ? SECRET : value,
  ]);
  const ending = new AbortController();
  let request: DryRun | undefined;

  const client = clientFrom(profile, {
    ...address,
    ...limitsOf({ ...flags, header }),
    ...Object.fromEntries(held.filter(([, value]) => value !== undefined)),
    ...(await standIns(context, setting)),
    fetch(url, init) {
      request = { method: init.method, url, headers: init.headers, body: bodyOf(init) };
      ending.abort();
      return Promise.reject(ending.signal.reason);
    },
  });
  await call(client, ending.signal).catch((error: unknown) => {
    if (!request) throw error;
  });
  return request as DryRun;
}
