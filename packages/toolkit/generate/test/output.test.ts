import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import writeFileAtomic from "write-file-atomic";
import { writeFiles } from "../src/output.ts";
import { contentsOf, documentWith, operation, run, scratchFolder, writeJson } from "./project.ts";

const output = (texts, retired = []) => ({
  notice: "Generated.",
  files: new Map(Object.entries(texts).map(([name, text]) => [name, `// Generated.\n${text}`])),
  retired,
  modelFile: "model.json",
});

/** A disk that fails halfway can't be had on demand. */
function failAt(step) {
  const real = writeFileAtomic.sync;
  let count = 0;
  const spy = vi.spyOn(writeFileAtomic, "sync").mockImplementation((...args) => {
    if (++count === step) throw new Error("no space left");
    return real(...args);
  });
  onTestFinished(() => spy.mockRestore());
}

test.each([1, 2, 3])("a failure at write %i leaves the folder as it was", (step) => {
  const folder = scratchFolder();
  writeFiles(folder, output({ "kept.ts": "1", "old.ts": "1", "model.json": "1" }));
  const before = contentsOf(folder);
  failAt(step);
  const next = output({ "kept.ts": "2", "new.ts": "2", "model.json": "2" }, ["old.ts"]);
  expect(() => writeFiles(folder, next)).toThrow("no space left");
  expect(contentsOf(folder)).toEqual(before);
});

test("a failure takes away the folders that the run made", () => {
  const folder = scratchFolder();
  failAt(1);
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

/** A folder that holds the SDK for cats, and the command at work on the one for dogs. */
async function interrupted(env) {
  const folder = scratchFolder();
  const out = join(folder, "sdk");
  const [cats, dogs] = ["Cats", "Dogs"].map((kind) => {
    const paths = {
      "/list": { get: operation(`list${kind}`) },
      "/get": { get: operation(`get${kind}`, { "x-maturity": "beta" }) },
    };
    // Apart, so that an earlier name doesn't pass from one to the other.
    const apart = Object.entries(paths).map(([path, item]) => [`${path}${kind}`, item]);
    return [writeJson(folder, `${kind}.json`, documentWith(Object.fromEntries(apart))), "--out", out];
  });
  await run(cats);
  writeFileSync(join(out, "mine.ts"), "");
  const bin = join(import.meta.dirname, "../bin/codesec-generate.js");
  const preload = new URL("fixtures/interrupt.js", import.meta.url).href;
  const child = spawn(process.execPath, ["--import", preload, bin, ...dogs], { env });
  const kinds = () => [
    ...new Set(
      Object.values(contentsOf(out))
        .join()
        .match(/Cats|Dogs/g),
    ),
  ];
  return { child, exit: once(child, "exit"), cats, dogs, kinds, names: () => Object.keys(contentsOf(out)) };
}

const WHOLE = ["beta.ts", "index.ts", "mine.ts", "model.json", "types.ts"];

test("a run that is told to stop while it writes leaves the whole new SDK, and nothing else", async () => {
  const { exit, kinds, names } = await interrupted({ RENAME: "2", SIGNAL: "SIGTERM" });
  await exit;
  expect([kinds(), names()]).toEqual([["Dogs"], WHOLE]);
});

test("a run that is killed outright mixes no documents, and the next run clears up after it", async () => {
  const { exit, dogs, kinds, names } = await interrupted({ RENAME: "3", SIGNAL: "SIGKILL" });
  expect(await exit).toEqual([null, "SIGKILL"]);
  expect(kinds()).toEqual(["Dogs"]);
  expect((await run([...dogs, "--check"])).status).toBe(1);
  expect((await run(dogs)).status).toBe(0);
  expect(names()).toEqual(WHOLE);
});

test("of two runs that share a folder, the second waits, and its SDK is what stays", async () => {
  const { child, exit, cats, kinds, names } = await interrupted({ RENAME: "2" });
  await once(child.stdout, "data");
  expect((await run(cats)).status).toBe(0);
  expect(await exit).toEqual([0, null]);
  expect([kinds(), names()]).toEqual([["Cats"], WHOLE]);
});
