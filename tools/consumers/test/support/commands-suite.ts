import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publicPackages } from "@codesec/release/packages";
import { expect, test } from "vitest";

const commands = publicPackages().flatMap(({ bin = {} }) => Object.keys(bin));

/** What must hold of the commands, however they were installed. */
export function commandsWork(project) {
  const read = (...path) => JSON.parse(readFileSync(join(project.folder, ...path), "utf8"));
  const run = project.run({ reject: false });

  test.each(commands)("npx --no -- %s --help prints that command's help", async (command) => {
    const help = await run`npx --no -- ${command} --help`;
    expect(help).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(command) });
    expect(help.stdout).not.toContain("npm exec");
  });

  test.each(commands)("%s --version prints the installed version", async (command) => {
    const { version } = read("node_modules/@codesec/cli/package.json");
    expect(await run`node_modules/.bin/${command} --version`).toMatchObject({ exitCode: 0, stdout: version });
  });

  test("codesec exposure finds a package of a published list in the sandbox", async () => {
    const { exitCode, stdout } = await run`node_modules/.bin/codesec exposure --sandbox --file iocs.csv`;
    expect(stdout).toMatch(/lodash.*4\.17\.20.*\n(.*\n)?.*acme\//);
    expect(exitCode).toBe(1);
  });

  test("codesec runs an operation", async () => {
    const { stdout } =
      await run`node_modules/.bin/codesec projects get --sandbox --project-id 42 --fields name`;
    expect(JSON.parse(stdout)).toEqual({ name: "acme/payments-api" });
  });

  test("codesec mcp answers an agent", async () => {
    const server = run({ stdin: "pipe" })`node_modules/.bin/codesec mcp --sandbox`;
    const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const clientInfo = { name: "test", version: "1" };
    send({
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
    });
    send({
      id: 2,
      method: "tools/call",
      params: { name: "search_operations", arguments: { query: "remove a tag" } },
    });
    for await (const line of server) if (JSON.parse(line).id === 2) server.stdin.end();
    expect(await server).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("deleteDeploymentTag"),
    });
  });

  test("codesec --help loads no library but the one that reads flags", async () => {
    // V8's coverage lists every script that ran.
    await project.run({ env: { NODE_V8_COVERAGE: "loaded" } })`node_modules/.bin/codesec --help`;
    const scripts = readdirSync(join(project.folder, "loaded")).flatMap(
      (file) => read("loaded", file).result,
    );
    const packages = scripts.flatMap(
      ({ url }) => /.*\/node_modules\/((@[^/]+\/)?[^/]+)/.exec(url)?.[1] ?? [],
    );
    expect(new Set(packages)).toEqual(new Set(["@codesec/cli", "@codesec/command", "@stricli/core"]));
  });
}
