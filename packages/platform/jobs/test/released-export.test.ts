import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "@codesec/sdk";
import { expect, onTestFinished, test } from "vitest";
import { exportInventory } from "../src/index.ts";

// The fixtures are what commit 94322ca left when the second page of its export failed. Never rewrite them.
test.each([
  ["csv", "3,new,,,,,,,\n"],
  ["jsonl", '{"id":3,"name":"new"}\n'],
])("a %s export begun by the first release goes on, and repeats none of its rows", async (format, newRow) => {
  const folder = mkdtempSync(join(tmpdir(), "codesec-export-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(new URL("fixtures/released-export", import.meta.url), folder, { recursive: true });
  const path = join(folder, `out.${format}`);
  const begun = readFileSync(`${path}.partial`, "utf8");
  const { baseUrl, startedAt } = JSON.parse(readFileSync(`${path}.resume.json`, "utf8"));

  const secondPage = [{ id: 1 }, { id: "9007199254740993" }, { id: 3, name: "new" }];
  const fetch = async (_url, { body }) =>
    Response.json({ projects: JSON.parse(body).pageToken === "page-2" ? secondPage : [] });
  const client = createClient({ baseUrl, token: "token", deploymentId: 1, fetch });

  expect(await exportInventory(client, { path, format })).toEqual({
    rows: 3,
    repeated: 2,
    resumed: { rows: 2, startedAt },
  });
  expect(readFileSync(path, "utf8")).toBe(begun + newRow);
});
