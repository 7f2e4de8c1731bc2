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
    const { exitCode, stdout } = await run`npx --no -- codesec exposure --sandbox --file iocs.csv`;
    expect(stdout).toMatch(/lodash.*4\.17\.20.*\n(.*\n)?.*acme\//);
    expect(exitCode).toBe(1);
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
    expect(new Set(packages)).toEqual(new Set(["@codesec/cli", "@stricli/core"]));
  });
}
