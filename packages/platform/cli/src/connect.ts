import type { Context } from "@codesec/command";
import { clientOptionsOf } from "@codesec/command/shell";
import type { JobOptions } from "@codesec/jobs";
import { type Client, createClient } from "@codesec/sdk";
import { findDeployment, type Source, sourceOf } from "./deployment.ts";
import type { JobFlags } from "./job-flags.ts";
import { withProgress } from "./progress.ts";

/** A job that is connected to its deployment. */
export interface Job {
  client: Client;
  /** Where the answers come from. Every report begins with it, as data or as `heading`. */
  source: Source;
  heading: string;
  /** Runs one step, which shows its progress and ends on Ctrl-C. */
  run<T>(step: (options: JobOptions) => Promise<T>): Promise<T>;
}

/** Connects to the deployment that the variables name, or else to the only one that the token reaches. */
export async function connect(context: Context, flags: JobFlags): Promise<Job> {
  const { signal } = context;
  const plain = createClient(await clientOptionsOf(context, flags));
  const client = plain.deploymentId ? plain : plain.with(await findDeployment(plain, signal));
  const source = sourceOf(client, flags.sandbox);
  const { host, deploymentId, sandbox } = source;
  return {
    client,
    source,
    heading: `Host ${host}, deployment ${deploymentId}${sandbox ? " (the sandbox: made-up data)" : ""}`,
    run: (step) => withProgress(context, (progress) => step({ progress, signal })),
  };
}
