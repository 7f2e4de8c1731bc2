import { type Client, createClient, type Transport } from "@codesec/sdk";
import { listDeployments } from "@codesec/sdk/experimental";
import type { Context } from "./context.ts";
import type { ConnectionFlags } from "./flags.ts";
import { printable } from "./formats/text.ts";
import { readBytes, readText } from "./io/read-file.ts";

export const VARIABLES = ["CODESEC_BASE_URL", "CODESEC_TOKEN", "CODESEC_DEPLOYMENT_ID"];

export interface Connection {
  client: Client;
  /** Where the answers come from. Every report begins with it, as data or as `heading`. */
  source: { host: string; deploymentId: string; sandbox: boolean };
  heading: string;
}

/** A client for one deployment: the one in CODESEC_DEPLOYMENT_ID, or else the only one that the token reaches. */
export async function connect(context: Context, flags: ConnectionFlags): Promise<Connection> {
  const client = await onDeployment(await clientOf(context, flags), context.signal);
  const source = sourceOf(client, flags);
  const { host, deploymentId, sandbox } = source;
  const heading = `Host ${host}, deployment ${deploymentId}${sandbox ? " (the sandbox: made-up data)" : ""}`;
  return { client, source, heading };
}

export function sourceOf(
  { baseUrl, deploymentId = "" }: Client,
  { sandbox = false }: ConnectionFlags,
): Connection["source"] {
  return { host: new URL(baseUrl).host, deploymentId, sandbox };
}

/** The client, with the only deployment that its token reaches if it has none. */
export async function onDeployment(client: Client, signal: AbortSignal): Promise<Client> {
  return client.deploymentId ? client : client.with({ deploymentId: await onlyDeployment(client, signal) });
}

/** A client that has sent nothing, and may lack a deployment. */
export async function clientOf(context: Context, flags: ConnectionFlags): Promise<Client> {
  // The sandbox is never a fallback: a lost CI secret must not give a clean report from made-up data.
  if (flags.sandbox) return createClient((await import("@codesec/sandbox")).createSandbox().clientOptions);

  const baseUrl = context.env.CODESEC_BASE_URL?.trim() ?? "";
  const token = (await tokenOf(context, flags, "CODESEC_TOKEN"))?.trim() ?? "";
  // Set but empty, it is a lost secret too, and the token's only deployment may not be the one that was meant.
  const deploymentId = context.env.CODESEC_DEPLOYMENT_ID?.trim();
  const missing = VARIABLES.filter((_, at) => [baseUrl, token, deploymentId][at] === "");
  if (missing.length > 0) {
    throw new Error(`Missing or empty: ${missing.join(", ")}.\nTo try it on made-up data, give --sandbox.`);
  }
  const transport = await transportOf(context, flags);
  return createClient({ baseUrl, token, transport, ...(deploymentId && { deploymentId }) });
}

async function onlyDeployment(client: Client, signal: AbortSignal): Promise<string> {
  const { deployments } = await listDeployments(client, {}, { signal }).catch((cause: Error) => {
    throw new Error(`${cause.message}\nCannot find your deployment. CODESEC_DEPLOYMENT_ID can name it.`, {
      cause,
    });
  });
  const [only] = deployments;
  if (deployments.length === 1 && only?.id) return String(only.id);
  if (deployments.length <= 1) throw new Error("The token lists no deployment. Set CODESEC_DEPLOYMENT_ID.");
  const lines = deployments.map(({ id, name, slug }) => printable(`  ${id}  ${name ?? slug ?? ""}`));
  throw new Error(
    ["The token reaches several deployments. Set CODESEC_DEPLOYMENT_ID to one:", ...lines].join("\n"),
  );
}

/** The token in `--token-file`, or else in `variable`. */
export async function tokenOf(
  context: Context,
  { "token-file": file }: ConnectionFlags,
  variable: string | undefined,
): Promise<string | undefined> {
  if (file === undefined) return variable && context.env[variable];
  const token = (await readText(context, file, 1)).trim();
  if (token === "") throw new Error(`${file} holds no token.`);
  return token;
}

/** Unlike `fetch`, it honours the proxy variables and `--ca-file`. */
export async function transportOf(
  context: Context,
  { "ca-file": file }: ConnectionFlags,
): Promise<Transport> {
  const { nodeTransport } = await import("@codesec/sdk/node");
  return nodeTransport({ ca: file === undefined ? undefined : await readBytes(context, file) });
}
