import { profileOf } from "@codesec/model";
import { type Client, clientFrom, parseJson } from "@codesec/runtime";
import { addressOf, missingError } from "../calls/client-options.ts";
import type { Fields } from "../calls/values.ts";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";

export interface Rehearsed {
  method: string | undefined;
  url: string;
  headers: unknown;
  body?: unknown;
}

interface Setting {
  flags: AddressFlags;
  /** The client that will send the call, which may have found a parameter that the environment lacks. */
  like?: Client;
}

const SECRET = "[redacted]";

function bodyOf({ body, headers }: RequestInit): unknown {
  if (typeof body !== "string") return body ? `(${(body as ArrayBuffer).byteLength} bytes)` : undefined;
  const isJson = new Headers(headers).get("content-type")?.includes("json");
  return isJson ? parseJson(body) : body;
}

/** Runs a call as far as its first request, and gives that. The client never has a real secret, and never connects. */
export async function rehearse(
  context: Context,
  { flags, like }: Setting,
  call: (client: Client, signal: AbortSignal) => Promise<unknown>,
): Promise<Rehearsed> {
  const model = await context.api.model();
  const profile = profileOf(model);
  const schemes = Object.entries(model.securitySchemes);
  const credentials = schemes.map(([name, { scheme }]) => [
    name,
    scheme === "basic" ? `${SECRET}:${SECRET}` : SECRET,
  ]);
  const { address, missing } = flags.sandbox
    ? { address: (await context.api.sandbox()).clientOptions, missing: [] }
    : await addressOf(context, flags);
  if (missing.length > 0) throw missingError(missing);
  const held = (profile.clientParameters ?? []).map(({ name }) => [
    name,
    (like as Fields | undefined)?.[name],
  ]);
  const ending = new AbortController();
  let request: Rehearsed | undefined;

  const client = clientFrom(profile, {
    ...address,
    ...Object.fromEntries(held.filter(([, value]) => value !== undefined)),
    token: SECRET,
    ...(profile.security && { credentials: Object.fromEntries(credentials) }),
    fetch(url, init) {
      request = { method: init.method, url, headers: init.headers, body: bodyOf(init) };
      ending.abort();
      return Promise.reject(ending.signal.reason);
    },
  });
  await call(client, ending.signal).catch((error: unknown) => {
    if (!request) throw error;
  });
  return request as Rehearsed;
}
