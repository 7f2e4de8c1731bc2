import type { ConnectionFlags, Context } from "@codesec/command";
import { clientOptionsOf } from "@codesec/command/shell";
import { type Client, createClient } from "@codesec/sdk";
import { findDeployment } from "./deployment.ts";

export interface Connection {
  client: Client;
  /** Where the answers come from. Every report begins with it, as data or as `heading`. */
  source: { host: string; deploymentId: string; sandbox: boolean };
  heading: string;
}

/** A client for one deployment: the one that the variables name, or else the only one that the token reaches. */
export async function connect(context: Context, flags: ConnectionFlags): Promise<Connection> {
  const plain = createClient(await clientOptionsOf(context, flags));
  const client = plain.deploymentId ? plain : plain.with(await findDeployment(plain, context.signal));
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
