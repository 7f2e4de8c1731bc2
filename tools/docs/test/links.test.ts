import { operationUrl } from "@codesec/site";
import { slug } from "github-slugger";
import { expect, test } from "vitest";
import { brokenLinks } from "../src/check/links.ts";
import { readPages } from "../src/manual/pages.ts";
import { ROOT } from "../src/repository.ts";
import { api, pages } from "./support/manual.ts";
import { dataOf } from "./support/reference.ts";
import { repository } from "./support/repository.ts";
import { site } from "./support/site.ts";

test("every link in the manual and the READMEs resolves", () => {
  expect(brokenLinks(ROOT, pages)).toEqual([]);
});

test("every link on the site is relative, and leads to a file and heading there", () => {
  const urls = (pattern, suffix) =>
    [...site]
      .filter(([name]) => name.endsWith(suffix))
      .flatMap(([name, text]) => [...text.matchAll(pattern)].map(([, url]) => url.replace(/^(?=#)/, name)));
  const { document } = dataOf(site, "document.js");
  const all = new Set([
    ...urls(/<\w[^<>]* (?:href|src)="(?!https:)([^"]*)"/g, ".html"),
    ...JSON.stringify(document).match(/(?<=]\()[^)]*/g),
    ...dataOf(site, "entries.js").map(({ url }) => url),
  ]);
  const operations = api.operations.map(operationUrl);
  const types = Object.keys(document.components.schemas).map((name) => `index.html#types/${name}`);
  const headings = ["Introduction", ...document.info.description.match(/(?<=^## ).+/gm)].map(
    (title) => `index.html#description/${slug(title)}`,
  );
  const resolves = (url) => {
    const [name, id] = url.split("#");
    return (
      [...operations, ...types, ...headings].includes(url) ||
      (site.has(name) && (!id || site.get(name).includes(` id="${id}"`)))
    );
  };

  expect([...all]).toEqual(expect.arrayContaining([...operations, "errors.html#retries", "openapi.json"]));
  expect([...all].filter((url) => !resolves(url))).toEqual([]);
  expect(urls(/ src="(\w+:[^"]*)"/g, ".html")).toEqual([]);
});

test("a link to a missing file, heading or image is reported, and a good one is not", () => {
  const root = repository({
    "docs/b c.md": "# B\n\n## Use `x.y()` & more\n\n## Twice\n\n## Twice",
    "packages/p/README.md": "# P",
    "README.md": `# Top
[1](docs/b%20c.md#use-xy--more) [2](</docs/b c.md#twice-1>) [3](#top) [4](packages/p/#p) [5](https://example.com/x.md)
\`[code](none.md)\` [6](docs/none.md) [7](<docs/b c.md#none>) ![8](none.png) <img src="gone.png"> [9](../up.md)
[10](readme.md) [11][ref]

[ref]: #bottom`,
  });
  expect(brokenLinks(root, readPages(root))).toEqual([
    "README.md: docs/none.md names no file",
    "README.md: docs/b%20c.md#none names no heading",
    "README.md: none.png names no file",
    "README.md: gone.png names no file",
    "README.md: ../up.md leaves the repository",
    "README.md: readme.md names no file",
    "README.md: #bottom names no heading",
  ]);
});
