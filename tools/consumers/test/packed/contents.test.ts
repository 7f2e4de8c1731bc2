import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publicPackages, repoRoot } from "@codesec/release/packages";
import { execa } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tarballs } from "../../src/tarballs.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

describe.each(publicPackages())("$name", ({ name, exports }) => {
  const folder = mkdtempSync(join(tmpdir(), "codesec-"));
  beforeAll(() => execa`tar -xzf ${tarballs[name]} -C ${folder} --strip-components=1`);
  afterAll(() => rmSync(folder, { recursive: true }));
  const files = () =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

  test("publint has nothing to say", async () => {
    const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  // A package of commands alone has no types, and nor has a JSON file.
  test.runIf(exports["."])("its types are right under every module resolution", async () => {
    const packed = createPackageFromTarballData(new Uint8Array(readFileSync(tarballs[name])));
    const { types, problems } = await checkPackage(packed, {
      excludeEntrypoints: ["openapi.json", "model.json"],
    });
    expect({ types, problems }).toEqual({ types: { kind: "included" }, problems: [] });
  });

  test("it holds built code, types, source maps, the README and the licence, and nothing else", () => {
    const built =
      /^(dist\/.+\.([cm]js(\.map)?|d\.[cm]ts)|dist\/(openapi|model)\.json|dist\/assets\/\w+\.(js|css|svg)|bin\/(codesec(-\w+)?\.js|package\.json))$/;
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
