import { profileOf } from "@codesec/model";
import { type Client, clientFrom, parseJson } from "@codesec/runtime";
import type { Context } from "../context.ts";
import type { Api } from "./api.ts";
import { addressOf, checkBaseUrlFlag, type Fields } from "./client.ts";
import type { AddressFlags } from "./own-flags.ts";

export interface Rehearsed {
  method: string | undefined;
  url: string;
  headers: unknown;
  body?: unknown;
}

interface Setting {
  api: Api;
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
  { api, flags, like }: Setting,
  call: (client: Client, signal: AbortSignal) => Promise<unknown>,
): Promise<Rehearsed> {
  checkBaseUrlFlag(api, flags);
  const profile = profileOf(api.model);
  const schemes = Object.entries(api.model.securitySchemes);
  const credentials = schemes.map(([name, { scheme }]) => [
    name,
    scheme === "basic" ? `${SECRET}:${SECRET}` : SECRET,
  ]);
  const sandbox = flags.sandbox
    ? (await import("@codesec/sandbox")).createSandbox().clientOptions
    : undefined;
  const held = (profile.clientParameters ?? []).map(({ name }) => [
    name,
    (like as Fields | undefined)?.[name],
  ]);
  const ending = new AbortController();
  let request: Rehearsed | undefined;

  const client = clientFrom(profile, {
    ...addressOf(context, api, flags),
    ...(sandbox && (api.folder === undefined ? sandbox : { baseUrl: sandbox.baseUrl })),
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
