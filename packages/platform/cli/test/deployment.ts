import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { createSandbox } from "@codesec/sandbox";
import { createClient } from "@codesec/sdk";
import { onTestFinished } from "vitest";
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

/** Runs a command in this process. `stdin` is its input, and any other option replaces that part of its `Io`. */
export async function runJob(name, args, { stdin = "", isTTY = false, columns = 100, ...io } = {}) {
  const output = { stdout: "", stderr: "" };
  const stream = (key) => {
    const write = (chunk, _encoding, done) => {
      output[key] += chunk;
      done();
    };
    return Object.assign(new Writable({ write }), { isTTY, columns });
  };
  const code = await codesec.run([name, ...args], {
    env: {},
    cwd: tmpdir(),
    stdin: () => Object.assign(Readable.from([Buffer.from(stdin)]), { isTTY }),
    stdout: stream("stdout"),
    stderr: stream("stderr"),
    signal: new AbortController().signal,
    ...io,
  });
  return { code, ...output };
}
