import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { main } from "../src/cli.ts";
import { createSandbox } from "../src/index.ts";
import { allItems } from "./call.ts";

const bin = fileURLToPath(new URL("../bin/codesec-sandbox.js", import.meta.url));

async function inProcess(...args) {
  let output = "";
  const stream = { write: (text) => (output += text) };
  const code = await main(args, { stdout: stream, stderr: stream });
  return { code, output };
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
    "export CODESEC_DEPLOYMENT_SLUG=acme",
    "",
  ]);
  expect(await allItems({ url }, "listProjects")).toEqual(
    await allItems(createSandbox({ seed: 3, projects: 7 }), "listProjects"),
  );
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each([
  [["--help"], 0, "--projects"],
  [["--port", "70000"], 2, "port: it must be a whole number from 0 to 65535"],
  [["--projects", "5,000"], 2, "projects: it must be a whole number"],
  [["--seed", ""], 2, "seed: it must be a whole number"],
  [["--prot", "0"], 2, "--prot"],
  [["--host", ""], 2, "host: it must not be empty"],
  [["--api", "nowhere"], 2, "no such file"],
  [["--api", ".", "--projects", "5"], 2, "--projects is for the platform's sandbox"],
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
