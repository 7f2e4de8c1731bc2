import type { ClientOptions } from "@codesec/runtime";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";
import { readBytes } from "../shell/read-file.ts";
import { secretsOf } from "./credentials.ts";
import type { Fields } from "./values.ts";

/** Where calls go: the base URL and the client parameters. `missing` names what should have given the rest. */
export async function addressOf(
  { api, env }: Context,
  flags: AddressFlags,
): Promise<{ address: ClientOptions & Fields; missing: string[] }> {
  const { envPrefix, baseUrl: documented, clientParameters = [] } = (await api.model()).profile;
  const urlVariable = envPrefix && `${envPrefix}_BASE_URL`;
  if (flags["base-url"] && !api.baseUrlFlag)
    throw new Error(`--base-url goes with --api. Set ${urlVariable}.`);
  const baseUrl = flags["base-url"] ?? (urlVariable && env[urlVariable]?.trim()) ?? documented;
  const address: Fields = { baseUrl };
  const missing = baseUrl
    ? []
    : [[urlVariable, api.baseUrlFlag && "--base-url"].filter(Boolean).join(" or ")];
  for (const { name, variable } of clientParameters) {
    const value = variable && env[variable]?.trim();
    if (value) address[name] = value;
    // Set but empty, it is a lost secret, and a value that is looked up may not be the one that was meant.
    else if (variable && value === "") missing.push(variable);
  }
  return { address, missing };
}

export const isSecretHeader = (name: string): boolean =>
  /key|token|secret|auth|cookie|session|password/i.test(name);

export function limitsOf({ timeout, header = [] }: AddressFlags): ClientOptions {
  return { timeoutMs: timeout, headers: Object.fromEntries(new Headers(header)) };
}

export function missingError(missing: string[], offersNoToken: boolean = false): Error {
  const advice = offersNoToken ? " If the server needs no token, give --no-token." : "";
  return new Error(
    `Missing or empty: ${missing.join(", ")}.\nTo try it on made-up data, give --sandbox.${advice}`,
  );
}

/** The options of a client for the run's API, from its flags and variables. */
export async function clientOptionsOf(
  context: Context,
  flags: AddressFlags,
): Promise<ClientOptions & Fields> {
  const { api } = context;
  // The sandbox is never a fallback: a lost CI secret must not give a clean report from made-up data.
  if (flags.sandbox)
    return { ...(await api.sandbox({ recordRequests: false })).clientOptions, ...limitsOf(flags) };

  const { address, missing } = await addressOf(context, flags);
  const { envPrefix, tokenOptional } = (await api.model()).profile;
  const secrets = await secretsOf(context, flags);
  const lacksToken = !secrets && !tokenOptional;
  if (lacksToken) missing.push(envPrefix ? `${envPrefix}_TOKEN` : "--token-file");
  if (missing.length > 0) throw missingError(missing, lacksToken && "no-token" in flags);

  const { "ca-file": caFile } = flags;
  // Unlike `fetch`, it honours the proxy variables and `--ca-file`.
  const { nodeTransport } = await import("@codesec/runtime/node");
  return {
    ...address,
    ...limitsOf(flags),
    ...secrets,
    // A shell's loop starts a process for each call.
    sharesRateLimit: true,
    transport: nodeTransport({ ca: caFile === undefined ? undefined : await readBytes(context, caFile) }),
  };
}
