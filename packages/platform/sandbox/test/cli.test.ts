import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { main } from "../src/cli.ts";
import { createSandbox } from "../src/index.ts";
import { walk } from "./call.ts";

const bin = fileURLToPath(new URL("../bin/codesec-sandbox.js", import.meta.url));

async function inProcess(...args) {
  const lines = [];
  for (const method of ["log", "error"])
    vi.spyOn(console, method).mockImplementation((line) => lines.push(line));
  await main(args);
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { code, output: lines.join("\n") };
}

test.each(["SIGINT", "SIGTERM"])("it prints its variables, serves, and exits 0 on %s", async (signal) => {
  const child = spawn(process.execPath, [bin, "--port", "0", "--projects", "7", "--seed", "3"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const [output] = await once(child.stdout.setEncoding("utf8"), "data");
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
  expect(output.split("\n").slice(1)).toEqual([
    `export CODESEC_BASE_URL=${url}`,
    "export CODESEC_TOKEN=sandbox-token",
    "export CODESEC_DEPLOYMENT_ID=1",
    "",
  ]);
  expect(await walk({ url }, "listProjects")).toEqual(
    await walk(createSandbox({ seed: 3, projects: 7 }), "listProjects"),
  );
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each([
  [["--help"], 0, "--projects <number>"],
  [["--port", "70000"], 2, "--port must be a whole number from 0 to 65535"],
  [["--projects", "5,000"], 2, "--projects must be a whole number"],
  [["--seed="], 2, "--seed must be a whole number"],
  [["--prot", "0"], 2, "--prot"],
  [["--host="], 2, "--host must not be empty"],
])("%j exits %i and says %j", async (args, code, text) => {
  expect(await inProcess(...args)).toEqual({ code, output: expect.stringContaining(text) });
});

test("a port in use gets advice", async () => {
  const server = await createSandbox().listen();
  onTestFinished(server.close);
  expect(await inProcess("--port", new URL(server.url).port)).toEqual({
    code: 2,
    output: expect.stringContaining("Use --port 0"),
  });
});

const npx = { npm_command: "exec", npm_lifecycle_script: "'codesec-sandbox'" };
const script = { npm_command: "run", npm_lifecycle_script: "codesec-sandbox", npm_lifecycle_event: "api" };

test.each([
  [{ ...npx, npm_config_port: "true" }, ["0"], 2, "npx --no -- codesec-sandbox --port <value>"],
  [{ ...npx, npm_config_seed: "0" }, ["--help"], 2, "npm kept --seed"],
  [{ ...script, npm_config_projects: "50" }, ["--help"], 2, "npm run api -- --projects <value>"],
  [{ ...script, npm_config_port: "0" }, ["--port=0", "--help"], 0, "Usage"],
  [{ npm_lifecycle_script: "vitest", npm_config_seed: "3" }, ["--help"], 0, "Usage"],
])("under npm with %j, %j exits %i and says %j", async (env, args, code, text) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await inProcess(...args)).toEqual({ code, output: expect.stringContaining(text) });
});
