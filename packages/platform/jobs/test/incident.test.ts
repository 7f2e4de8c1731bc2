import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "@codesec/sdk";
import { listProjects } from "@codesec/sdk/experimental";
import { expect, onTestFinished, test } from "vitest";
import { applyTags, findExposure, planTags, undoTags } from "../src/index.ts";
import { project, serving } from "./exposure-sandbox.ts";

// The last release wrote these, of the three projects that the tests below set up again.
const RELEASED = join(import.meta.dirname, "fixtures/released-incident");

const estate = (...held) => serving(held.map((packages, at) => project(`p${at}`, packages))).client;
const changeOf = ({ sinceBaseline, packages, fixed }) => [
  sinceBaseline,
  packages.flatMap(({ repositories }) => repositories.filter((each) => each.new).map(({ name }) => name)),
  fixed.map(({ name }) => name),
];

test.each([
  ["nothing changed", [["kite 1.0.0"], ["ms 1.0.0"]], ["kite@1.0.0"], ["nothing new", [], []]],
  ["it spread", [["kite 1.0.0"], ["kite 1.0.0"]], ["kite@1.0.0"], ["new", ["p1"], []]],
  ["it was upgraded", [["kite 2.0.0"], ["ms 1.0.0"]], ["kite@1.0.0"], ["nothing new", [], ["p0"]]],
  ["the list grew", [["kite 1.0.0"], ["ms 1.0.0"]], ["kite@1.0.0", "ms"], ["new", ["p1"], []]],
  ["its row was widened", [["kite 1.0.0"], ["ms 1.0.0"]], ["kite@1.0.0 || 1.0.1"], ["nothing new", [], []]],
  [
    "it moved to a version that is newly listed",
    [["kite 1.0.1"], ["ms 1.0.0"]],
    ["kite@1.0.0", "kite@1.0.1"],
    ["new", ["p0"], []],
  ],
  ["it only left the list", [["kite 1.0.0"], ["ms 1.0.0"]], ["reel"], ["nothing new", [], []]],
  ["its data is gone", [[], ["ms 1.0.0"]], ["kite@1.0.0"], ["nothing new", [], []]],
  ["its version cannot be compared", [["kite 4f2a91c"], ["ms 1.0.0"]], ["kite@1.0.0"], ["unsure", [], []]],
  [
    "a new row cannot be read",
    [["kite 1.0.0"], ["ms 1.0.0"]],
    ["kite@1.0.0", "ms@latest"],
    ["unsure", [], []],
  ],
])("against a baseline, when %s", async (_, held, list, change) => {
  const baseline = await findExposure(estate(["kite 1.0.0"], ["ms 1.0.0"]), ["kite@1.0.0"]);
  expect(changeOf(await findExposure(estate(...held), list, { baseline }))).toEqual(change);
});

test.each([
  ["another ecosystem's row takes its place", "kite 1.0.0", "npm:kite", "pypi:kite"],
  ["its wildcard leaves the list", "kite 4.2rc1 pypi", "kite==4.2.*", "reel"],
])("a package that is still there is not fixed when %s", async (_, held, before, after) => {
  const client = estate([held]);
  const baseline = await findExposure(client, [before]);
  expect(await findExposure(client, [after], { baseline })).toMatchObject({
    fixed: [],
    notes: [expect.stringMatching(/no longer on the list: p0/)],
  });
});

test("a repository is not fixed while it holds a package whose row has become unreadable", async () => {
  const baseline = await findExposure(estate(["kite 1.0.0", "reel 1.0.0"]), ["kite@1.0.0", "reel@1.0.0"]);
  const fixedBy = async (...list) =>
    changeOf(await findExposure(estate(["kite 2.0.0", "reel 1.0.0"]), list, { baseline }))[2];
  expect([await fixedBy("kite@1.0.0", "reel@1.0.0 oops"), await fixedBy("kite@1.0.0")]).toEqual([[], ["p0"]]);
});

test.each([
  [{ deploymentId: "2" }, "is a report on deployment 2"],
  [{ host: "other.test" }, "at other.test"],
  [{ verdict: "unsure" }, "verdict is unsure"],
  [{ version: 3 }, "has version 3"],
  [{ packages: [{}] }, "is not a report"],
])("a baseline with %j is refused", async (change, message) => {
  const client = estate(["kite 1.0.0"]);
  const baseline = { ...(await findExposure(client, ["kite"])), ...change };
  await expect(findExposure(client, ["kite"], { baseline })).rejects.toThrow(message);
});

test("a report of the last release serves as a baseline", async () => {
  const baseline = JSON.parse(readFileSync(join(RELEASED, "report.json"), "utf8"));
  const client = estate(["lodash 4.17.20"], ["lodash 4.17.21"], ["a.io/net v0.7.0 gomod"], ["lodash 1.0.0"]);
  const exposure = await findExposure(client, ["lodash@<4.17.21", "a.io/net@v0.7.0"], { baseline });
  expect(changeOf(exposure)).toEqual(["new", ["p3"], ["p1"]]);
});

const tagsOf = async (client) =>
  (await listProjects(client)).projects.map(({ tags }) => tags.toSorted().join(" "));

test("a journal of the last release is undone, even for a project that has been renamed", async () => {
  const { client } = serving([
    { name: "acme/renamed", tags: ["a", "pci", "theirs"] },
    { name: "acme/web", tags: ["pci"] },
    { name: "acme/attic", archived: true, tags: ["pci"] },
  ]);
  const folder = mkdtempSync(join(tmpdir(), "codesec-journal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(RELEASED, "tags.journal"), join(folder, "tags.journal"));
  await undoTags(client, join(folder, "tags.journal"));
  expect(await tagsOf(client)).toEqual(["a old theirs", "pci", ""]);
});

test("a tag that someone adds just before each write is kept", async () => {
  let others = 0;
  const { client, sandbox } = serving(
    [{ name: "acme/web", tags: ["old"] }],
    {},
    async ({ url, init }, send) => {
      const body = JSON.stringify({ tags: [`theirs-${others}`] });
      const headers = { authorization: `Bearer ${sandbox.token}`, "content-type": "application/json" };
      if (url.includes("/tags") && ++others)
        await sandbox.fetch(url.replace(/\?.*/, ""), { ...init, method: "PUT", headers, body });
      return send();
    },
  );
  const { changes } = await planTags(client, { all: true, add: ["pci"], remove: ["old"] });
  expect(await applyTags(client, changes)).toMatchObject([{ status: "done" }]);
  expect(await tagsOf(client)).toEqual(["pci theirs-0 theirs-1"]);
});

test("the slug is that of the client's deployment, and another's is refused before any write", async () => {
  const { sandbox } = serving([{ name: "acme/web" }]);
  const { deploymentSlug, ...options } = sandbox.clientOptions;
  const change = { id: "42", name: "acme/web", add: ["pci"], remove: [], managedScans: false };
  sandbox.inject("listDeployments", {
    body: {
      deployments: [
        { id: 2, slug: "other" },
        { id: 1, slug: deploymentSlug },
      ],
    },
  });
  sandbox.inject("listScannedProjects", { body: { projects: [{ id: 42, name: "other/web" }] } });
  await expect(applyTags(createClient({ ...options, deploymentSlug }), [change])).rejects.toThrow(
    "is not that of deployment 1",
  );
  expect(await tagsOf(createClient(options))).toEqual([""]);
  expect(await applyTags(createClient(options), [change])).toMatchObject([{ status: "done" }]);
});

test("a blank tag is never sent, since a removal of it may remove all", async () => {
  const { client, sandbox } = serving([{ name: "acme/web", tags: ["a"] }]);
  const change = { id: "42", name: "acme/web", add: [], remove: [""], managedScans: false };
  await expect(applyTags(client, [change])).rejects.toThrow("must not be empty");
  expect(sandbox.requests).toEqual([]);
});
