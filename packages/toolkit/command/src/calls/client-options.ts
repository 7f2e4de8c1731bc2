import type { ClientOptions } from "@codesec/runtime";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";
import { readBytes } from "../shell/read-file.ts";
import { secretsOf } from "./credentials.ts";
import type { Fields } from "./values.ts";

export const isSecretHeader = (name: string): boolean =>
  /key|token|secret|auth|cookie|session|password/i.test(name);

/** A client's options, less its secrets. The error for what is missing also names `missingToken`. */
export async function settingsOf(
  { api, env }: Context,
  flags: AddressFlags,
  missingToken?: string,
): Promise<ClientOptions & Fields> {
  const headers = Object.fromEntries(new Headers(flags.header));
  // A shell's loop starts a process for each call, and they all count against one limit.
  const limits = { timeoutMs: flags.timeout, headers, sharesRateLimit: true };
  // The sandbox is never a fallback: a lost CI secret must not give a clean report from made-up data.
  if (flags.sandbox) return { ...(await api.sandbox({ recordRequests: false })).clientOptions, ...limits };

  const { envPrefix, baseUrl: documented, clientParameters = [] } = (await api.model()).profile;
  const urlVariable = envPrefix && `${envPrefix}_BASE_URL`;
  if (flags["base-url"] && !api.baseUrlFlag)
    throw new Error(`--base-url goes with --api. Set ${urlVariable}.`);
  const baseUrl = flags["base-url"] ?? (urlVariable && env[urlVariable]?.trim()) ?? documented;
  const settings: Fields = { baseUrl, ...limits };
  const missing = baseUrl
    ? []
    : [[urlVariable, api.baseUrlFlag && "--base-url"].filter(Boolean).join(" or ")];
  for (const { name, variable } of clientParameters) {
    const value = variable && env[variable]?.trim();
    if (value) settings[name] = value;
    // Set but empty, it is a lost secret, and a value that is looked up may not be the one that was meant.
    else if (variable && value === "") missing.push(variable);
  }
  if (missingToken) missing.push(missingToken);
  if (missing.length === 0) return settings;
  const advice = missingToken && "no-token" in flags ? " If the server needs no token, give --no-token." : "";
  throw new Error(
    `Missing or empty: ${missing.join(", ")}.\nTo try it on made-up data, give --sandbox.${advice}`,
  );
}

/** The options of a client for the run's API, from its flags and variables. */
export async function clientOptionsOf(
  context: Context,
  flags: AddressFlags,
): Promise<ClientOptions & Fields> {
  if (flags.sandbox) return settingsOf(context, flags);
  const { envPrefix, tokenOptional } = (await context.api.model()).profile;
  const secrets = await secretsOf(context, flags);
  const tokenSource = envPrefix ? `${envPrefix}_TOKEN` : "--token-file";
  const settings = await settingsOf(context, flags, secrets || tokenOptional ? undefined : tokenSource);

  const ca = flags["ca-file"] === undefined ? undefined : await readBytes(context, flags["ca-file"]);
  // Unlike `fetch`, it honours the proxy variables and `--ca-file`.
  const { nodeTransport } = await import("@codesec/runtime/node");
  return { ...settings, ...secrets, transport: nodeTransport({ ca }) };
}
