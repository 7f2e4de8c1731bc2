import { existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { withLock } from "../src/lock.ts";

/** A folder, which is also the temporary folder of a process on `platform`. */
function folderOn(platform) {
  const folder = mkdtempSync(join(tmpdir(), "lock-"));
  vi.stubEnv("TMPDIR", folder);
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });
  return folder;
}

test.each([process.platform, "freebsd"])(
  "on %s a file has one user at a time, by whatever path",
  async (platform) => {
    const folder = folderOn(platform);
    symlinkSync(folder, join(folder, "link"));
    const work = withLock(join(folder, "a"), async () => {
      await expect(withLock(join(folder, "link/a"), async () => {})).rejects.toThrow("Another run is using");
      expect(await withLock(join(folder, "b"), async () => "other file")).toBe("other file");
      throw new Error("The work failed");
    });
    await expect(work).rejects.toThrow("The work failed");
    expect(await withLock(join(folder, "a"), async () => "free")).toBe("free");
  },
);

test("where a lock is a file, one that nobody holds is taken over", async () => {
  const folder = folderOn("freebsd");
  const left = await withLock(join(folder, "a"), async () => join(folder, readdirSync(folder)[0]));
  writeFileSync(left, "");
  expect(await withLock(join(folder, "a"), async () => "taken")).toBe("taken");
  expect(existsSync(left)).toBe(false);
});
