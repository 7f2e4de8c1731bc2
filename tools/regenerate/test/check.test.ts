import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const cwd = join(import.meta.dirname, "..");

test("--check passes what was generated, and fails an edited or a stray file", () => {
  const folder = mkdtempSync(join(tmpdir(), "regenerate-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const args = ["--import", "tsx", "src/cli.ts", "../../spec/dist/openapi.json", folder];
  const run = (...flags) => spawnSync(process.execPath, [...args, ...flags], { cwd, encoding: "utf8" });
  expect([run().status, run("--check").status]).toEqual([0, 0]);

  writeFileSync(join(folder, "sdk/src/generated/mine.ts"), "");
  expect(run("--check")).toMatchObject({ status: 1, stderr: expect.stringContaining("mine.ts") });
  appendFileSync(join(folder, "sdk/src/generated/beta.ts"), "// By hand\n");
  expect(run("--check")).toMatchObject({ status: 1, stderr: expect.stringContaining("beta.ts") });
});
