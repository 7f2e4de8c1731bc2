import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { deployment, runJob } from "./deployment.ts";

const SANDBOX_HEADING = "Host sandbox.invalid, deployment 1 (the sandbox: made-up data)\n";

describe.each([
  ["exposure", ["left-pad"]],
  ["inventory", ["out.csv"]],
  ["coverage", []],
  ["tag", ["--all", "--add", "pci", "--apply"]],
  ["trend", []],
])("%s", (name, args) => {
  test("takes a missing or empty variable as an error, not as a call for the sandbox", async () => {
    const { env, cwd } = await deployment();
    for (const variables of [{}, { ...env, CODESEC_TOKEN: "" }]) {
      const result = await runJob(name, args, { env: variables, cwd });
      expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("CODESEC_TOKEN") });
    }
  });

  test("says so with --sandbox, and leaves the real deployment alone", async () => {
    const { job, sandbox } = await deployment();
    const { code, stdout } = await job(name, ...args, "--sandbox");
    expect([code, stdout.slice(0, SANDBOX_HEADING.length)]).toEqual([0, SANDBOX_HEADING]);
    expect(sandbox.requests).toEqual([]);
  });

  test("has help, and refuses an unknown option", async () => {
    expect(await runJob(name, ["--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`codesec ${name}`),
    });
    expect(await runJob(name, ["--sandbx"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--sandbx"),
    });
  });
});

function start(env = {}) {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  return new Promise((resolve) => {
    execFile(process.execPath, ["--import", "tsx", "src/start.ts"], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

describe("start", () => {
  test("with no variable it runs on the sandbox, exits 0 though exposed, and suggests jobs that work", async () => {
    const { cwd } = await deployment();
    const { code, stdout } = await start();
    expect([code, stdout.slice(0, SANDBOX_HEADING.length)]).toEqual([0, SANDBOX_HEADING]);
    expect(stdout).toContain("Exposed: ");
    const suggestions = [...stdout.matchAll(/npm start -- (\w+) (.*?) +#/g)];
    expect(suggestions).toHaveLength(5);
    for (const [, name, args] of suggestions) {
      expect((await runJob(name, args.replaceAll('"', "").split(" "), { cwd })).stderr).toBe("");
    }
  });

  test("with all three it checks that deployment, and exits 2 when it cannot", async () => {
    const { env, sandbox, heading } = await deployment([
      { name: "web", dependencies: [{ name: "ua-parser-js", version: "0.8.0" }] },
    ]);
    const { code, stdout } = await start(env);
    expect([code, stdout.split("\n")[0]]).toEqual([0, heading]);
    expect(stdout).toMatch(/web .*package-lock.json/);
    expect(stdout).not.toContain("sandbox");
    sandbox.inject("*", { status: 401 });
    expect((await start(env)).code).toBe(2);
  });

  test.each([{ CODESEC_DEPLOYMENT_ID: "1" }, { CODESEC_TOKEN: "" }])(
    "with only %j it is an error",
    async (env) => {
      expect(await start(env)).toEqual({
        code: 2,
        stdout: "",
        stderr: expect.stringContaining("Missing or empty"),
      });
    },
  );
});
