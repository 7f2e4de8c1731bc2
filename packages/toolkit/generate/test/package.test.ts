import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { loadModel } from "@codesec/model/load";
import runtime from "@codesec/runtime/package.json";
import { expect, test } from "vitest";
import { run, scratchFolder, writeJson } from "./project.ts";

const {
  documents: [ORDERS],
} = await loadModel([join(import.meta.dirname, "fixtures/orders.yaml")]);

function project() {
  const folder = scratchFolder();
  const out = join(folder, "acme");
  const read = (file) => readFileSync(join(out, file), "utf8");
  /** Generates from the fixture, as `change` leaves it. */
  function generate(flags = [], change = (_) => {}) {
    const document = structuredClone(ORDERS);
    change(document);
    return run([writeJson(folder, "api.json", document), "--out", out, ...flags]);
  }
  const manifest = () => JSON.parse(read("package.json"));
  const changesets = () =>
    existsSync(join(out, ".changeset"))
      ? readdirSync(join(out, ".changeset")).map((file) => read(`.changeset/${file}`))
      : [];
  return { out, read, generate, manifest, changesets };
}

const PACKAGE = ["--package", "@acme/sdk"];
const WITH_BIN = [...PACKAGE, "--bin", "acme"];

test("a package names none of ours, and without --bin needs no MCP server and no validator", async () => {
  const { out, read, generate, manifest } = project();
  expect(await generate(PACKAGE)).toMatchObject({ status: 0, stderr: "" });
  expect(read("package.json")).not.toMatch(/codesec/i);
  expect(Object.keys(manifest().dependencies)).toEqual(Object.keys(runtime.dependencies).sort());
  expect(Object.keys(manifest().exports)).toEqual([
    ".",
    "./beta",
    "./experimental",
    "./node",
    "./package.json",
  ]);
  for (const file of readdirSync(out, { recursive: true }).filter((name) => /\.m?[jt]s$/.test(name)))
    expect(read(file), file).not.toMatch(/^[^*]*(from |import\()"@codesec/m);
});

test("the README and llms.txt show the package's own operations, entries and command", async () => {
  const { read, generate } = project();
  await generate(WITH_BIN);
  for (const text of [
    'import { createClient, listOrders } from "@acme/sdk";',
    'createOrder(client, { item: "anvil" })',
    "// reads ACME_TOKEN",
    "acme orders get --id 1 --sandbox",
  ])
    expect(read("README.md")).toContain(text);
  expect(read("llms.txt")).toMatch(
    /## Operations in @acme\/sdk\/beta\n\n- `getForecast` \(GET \/forecast; read\)/,
  );
});

test("where the document's server is only a path, the README and llms.txt say that the base URL includes it", async () => {
  const { read, generate } = project();
  await generate(PACKAGE, (document) => Object.assign(document, { servers: [{ url: "/api/v1" }] }));
  for (const file of ["README.md", "llms.txt"]) expect(read(file)).toContain("`https://<host>/api/v1`");
});

test("a document's words stay text in the README and llms.txt", async () => {
  const { read, generate } = project();
  await generate(PACKAGE, (document) => {
    document.info.title = "<script>\n# [a](b)";
    document.components.schemas.Order.properties.item.examples = ["```"];
  });
  expect(read("README.md")).toContain("SDK for \\<script\\> \\# \\[a\\](b).");
  expect(read("README.md")).toMatch(/````ts\n[^`]*"```"[^`]*\n````/);
  expect(read("llms.txt")).not.toContain("<script>");
});

test("what the owner adds survives, and is not stale", async () => {
  const { out, read, generate, manifest } = project();
  await generate(PACKAGE);
  const edited = { ...manifest(), version: "3.2.1", license: "MIT" };
  edited.exports["./money"] = "./dist/money.mjs";
  edited.scripts.test = "node --test";
  edited.files.push("NOTICE");
  Object.assign(edited.dependencies, { "left-pad": "^1.3.0", undici: "^7.99.0" });
  writeFileSync(
    join(out, "package.json"),
    `\ufeff${JSON.stringify(edited, null, "\t").replaceAll("\n", "\r\n")}`,
  );
  writeFileSync(join(out, "README.md"), "# Mine");
  writeFileSync(join(out, "money.ts"), "export {};");
  expect((await generate([...PACKAGE, "--check"])).status).toBe(0);

  expect((await generate(WITH_BIN)).status).toBe(0);
  expect(manifest()).toMatchObject({ ...edited, bin: { acme: "./dist/cli.mjs" } });
  expect(read("package.json")).toContain('\n\t"version"');
  expect((await generate(PACKAGE)).status).toBe(0);
  expect(manifest()).toEqual(edited);
  expect([read("README.md"), read("money.ts")]).toEqual(["# Mine", "export {};"]);
  for (const file of ["cli.ts", "sandbox.ts", "vendor/command"])
    expect(existsSync(join(out, file)), file).toBe(false);
});

test("--check covers the package's own files, and a folder that is a package stays one", async () => {
  const { out, generate, manifest } = project();
  await generate(PACKAGE);
  expect((await generate(["--check"])).status).toBe(0);
  writeJson(out, "package.json", { ...manifest(), exports: {} });
  for (const file of ["README.md", "llms.txt", "vendor/runtime/index.mjs"])
    appendFileSync(join(out, file), " ");
  rmSync(join(out, "tsdown.config.ts"));
  expect(await generate(["--check"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("stale: vendor/, package.json, tsdown.config.ts, README.md, llms.txt."),
  });
});

test.each([
  ["another package's", '{ "name": "shop" }', "holds another package"],
  ["a damaged", '{ "version": <<<', "package.json is not valid"],
])("%s package.json is left as it is", async (_, text, message) => {
  const { out, read, generate } = project();
  mkdirSync(out);
  writeFileSync(join(out, "package.json"), text);
  expect(await generate(PACKAGE)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect([readdirSync(out), read("package.json")]).toEqual([["package.json"], text]);
});

test.each([
  [["--bin", "acme"], "--bin needs --package"],
  [["--package", "Acme SDK"], "--package must be"],
  [[...PACKAGE, "--bin", "../acme"], "--bin must be"],
])("%j is refused", async (flags, message) => {
  expect(await project().generate(flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

const order = ({ components }) => components.schemas.Order;

test.each([
  ["major", "`getOrder`", ({ paths }) => delete paths["/orders/{id}"]],
  [
    "major",
    "`createOrder`: request field due",
    (document) => {
      order(document).properties.due = { type: "string" };
      order(document).required.push("due");
    },
  ],
  [
    "major",
    "Import `getOrder` from `@acme/sdk/beta`",
    ({ paths }) => (paths["/orders/{id}"].get["x-maturity"] = "beta"),
  ],
  [
    "major",
    "Import `findOrder` from `@acme/sdk`",
    ({ paths }) => (paths["/orders/{id}"].get["x-name"] = "findOrder"),
  ],
  [
    "major",
    "The type `Order` is gone",
    (document) =>
      Object.assign(
        document,
        JSON.parse(JSON.stringify(document).replace(/(?<=schemas\/|")Order"/g, 'Purchase"')),
      ),
  ],
  ["minor", "`getForecast`", ({ paths }) => delete paths["/forecast"]],
  ["minor", "response field note", (document) => (order(document).properties.note = { type: "string" })],
  ["patch", "documentation", ({ paths }) => (paths["/orders"].get.summary = "List the orders")],
])("a regeneration writes a %s changeset that says %s", async (bump, words, change) => {
  const { generate, changesets } = project();
  await generate(PACKAGE);
  expect((await generate(["--check"], change)).status).toBe(1);
  expect(changesets()).toEqual([]);
  await generate(PACKAGE, change);
  await generate(PACKAGE, change);
  expect(changesets()).toEqual([expect.stringContaining(words)]);
  expect(changesets()[0]).toMatch(new RegExp(`^---\n"@acme/sdk": ${bump}\n---\n`));
});
