import { existsSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { writeFiles } from "../src/output.ts";
import { contentsOf, scratchFolder } from "./project.ts";

// A disk that fails halfway can't be had on demand.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync), writeFileSync: vi.fn(fs.writeFileSync) };
});

const output = (texts, retired = []) => ({
  notice: "Generated.",
  files: new Map(Object.entries(texts).map(([name, text]) => [name, `// Generated.\n${text}`])),
  retired,
});

function failAt(step, mock) {
  const real = mock.getMockImplementation();
  for (let call = 1; call < step; call++) mock.mockImplementationOnce(real);
  mock.mockImplementationOnce(() => {
    throw new Error("no space left");
  });
}

test.each([
  ...[1, 2].map((step) => ["write", step, writeFileSync]),
  ...[1, 2, 3, 4].map((step) => ["rename", step, renameSync]),
])("a failure at %s %i leaves the folder as it was", (_, step, mock) => {
  const folder = scratchFolder();
  writeFiles(folder, output({ "kept.ts": "1", "old.ts": "1" }));
  const before = contentsOf(folder);
  failAt(step, mock);
  expect(() => writeFiles(folder, output({ "kept.ts": "2", "new.ts": "2" }, ["old.ts"]))).toThrow(
    "no space left",
  );
  expect(contentsOf(folder)).toEqual(before);
});

test("a failure takes away the folders that the run made", () => {
  const folder = scratchFolder();
  failAt(1, renameSync);
  expect(() => writeFiles(join(folder, "a/b"), output({ "new.ts": "1" }))).toThrow("no space left");
  expect(existsSync(join(folder, "a"))).toBe(false);
});

test("a link in a file's place is not written through", () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  writeFiles(elsewhere, output({ "index.ts": "1" }));
  symlinkSync(join(elsewhere, "index.ts"), join(folder, "index.ts"));
  expect(() => writeFiles(folder, output({ "index.ts": "2" }))).toThrow("did not write");
  expect(contentsOf(elsewhere)).toEqual({ "index.ts": "// Generated.\n1" });
});
