import type { Model } from "@codesec/model";
import type { ClientOptions } from "@codesec/runtime";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";
import { readBytes, readText } from "../shell/read-file.ts";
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

/** A JSON object holds a secret for each security scheme, for an API that wants several. */
function credentialsIn(token: string, { securitySchemes }: Model): Record<string, string> | undefined {
  if (!token.startsWith("{")) return undefined;
  const schemes = Object.keys(securitySchemes);
  try {
    const given = JSON.parse(token) as Record<string, string>;
    if (Object.entries(given).every(([name, secret]) => schemes.includes(name) && typeof secret === "string"))
      return given;
  } catch {
    // The parser's error would quote a secret.
  }
  throw new Error(`Give several secrets as a JSON object of strings, by scheme: ${schemes.join(", ")}.`);
}

async function readToken(context: Context, file: string): Promise<string> {
  const token = (await readText(context, file, 1)).trim();
  if (token === "") throw new Error(`${file} holds no token.`);
  return token;
}

export function missingError(missing: string[]): Error {
  return new Error(`Missing or empty: ${missing.join(", ")}.\nTo try it on made-up data, give --sandbox.`);
}

/** The options of a client for the run's API, from its flags and variables. */
export async function clientOptionsOf(
  context: Context,
  flags: AddressFlags,
): Promise<ClientOptions & Fields> {
  const { api, env } = context;
  // The sandbox is never a fallback: a lost CI secret must not give a clean report from made-up data.
  if (flags.sandbox) return { ...(await api.sandbox()).clientOptions };

  const model = await api.model();
  const { envPrefix, tokenOptional } = model.profile;
  const { address, missing } = await addressOf(context, flags);
  const { "token-file": tokenFile, "ca-file": caFile } = flags;
  const variable = envPrefix && `${envPrefix}_TOKEN`;
  const token = tokenFile ? await readToken(context, tokenFile) : variable && env[variable]?.trim();
  if (!token && !tokenOptional) missing.push(variable ?? "--token-file");
  if (missing.length > 0) throw missingError(missing);

  const credentials = token ? credentialsIn(token, model) : undefined;
  // Unlike `fetch`, it honours the proxy variables and `--ca-file`.
  const { nodeTransport } = await import("@codesec/runtime/node");
  return {
    ...address,
    ...(credentials ? { credentials } : token && { token }),
    transport: nodeTransport({ ca: caFile === undefined ? undefined : await readBytes(context, caFile) }),
  };
}
