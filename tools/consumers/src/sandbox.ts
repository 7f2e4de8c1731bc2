import { createSandbox, type Sandbox } from "@codesec/sandbox";

export interface Served {
  sandbox: Sandbox;
  url: string;
  /** What `createClient()` reads. */
  env: Record<string, string>;
  close(): Promise<void>;
}

/** The sandbox on a loopback port, for programs in other processes to call. */
export async function serveSandbox(): Promise<Served> {
  const sandbox = createSandbox({ projects: 25 });
  const { url, close } = await sandbox.listen();
  const env = {
    CODESEC_BASE_URL: url,
    CODESEC_TOKEN: sandbox.token,
    CODESEC_DEPLOYMENT_ID: String(sandbox.deploymentId),
  };
  return { sandbox, url, env, close };
}
