import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { publicPackages, repoRoot } from "@codesec/release/packages";
import { execa } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, describe, expect, test } from "vitest";
import { worksInNode } from "../support/sdk-suite.ts";
import { installWithNpm, newProject, packTarballs, tripwire } from "../support/setting.ts";
import { toolsWork } from "../support/tools-suite.ts";

const tarballs = await packTarballs();
const project = newProject();
const read = (...path) => readFileSync(join(...path), "utf8");

beforeAll(() => installWithNpm(project, tarballs));

describe("installed together with npm", () => {
  test("no @codesec package is looked for on a registry", () => {
    expect(tripwire.lookups).toEqual([]);
  });

  test("the SDK brings only what it runs on", async () => {
    const { stdout } = await project.run`npm query ${'[name="@codesec/sdk"] *'}`;
    expect(
      JSON.parse(stdout)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["@codesec/client", "@codesec/types", "openapi-fetch", "openapi-typescript-helpers", "undici"]);
  });

  test("the SDK's llms.txt leads to the manual beside it", () => {
    const folder = join(project.folder, "node_modules/@codesec/sdk");
    expect(read(folder, "llms.txt")).toContain("(manual/getting-started.md)");
    expect(read(folder, "manual/getting-started.md")).toMatch(/^# Getting started/);
  });

  worksInNode(project);
  toolsWork(project);
});

describe.each(publicPackages())("$name", ({ name }) => {
  const folder = join(project.folder, "node_modules", name);
  const files = () =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
      .filter((file) => !file.startsWith("node_modules"));

  test("publint has nothing to say", async () => {
    const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("its types are right under every module resolution", async () => {
    // A JSON file has no types to be wrong.
    const attw = execa({ preferLocal: true, reject: false });
    const flags = ["--no-definitely-typed", "--exclude-entrypoints", "openapi.json"];
    const { stdout, exitCode } = await attw`attw ${tarballs[name]} ${flags}`;
    expect(stdout).toContain("No problems found");
    expect(exitCode).toBe(0);
  });

  test("it holds built code, types, source maps, the README and the licence, and nothing else", () => {
    const built = /^(dist\/.+\.([cm]js(\.map)?|d\.[cm]ts)|dist\/openapi\.json|bin\/codesec-\w+\.js)$/;
    expect(
      files()
        .filter((file) => !built.test(file) && !(name === "@codesec/sdk" && file.startsWith("manual/")))
        .sort(),
    ).toEqual(["LICENSE", "README.md", ...(name === "@codesec/sdk" ? ["llms.txt"] : []), "package.json"]);
    expect(read(folder, "LICENSE")).toBe(read(repoRoot, "LICENSE"));
  });

  test("it runs nothing on install, and names no path of the machine that built it", () => {
    const { scripts = {} } = JSON.parse(read(folder, "package.json"));
    expect(Object.keys(scripts).filter((script) => /install|prepare/.test(script))).toEqual([]);
    expect(files().filter((file) => read(folder, file).includes(join(repoRoot, "packages")))).toEqual([]);
  });

  test("each source map that is named exists, and carries its sources", () => {
    const named = files().flatMap((file) => {
      const url = /^\/\/# sourceMappingURL=(.+)$/m.exec(read(folder, file))?.[1];
      return url ? [join(dirname(file), url)] : [];
    });
    expect(named.length).toBeGreaterThan(0);
    expect(named.sort()).toEqual(
      files()
        .filter((file) => file.endsWith(".map"))
        .sort(),
    );
    for (const file of named) {
      const { sources, sourcesContent } = JSON.parse(read(folder, file));
      // Imported JSON has no code to step through.
      const lacking = sources.filter((source, index) => !sourcesContent[index] && !source.endsWith(".json"));
      expect(lacking, file).toEqual([]);
    }
  });
});

test.each(["mjs", "cjs"])(
  "a stack trace from the .%s build points to the line of TypeScript that threw",
  async (kind) => {
    const load = kind === "mjs" ? 'import("@codesec/sdk")' : 'Promise.resolve(require("@codesec/sdk"))';
    const program = `${load}.then((sdk) => sdk.createClient({ baseUrl: "" }))`;
    const { stderr } = await project.run({ reject: false })`node --enable-source-maps -e ${program}`;
    const [, file, line] = /at .*@codesec\/client\/(src\/[\w/-]+\.ts):(\d+)/.exec(stderr);
    expect(read(repoRoot, "packages/client", file).split("\n")[line - 1]).toContain("new InputError");
  },
);
