import { type Model, type Operation, profileOf } from "@codesec/model";
import { type Client, type ClientOptions, clientFrom } from "@codesec/runtime";
import { clientOf, onDeployment, tokenOf, transportOf } from "../connect.ts";
import type { Context } from "../context.ts";
import type { Api } from "./api.ts";
import type { AddressFlags } from "./own-flags.ts";

export type Fields = Record<string, unknown>;

/** The platform's token goes only where the environment says. */
export function checkBaseUrlFlag({ folder }: Api, flags: AddressFlags): void {
  if (folder === undefined && flags["base-url"])
    throw new Error("--base-url goes with --api. Set CODESEC_BASE_URL.");
}

/** What a generated API's own variables and `--base-url` say. Ours are never read for another API. */
export function addressOf(
  { env }: Context,
  { model, folder }: Api,
  flags: AddressFlags,
): ClientOptions & Fields {
  const { envPrefix, clientParameters = [] } = model.profile;
  const entries = [
    ["baseUrl", flags["base-url"] ?? (envPrefix && env[`${envPrefix}_BASE_URL`])],
    ...clientParameters.map(({ name, variable }) => [name, variable && env[variable]?.trim()]),
  ];
  const address = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  if (address.baseUrl === undefined && !model.profile.baseUrl && !flags.sandbox) {
    const ways = [folder !== undefined && "--base-url", envPrefix && `${envPrefix}_BASE_URL`];
    throw new Error(`The API's address is not known. Give it in ${ways.filter(Boolean).join(" or ")}.`);
  }
  return address;
}

/** A JSON object holds a secret for each security scheme, for an API that wants several. */
function credentialsIn(token: string, { securitySchemes }: Model): Record<string, string> | undefined {
  if (!token.trimStart().startsWith("{")) return undefined;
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

async function generatedClient(
  context: Context,
  { api, flags }: { api: Api; flags: AddressFlags },
  secrets: Set<string>,
): Promise<Client> {
  const profile = profileOf(api.model);
  const address = addressOf(context, api, flags);
  if (flags.sandbox) {
    const { baseUrl, token, fetch } = (await import("@codesec/sandbox")).createSandbox().clientOptions;
    return clientFrom(profile, { ...address, baseUrl, token, fetch });
  }
  const variable = profile.envPrefix && `${profile.envPrefix}_TOKEN`;
  const token = await tokenOf(context, flags, variable);
  if (!token && !profile.tokenOptional) {
    throw new Error(`The API needs a token. Give --token-file${variable ? `, or set ${variable}` : ""}.`);
  }
  const credentials = token ? credentialsIn(token, api.model) : undefined;
  for (const secret of credentials ? Object.values(credentials) : [token ?? ""]) secrets.add(secret.trim());
  return clientFrom(profile, {
    ...address,
    ...(credentials ? { credentials } : token && { token }),
    transport: await transportOf(context, flags),
  });
}

/** Keeps a result, but not a failure: a server that runs for long must get over one. */
function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

export interface Clients {
  /** It has sent nothing, and may lack a deployment. */
  plain(): Promise<Client>;
  /** On our API it has a deployment, which it finds unaided if it must. */
  scoped(): Promise<Client>;
  forCall(operation: Operation, input: Fields): Promise<Client>;
  /** Another API's, once its client is made. A reply may repeat one, as in a link to its next page. */
  secrets: ReadonlySet<string>;
}

/** Each is made on first use, and once, so that a run's calls share one pace, and one sandbox. */
export function clientsOf(context: Context, api: Api, flags: AddressFlags): Clients {
  checkBaseUrlFlag(api, flags);
  const secrets = new Set<string>();
  const ours = once(() => clientOf(context, flags));
  const plain: Clients["plain"] =
    api.folder === undefined ? ours : once(() => generatedClient(context, { api, flags }, secrets));
  const scoped =
    api.folder === undefined ? once(async () => onDeployment(await ours(), context.signal)) : plain;
  const forCall: Clients["forCall"] = ({ inputs }, input) =>
    inputs.some(({ name, fromClient }) => fromClient && !(name in input)) ? scoped() : plain();
  return { plain, scoped, forCall, secrets };
}
