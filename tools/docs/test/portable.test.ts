import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { brokenLinks } from "../src/check/links.ts";
import { flatName, pageFiles, readText } from "../src/manual/files.ts";
import { renderMarkdown } from "../src/manual/markdown.ts";
import { portableManual } from "../src/portable/manual.ts";
import { writeManual } from "../src/portable/package.ts";
import { ROOT } from "../src/repository.ts";
import { repository } from "./support/repository.ts";

test("the package has every page of the manual, and each link leads to a file and heading inside it", () => {
  const folder = repository({ "package.json": "{}", "manual/renamed.md": "# Old" });
  writeManual(ROOT, folder);
  const names = readdirSync(join(folder, "manual"));
  const pages = [
    "llms.txt",
    ...names.filter((name) => name.endsWith(".md")).map((name) => `manual/${name}`),
  ].map((file) => ({ file, ...renderMarkdown(readText(folder, file)) }));

  const manual = pageFiles(ROOT).filter((file) => file.startsWith("docs/"));
  expect(names).toEqual(expect.arrayContaining([...manual.map(flatName), "images-architecture.svg"]));
  expect(names).not.toContain("renamed.md");
  expect(pages[0].html).toContain('href="manual/getting-started.md"');
  expect(brokenLinks(folder, pages)).toEqual([]);
});

test("a folder that is no package is refused, and keeps its files", () => {
  const folder = repository({ "manual/mine.md": "# Mine" });
  expect(() => writeManual(ROOT, folder)).toThrow("has no package.json");
  expect(existsSync(join(folder, "manual/mine.md"))).toBe(true);
});

test("packing needs only what an install from git has", async () => {
  const { metafile } = await build({
    entryPoints: [join(ROOT, "tools/docs/src/pack.ts")],
    bundle: true,
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(imports).toContain("node:fs");
  expect(imports.filter((name) => !name.startsWith("node:") && !devDependencies[name])).toEqual([]);
});

test("llms.txt follows the contents and ends with unlisted pages, and llms-full.txt has them in that order", () => {
  const { index, full } = portableManual(
    repository({
      "docs/README.md": "\ufeff# Manual\r\n\r\nRun this.\r\n\r\n## Start\r\n\r\n- [Z](z.md): first.\r\n",
      "docs/a.md": "# Unlisted",
      "docs/z.md": "# Z\n\nSee [the jobs](../packages/platform/jobs).",
      "packages/platform/jobs/README.md": "# Jobs",
      "tools/bench/README.md": "# Not linked",
    }),
  );
  expect(index).toMatch(/^# @codesec\/sdk\n\n> /);
  expect(index.slice(index.indexOf("## "))).toBe(
    "## Start\n\n- [Z](z.md): first.\n\n## Optional\n\n- [Unlisted](a.md)\n- [Jobs](packages-platform-jobs.md)\n",
  );
  expect(full.match(/^# .*/gm)).toEqual(["# Manual", "# Z", "# Unlisted", "# Jobs"]);
});

test.each([
  ["[`b` *c*](generated/b.md#part)", "[`b` *c*](b.md#part)"],
  ["| [b](/docs/generated/b.md) | x |", "| [b](b.md) | x |"],
  ["[up](#a)", "[up](a.md#a)"],
  ["[![An image](images/i.png)](generated/b.md)", "[![An image](images-i.png)](b.md)"],
  ['<img src="images/i.png">', '<img src="images-i.png">'],
  ["[b][ref]\n\n[ref]: generated/b.md", "[b](b.md)\n\n"],
  ["the [licence](../LICENSE)", "the licence"],
  ["<https://example.com> [x](https://example.com)", "<https://example.com> [x](https://example.com)"],
  ["`[b](generated/b.md)`", "`[b](generated/b.md)`"],
  ["- x\n\n  ```ts\n  all[0](generated);\n  ```", "- x\n\n  ```ts\n  all[0](generated);\n  ```"],
])("%j is published as %j", (written, published) => {
  const root = repository({
    "docs/a.md": written,
    "docs/generated/b.md": "# B",
    "docs/images/i.png": "pixels",
    LICENSE: "",
  });
  expect(portableManual(root).files.get("a.md")).toBe(published);
});
