import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedPages, stalePages, writePages } from "../src/manual/generated.ts";
import { renderMarkdown } from "../src/manual/markdown.ts";
import { loadApi } from "../src/repository.ts";
import { madeUpApi } from "./support/made-up-api.ts";
import { repository } from "./support/repository.ts";

const api = await loadApi();
const pages = generatedPages(api);

test("the table has a row for each operation, with its route, maturity and effect", () => {
  const rows = pages.get("operations.md").match(/^\| \[.*/gm);
  expect(rows).toHaveLength(api.operations.length);
  expect(rows).toContain(
    "| [`listLockfiles`](../../spec/operations/listLockfiles.yaml) | `POST /api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles` | experimental (assumed) | read, paged |",
  );
});

test("every assumption in the spec has a row", () => {
  const rows = pages.get("assumptions.md").match(/^\| (?!Where).*/gm);
  expect(rows).toHaveLength(JSON.stringify(api.document).match(/"x-assumption":/g).length);
  expect(rows).toContain("| `Project` | `required: [id, name]` |");
  expect(rows).toContain("| `listUnreadNotifications` parameter `cursor` | `name: cursor` |");
});

test("markup in the spec's words stays text", () => {
  const { html } = renderMarkdown(generatedPages(madeUpApi).get("assumptions.md"));
  expect(html).toContain("<p>a | b &lt;img src=x&gt; &#39;$(exit 1)&#39; <code>&#60;c&#62;</code></p>");
});

test("a missing, edited or leftover page is stale until the pages are written", () => {
  const folder = repository({ "operations.md": `${pages.get("operations.md")}edit`, "old.md": "" });
  expect(stalePages(folder, pages).sort()).toEqual(["assumptions.md", "old.md", "operations.md"]);
  writePages(folder, pages);
  expect(stalePages(folder, pages)).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(["assumptions.md", "operations.md"]);
});
