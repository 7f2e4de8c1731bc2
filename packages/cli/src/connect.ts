import { type Client, createClient, type Transport } from "@codesec/sdk";
import type { Context } from "./context.ts";
import type { ConnectionFlags } from "./flags.ts";
import { readBytes, readText } from "./io/read-file.ts";

export const VARIABLES = ["CODESEC_BASE_URL", "CODESEC_TOKEN", "CODESEC_DEPLOYMENT_ID"];

export interface Connection {
  client: Client;
  /** Where the answers come from. Every report begins with it, as data or as `heading`. */
  source: { host: string; deploymentId: string; sandbox: boolean };
  heading: string;
}

/** The sandbox is never a fallback: a lost CI secret must not give a clean report from made-up data. */
export async function connect(context: Context, flags: ConnectionFlags): Promise<Connection> {
  const { sandbox = false } = flags;
  const client = sandbox
    ? createClient((await import("@codesec/sandbox")).createSandbox().clientOptions)
    : await realClient(context, flags);
  const source = { host: new URL(client.baseUrl).host, deploymentId: String(client.deploymentId), sandbox };
  const heading = `Host ${source.host}, deployment ${source.deploymentId}${sandbox ? " (the sandbox: made-up data)" : ""}`;
  return { client, source, heading };
}

async function realClient(context: Context, flags: ConnectionFlags): Promise<Client> {
  const values = [
    context.env.CODESEC_BASE_URL,
    await tokenOf(context, flags),
    context.env.CODESEC_DEPLOYMENT_ID,
  ];
  const [baseUrl, token, deploymentId] = values.map((value) => value?.trim());
  if (!baseUrl || !token || !deploymentId) {
    const missing = VARIABLES.filter((_, at) => !values[at]?.trim());
    throw new Error(`Missing or empty: ${missing.join(", ")}.\nTo try it on made-up data, give --sandbox.`);
  }
  return createClient({ baseUrl, token, deploymentId, transport: await transportOf(context, flags) });
}

/** The token in `--token-file`, or else in `variable`. */
export async function tokenOf(
  context: Context,
  { "token-file": file }: ConnectionFlags,
  variable = "CODESEC_TOKEN",
): Promise<string | undefined> {
  if (file === undefined) return context.env[variable];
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
