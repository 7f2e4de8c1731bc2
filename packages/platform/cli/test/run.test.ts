import { describe, expect, test, vi } from "vitest";
import { codesec } from "../src/codesec.ts";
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

let starts = 0;

/** Runs what `npm start` runs, in this process. test/slow starts it for real. */
async function start(env = {}) {
  for (const name of ["BASE_URL", "TOKEN", "DEPLOYMENT_ID", "DEPLOYMENT_SLUG"])
    vi.stubEnv(`CODESEC_${name}`, env[`CODESEC_${name}`]);
  let result;
  vi.spyOn(codesec, "main").mockImplementation(async ([name, ...args]) => {
    result = await runJob(name, args, { env });
    process.exitCode = result.code;
  });
  vi.spyOn(console, "log").mockImplementation((line) => {
    result.stdout += `${line}\n`;
  });
  const { argv, exitCode } = process;
  process.argv = argv.slice(0, 2);
  try {
    await import(/* @vite-ignore */ `../src/start.ts?run=${starts++}`);
    return { ...result, code: process.exitCode };
  } finally {
    Object.assign(process, { argv, exitCode });
  }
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
