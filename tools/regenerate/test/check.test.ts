import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { regenerate } from "../src/regenerate.ts";

const cwd = join(import.meta.dirname, "..");

test("--check passes what was generated, and fails an edited or a stray file", async () => {
  const folder = mkdtempSync(join(tmpdir(), "regenerate-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const args = [join(cwd, "../../spec/dist/openapi.json"), folder];
  const check = [...args, "--check"];
  await regenerate(args);
  expect(await regenerate(check)).toContain("match the spec");

  writeFileSync(join(folder, "sdk/src/generated/mine.ts"), "");
  await expect(regenerate(check)).rejects.toThrow("mine.ts");
  appendFileSync(join(folder, "sdk/src/generated/beta.ts"), "// By hand\n");
  const command = spawnSync(process.execPath, ["--import", "tsx", "src/cli.ts", ...check], {
    cwd,
    encoding: "utf8",
  });
  expect(command).toMatchObject({ status: 1, stderr: expect.stringContaining("beta.ts") });
});
