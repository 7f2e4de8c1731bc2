import { createSearch } from "@codesec/site";
import { expect, test } from "vitest";
import { readPages } from "../src/manual/pages.ts";
import { buildSite } from "../src/site/site.ts";
import { madeUpApi } from "./support/made-up-api.ts";
import { api } from "./support/manual.ts";
import { dataOf } from "./support/reference.ts";
import { repository } from "./support/repository.ts";
import { site as realSite } from "./support/site.ts";

const searchOf = (site) => createSearch(dataOf(site, "entries.js"));

test("a page that nothing lists is published, put in the menu and searched", async () => {
  const root = repository({
    "docs/README.md": "# Manual\n\n## Start\n\n[Old](old.md)",
    "docs/old.md": "# Old",
    "docs/deep/new.md": "# New\n\n## Part\n\nAbout marmalade.",
  });
  const site = await buildSite(root, madeUpApi);
  expect(site.get("old.html")).toContain('<h2>More</h2><a href="deep-new.html">New</a>');
  expect(site.get("deep-new.html")).toContain("About marmalade.");
  const search = searchOf(site);
  expect(search("marmal")).toMatchObject([{ url: "deep-new.html#part", excerpt: "About marmalade." }]);
});

test("a link leads to the reference, a page or a published file, or else becomes text", async () => {
  const root = repository({
    "docs/a.md": `# A
[1](../spec/operations/addBook.yaml) [2](../packages/platform/jobs#jobs) [3](files/job.ts)
![4](images/a.png) [5](../LICENSE) [6](https://example.com)`,
    "docs/images/a.png": "pixels",
    "packages/platform/jobs/README.md": "# Jobs",
    "docs/files/job.ts": "// <script>",
    LICENSE: "",
  });
  const site = await buildSite(root, madeUpApi);
  expect(
    site
      .get("a.html")
      .match(/<p><a.*?<\/p>/s)[0]
      .match(/(href|src|title)="[^"]*"/g),
  ).toEqual([
    'href="index.html#tag/books/addBook"',
    'href="packages-platform-jobs.html#jobs"',
    'href="files-job.ts.html"',
    'src="images-a.png"',
    'title="In the repository: LICENSE"',
    'href="https://example.com"',
  ]);
  expect(site.get("files-job.ts.html")).toContain("// &lt;script&gt;");
  expect(String(site.get("images-a.png"))).toBe("pixels");
});

test("two files that would share a name on the site are refused", async () => {
  await expect(buildSite(repository({ "docs/index.md": "# Home" }), madeUpApi)).rejects.toThrow(
    "Two files would both be published as index.html",
  );
});

test("a BOM and CRLF change nothing, and another encoding is refused by name", () => {
  const text = "# Café\n\n```ts\nlet a;\n```\n";
  const read = (content) => readPages(repository({ "docs/a.md": content }));
  expect(read(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(read(text));
  for (const encoding of ["utf16le", "latin1"]) {
    expect(() => read(Buffer.from(text, encoding))).toThrow("docs/a.md is not UTF-8");
  }
});

const search = searchOf(realSite);

test("an operation is the first result for its function's name", () => {
  for (const { name } of api.operations) expect(search(name)[0].url.split("/").at(-1)).toBe(name);
});

test.each([
  ["lockfiles", "index.html#tag/supply-chain/listLockfiles"],
  ["/projects/list", "index.html#tag/projects/listProjects"],
  ["scmType", "index.html#types/ScmType"],
  ["latestScanId", "index.html#types/Project"],
  ["SCAN_STATUS_RUNNING", "index.html#types/ScanStatus"],
  ["how to install", "getting-started.html#install"],
  ["installation", "getting-started.html#install"],
  ["installing", "getting-started.html#install"],
  ["quickstart", "getting-started.html"],
  ["authentication", "index.html#description/authentication"],
  ["authentication", "getting-started.html#authenticate"],
  ["list all projects", "index.html#tag/projects/listProjects"],
  ["lsit projects", "index.html#tag/projects/listProjects"],
  ["a token in the browser", "browsers.html"],
  ["paginaton", "pagination.html"],
  ["mayHaveApplied", "errors.html#did-the-write-go-through"],
  ["private CA", "client.html#proxies-and-private-cas"],
])("a search for %s has %s near the top", (query, url) => {
  expect(search(query).slice(0, 3)).toContainEqual(expect.objectContaining({ url }));
});

test("a response's field also finds the operations that return it, and shows where it matched", () => {
  expect(search("latestScanId")).toContainEqual(
    expect.objectContaining({
      url: "index.html#tag/projects/getProject",
      excerpt: expect.stringMatching(/^.{0,40}latestScanId/),
    }),
  );
});

test.each(["--fields", "--sandbox", "--base-url", "--deployment-id", "--format"])(
  "a search for %s finds only what has that flag",
  (flag) => {
    const hits = search(flag);
    expect(hits).not.toEqual([]);
    for (const { title, text, mentions } of hits) expect(`${title} ${text} ${mentions}`).toContain(flag);
  },
);

test("the first result for --format is a section that defines it", () => {
  expect(search("--format")[0].defines).toContain("--format");
});

test("a value in an example finds its operation", () => {
  expect(search("new-reports").map(({ url }) => url)).toContain(
    "index.html#tag/deployment/addDeploymentUser",
  );
});
