import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deployment } from "./deployment.ts";
import { edits, tagsOf } from "./tags.ts";

const BEFORE = ["a old", "pci", "b"];
const JOURNAL = ["--apply", "--journal", "tags.journal"];

async function journalled() {
  const context = await deployment(BEFORE.map((tags, at) => ({ name: `p${at}`, tags: tags.split(" ") })));
  const path = join(context.cwd, "tags.journal");
  return {
    ...context,
    path,
    read: () => readFileSync(path, "utf8"),
    change: (...args) => context.job("tag", "--all", "--add", "pci", "--remove", "old", ...JOURNAL, ...args),
    undo: () => context.job("tag", "--undo", "tags.journal", "--apply"),
    tags: () => tagsOf(context.client, 3),
  };
}

test("a change is on disk, under a versioned header, before the server gets it", async () => {
  const { sandbox, change, read, env } = await journalled();
  let held;
  sandbox.inject("addProjectTags", {
    times: 1,
    body: () => {
      held = read();
    },
  });
  await change("--batch-size", "1");
  expect(
    held,
  ).toBe(`{"format":"codesec-tag-journal","version":1,"baseUrl":"${env.CODESEC_BASE_URL}","deploymentId":"1"}
{"event":"sending","id":"42","name":"p0","add":["pci"],"remove":[]}
`);
});

test("undo reverses only the journal's changes, needs --apply, and does so once", async () => {
  const { job, change, undo, tags } = await journalled();
  await change();
  await job("tag", "--all", "--add", "theirs", "--apply");
  expect((await job("tag", "--undo", "tags.journal")).stdout).toContain(
    "  p0: +old, -pci\n  p2: -pci\n2 projects",
  );
  expect(await tags()).toEqual(["a pci theirs", "pci theirs", "b pci theirs"]);

  expect((await undo()).code).toBe(0);
  expect(await tags()).toEqual(["a old theirs", "pci theirs", "b theirs"]);
  await job("tag", "--id", "44", "--add", "pci", "--apply");
  expect((await undo()).code).toBe(0);
  expect((await tags())[2]).toBe("b pci theirs");
});

test("the plan to undo is in order of id, whatever the journal's order", async () => {
  const { job } = await journalled();
  for (const id of ["44", "42"]) await job("tag", "--id", id, "--add", "x", ...JOURNAL);
  expect((await job("tag", "--undo", "tags.journal")).stdout).toContain("  p0: -x\n  p2: -x\n");
});

test.each([[{ status: 403 }], [{ status: 404 }]])(
  "a change refused with %j is not undone when someone else makes it",
  async (fault) => {
    const { job, sandbox, change, undo, tags } = await journalled();
    sandbox.inject("addProjectTags", { ...fault, after: 1, times: 1 });
    await change("--batch-size", "1");
    await job("tag", "--id", "44", "--add", "pci", "--apply");
    await undo();
    expect(await tags()).toEqual(["a old", "pci", "b pci"]);
  },
);

test("several runs share a journal, even after a line was cut short, and are undone together", async () => {
  const { job, change, undo, tags, path, read } = await journalled();
  await change();
  writeFileSync(path, `${read()}{"event":"sending","id":"4`);
  await job("tag", "--all", "--add", "more", "--remove", "pci", ...JOURNAL);
  await job("tag", "--id", "44", "--add", "pci", "--apply");
  expect((await undo()).code).toBe(0);
  expect(await tags()).toEqual(["a old", "pci", "b pci"]);
});

test("a journal that Windows has saved is undone like the original", async () => {
  const { change, undo, tags, path, read } = await journalled();
  await change();
  writeFileSync(path, Buffer.from(`\ufeff${read().replaceAll("\n", "\r\n")}`, "utf16le"));
  expect([(await undo()).code, (await undo()).code, await tags()]).toEqual([0, 0, BEFORE]);
});

test("managed scans cannot be undone, which is said, and is exit 1", async () => {
  const { change, undo, tags } = await journalled();
  await change("--managed-scans");
  expect(await undo()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not undone for 3 projects"),
  });
  expect(await tags()).toEqual(BEFORE);
});

test.each([
  ["has version 2", (text) => text.replace('"version":1', '"version":2')],
  ["is for deployment 2", (text) => text.replace('"deploymentId":"1"', '"deploymentId":"2"')],
  ["line 2 is damaged", (text) => text.replace('"add":', '"add"')],
  ["is not a tag journal", () => "id,name\n"],
])("a file that %s is neither undone nor written to", async (message, spoil) => {
  const { job, sandbox, change, undo, path, read } = await journalled();
  await change();
  const [spoilt, sent] = [spoil(read()), edits(sandbox).length];
  writeFileSync(path, spoilt);
  for (const result of [await undo(), await job("tag", "--all", "--add", "more", ...JOURNAL)]) {
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
  expect([read(), edits(sandbox).length]).toEqual([spoilt, sent]);
});

test("a dry run, or an undo of a missing file, begins no journal; and with no journal nothing is sent", async () => {
  const { job, sandbox, undo, path } = await journalled();
  expect((await job("tag", "--all", "--add", "x", "--journal", "tags.journal")).code).toBe(0);
  expect((await undo()).code).toBe(2);
  expect((await job("tag", "--all", "--add", "x", "--apply", "--journal", "absent/tags.journal")).code).toBe(
    2,
  );
  expect([existsSync(path), edits(sandbox)]).toEqual([false, []]);
});
