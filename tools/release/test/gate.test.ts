import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { snapshotFile, specFile } from "../src/gate/files.ts";
import { gate } from "../src/gate/gate.ts";
import { refreshSnapshot } from "../src/gate/refresh.ts";
import { repoRoot } from "../src/packages.ts";

const spec = (maturity, fields) => {
  const schema = { properties: Object.fromEntries(fields.map((name) => [name, { type: "string" }])) };
  const responses = { 200: { content: { "application/json": { schema } } } };
  return JSON.stringify({
    openapi: "3.1.0",
    paths: { "/project": { get: { operationId: "getProject", "x-maturity": maturity, responses } } },
  });
};

/** A repo that released `getProject` with the fields `id` and `tags`, and now has `fields`. */
function repo({ maturity = "beta", now = maturity, fields = ["id"], version = "0.3.0", changeset } = {}) {
  const root = mkdtempSync(join(tmpdir(), "gate-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (file, content) => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  };
  write(join(root, "packages/platform/sdk/package.json"), JSON.stringify({ version }));
  write(join(root, ".changeset/config.json"), readFileSync(join(repoRoot, ".changeset/config.json")));
  if (changeset) write(join(root, ".changeset/change.md"), changeset);
  write(specFile(root), spec(maturity, ["id", "tags"]));
  refreshSnapshot(root);
  write(specFile(root), spec(now, fields));
  return root;
}

const changeset = (bump, summary = "`getProject` no longer returns tags.", name = "@codesec/sdk") =>
  `---\n"${name}": ${bump}\n---\n\n${summary}\n`;

test.each([
  ["no change", { fields: ["id", "tags"] }],
  ["an addition to a stable operation", { maturity: "stable", fields: ["id", "tags", "url"] }],
  [
    "an experimental break with a minor changeset",
    { maturity: "experimental", changeset: changeset("minor") },
  ],
  ["a beta break with a minor changeset", { changeset: changeset("minor") }],
  ["a changeset saved with CRLF", { changeset: changeset("minor").replaceAll("\n", "\r\n") }],
  ["a changeset saved with a BOM", { changeset: `\ufeff${changeset("minor")}` }],
  ["a break after 1.0 with a major changeset", { version: "1.2.0", changeset: changeset("major") }],
])("%s passes", async (_, state) => {
  expect((await gate(repo(state))).status).toBe(0);
});

test.each([
  ["a beta break with no changeset", {}, "Add a minor changeset that names getProject"],
  ["an experimental break with no changeset", { maturity: "experimental" }, "Add a minor"],
  ["a patch changeset", { changeset: changeset("patch") }, "Add a minor"],
  [
    "a changeset that names another operation",
    { changeset: changeset("minor", "getProjectTags changed.") },
    "Add a minor",
  ],
  [
    "a changeset for a private package",
    { changeset: changeset("minor", undefined, "@codesec/spec") },
    "Add a minor",
  ],
  ["a minor changeset after 1.0", { version: "1.0.0", changeset: changeset("minor") }, "Add a major"],
  [
    "a stable break, whatever the changeset",
    { maturity: "stable", changeset: changeset("major") },
    "may not break",
  ],
  [
    "a stable break behind a lowered level",
    { maturity: "stable", now: "beta", changeset: changeset("major") },
    "may not break",
  ],
])("%s fails", async (_, state, advice) => {
  const { status, lines } = await gate(repo(state));
  expect(status).toBe(1);
  expect(lines.join("\n")).toContain("response field tags was removed");
  expect(lines.join("\n")).toContain(advice);
});

test("a missing snapshot or a damaged changeset is no pass", async () => {
  const root = repo();
  rmSync(snapshotFile(root));
  expect(await gate(root)).toEqual({
    status: 2,
    lines: [expect.stringContaining("released-openapi.json: no such file")],
  });
  expect((await gate(repo({ changeset: "no front matter" }))).status).toBe(2);
});

test("the drift script fails on a break, and passes once the snapshot script has recorded a release", () => {
  const root = repo();
  const script = (name) =>
    spawnSync(process.execPath, ["--import", "tsx", `src/gate/${name}.ts`, root]).status;
  expect([script("cli"), script("snapshot"), script("cli")]).toEqual([1, 0, 0]);
});
