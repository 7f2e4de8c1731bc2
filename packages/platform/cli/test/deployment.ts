import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSandbox } from "@codesec/sandbox";
import { createClient } from "@codesec/sdk";
import { onTestFinished } from "vitest";
import { connectAgent, runLine } from "../../../toolkit/command/test/in-process.ts";
import { codesec } from "../src/codesec.ts";

/** A sandbox on a socket, which the jobs reach through the variables as they would a real deployment. */
export async function deployment(projects = [], options = { projects: 0 }) {
  const sandbox = createSandbox(options);
  for (const project of projects) sandbox.addProject(project);
  const { url, close } = await sandbox.listen();
  const cwd = mkdtempSync(join(tmpdir(), "codesec-job-"));
  onTestFinished(() => {
    rmSync(cwd, { recursive: true });
    return close();
  });
  const env = {
    CODESEC_BASE_URL: url,
    CODESEC_TOKEN: sandbox.token,
    CODESEC_DEPLOYMENT_ID: sandbox.deploymentId,
  };
  return {
    sandbox,
    env,
    cwd,
    client: createClient(sandbox.clientOptions),
    heading: `Host ${new URL(url).host}, deployment 1`,
    job: (name, ...args) => runJob(name, args, { env, cwd }),
  };
}

export const runJob = (name, args, io) => runLine(codesec, [name, ...args], io);

export const agentFor = ({ env }, ...flags) => connectAgent(codesec, flags, env);
