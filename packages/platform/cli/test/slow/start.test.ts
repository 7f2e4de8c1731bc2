import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("npm start's script runs from source, and exits 0 on the sandbox though it is exposed", async () => {
  const options = { cwd: new URL("../..", import.meta.url), env: {} };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", "tsx", "src/start.ts"],
    options,
  );
  expect(stdout).toMatch(/^Host sandbox.invalid.*Exposed: .*Try next:/s);
});
