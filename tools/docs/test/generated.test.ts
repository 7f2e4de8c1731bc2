import { expect, test } from "vitest";
import { generatedPages } from "../src/manual/generated.ts";
import { renderMarkdown } from "../src/manual/markdown.ts";
import { madeUpApi } from "./support/made-up-api.ts";
import { api } from "./support/manual.ts";

const pages = generatedPages(api);

test("the table has a row for each operation, with its route, maturity and effect", () => {
  const rows = pages.get("docs/generated/operations.md").match(/^\| \[.*/gm);
  expect(rows).toHaveLength(api.operations.length);
  expect(rows).toContain(
    "| [`listLockfiles`](../../spec/operations/listLockfiles.yaml) | `POST /api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles` | experimental (assumed) | read, paged |",
  );
});

test("every assumption in the spec has a row", () => {
  const rows = pages.get("docs/generated/assumptions.md").match(/^\| (?!Where).*/gm);
  expect(rows).toHaveLength(JSON.stringify(api.document).match(/"x-assumption":/g).length);
  expect(rows).toContain("| `Project` | `required: [id, name]` |");
  expect(rows).toContain("| `listUnreadNotifications` parameter `cursor` | `name: cursor` |");
});

test("markup in the spec's words stays text", () => {
  const { html } = renderMarkdown(generatedPages(madeUpApi).get("docs/generated/assumptions.md"));
  expect(html).toContain("<p>a | b &lt;img src=x&gt; &#39;$(exit 1)&#39; <code>&#60;c&#62;</code></p>");
});
