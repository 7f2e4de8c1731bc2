import { type Client, createClient } from "@codesec/sdk";
import type { Io } from "./job.ts";

export const VARIABLES = ["CODESEC_BASE_URL", "CODESEC_TOKEN", "CODESEC_DEPLOYMENT_ID"];

export interface Connection {
  client: Client;
  /** Where the answers come from. Every report begins with it, as data or as `heading`. */
  source: { host: string; deploymentId: string; sandbox: boolean };
  heading: string;
}

/** The sandbox is never a fallback: a lost CI secret must not give a clean report from made-up data. */
export async function connect({ env }: Io, sandbox = false): Promise<Connection> {
  const client = sandbox
    ? createClient((await import("@codesec/sandbox")).createSandbox().clientOptions)
    : fromVariables(env);
  const source = { host: new URL(client.baseUrl).host, deploymentId: String(client.deploymentId), sandbox };
  const heading = `Host ${source.host}, deployment ${source.deploymentId}${sandbox ? " (the sandbox: made-up data)" : ""}`;
  return { client, source, heading };
}

function fromVariables(env: Io["env"]): Client {
  const [baseUrl, token, deploymentId] = VARIABLES.map((name) => env[name]?.trim());
  if (baseUrl && token && deploymentId) return createClient({ baseUrl, token, deploymentId });
  const missing = VARIABLES.filter((name) => !env[name]?.trim());
  throw new Error(
    `Missing or empty: ${missing.join(", ")}.\nTo try the job on made-up data, give --sandbox.`,
  );
}
