import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json";
import { contentsOf, documentWith, operation, ref, run, scratchFolder, writeJson } from "./project.ts";

const PATHS = {
  "/pets": { get: operation("listPets") },
  "/toys": { get: operation("listToys", { "x-maturity": "beta" }) },
};
const BROKEN = { "/lost": { get: operation("getLost", { response: ref("Nowhere") }) } };

function project(paths = PATHS) {
  const folder = scratchFolder();
  const out = join(folder, "sdk");
  const describe = (changed) => writeJson(folder, "api.json", documentWith(changed));
  const document = describe(paths);
  return { folder, out, document, describe, generate: (...flags) => run([document, "--out", out, ...flags]) };
}

test("a run writes a file for each level that has operations, and says what it did", async () => {
  const { out, generate } = project();
  expect(await generate()).toEqual({
    status: 0,
    stdout: `Shop: 2 operations (1 beta), 0 skipped.\nUpdated ${out}: types.ts, index.ts, beta.ts, model.json.\n`,
    stderr: "",
  });
  const files = contentsOf(out);
  for (const text of Object.values(files)) expect(text.split("\n")[0]).toContain("Do not edit");
  expect(JSON.parse(files["model.json"])).toMatchObject({
    version: 1,
    operations: [
      {
        name: "listPets",
        operationId: "listPets",
        method: "GET",
        path: "/pets",
        maturity: "stable",
        effect: "read",
      },
      { name: "listToys", maturity: "beta" },
    ],
    skipped: [],
  });
  expect((await generate()).stdout).toContain("is up to date");
});

test("the summary says what conventions did, and leaves out what the document states in our own words", async () => {
  const { generate } = project({
    ...PATHS,
    "/kits": { get: operation("listKits", { "x-beta": true }) },
    "/pets/{pet_id}": { get: operation("get_pet_pets__pet_id__get") },
  });
  expect((await generate()).stdout).toContain(
    "Conventions found a maturity for 1 operation and a shorter name for 1. model.json has the evidence.",
  );
});

test("--check exits with 1 on a file that is edited, missing or left over, and writes nothing", async () => {
  const { out, generate, describe } = project();
  expect((await generate("--check")).status).toBe(1);
  expect(existsSync(out)).toBe(false);
  await generate();
  expect((await generate("--check")).status).toBe(0);

  appendFileSync(join(out, "index.ts"), " ");
  rmSync(join(out, "types.ts"));
  describe({ "/pets": PATHS["/pets"] });
  const before = contentsOf(out);
  expect(await generate("--check")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("stale: types.ts, index.ts, model.json, beta.ts."),
  });
  expect(contentsOf(out)).toEqual(before);
  await generate();
  expect(Object.keys(contentsOf(out))).toEqual(["index.ts", "model.json", "types.ts"]);
});

test("--check takes a checkout with CRLF or a BOM for a clean one", async () => {
  const { out, generate } = project();
  await generate();
  for (const [name, text] of Object.entries(contentsOf(out))) {
    writeFileSync(join(out, name), `\ufeff${text.replaceAll("\n", "\r\n")}`);
  }
  expect((await generate("--check")).status).toBe(0);
});

test("a skip is named in the summary and in model.json, and with --strict nothing is written", async () => {
  const { out, generate } = project({ ...PATHS, ...BROKEN });
  const skip = expect.stringMatching(/1 skipped\.\n {2}Skipped getLost \(GET \/lost\): .*Nowhere/);
  expect(await generate("--strict")).toMatchObject({ status: 1, stdout: skip });
  expect(existsSync(out)).toBe(false);
  expect(await generate()).toMatchObject({ status: 0, stdout: skip });
  expect(JSON.parse(contentsOf(out)["model.json"]).skipped).toMatchObject([
    { method: "GET", path: "/lost", reason: expect.stringContaining("Nowhere") },
  ]);
});

test("a document's control characters don't reach the terminal", async () => {
  const { generate } = project({
    ...PATHS,
    "/lost": { get: operation("a\u001b[2J\n::error::b", { response: ref("No") }) },
  });
  expect((await generate()).stdout).toContain("Skipped a [2J ::error::b (GET /lost)");
});

test("files that the generator did not write are neither removed nor replaced", async () => {
  const { out, generate, describe } = project({ "/pets": PATHS["/pets"] });
  await generate();
  writeFileSync(join(out, "beta.ts"), "// Mine.");
  writeFileSync(join(out, "copy.ts"), readFileSync(join(out, "index.ts")));
  const before = contentsOf(out);
  expect((await generate()).status).toBe(0);
  describe(PATHS);
  expect(await generate()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/did not write .*beta\.ts/),
  });
  expect(contentsOf(out)).toEqual(before);
});

test("a model.json that a merge has damaged is written anew", async () => {
  const { out, generate } = project();
  await generate();
  const before = contentsOf(out);
  appendFileSync(join(out, "model.json"), "<<<<<<< HEAD");
  expect((await generate()).status).toBe(0);
  expect(contentsOf(out)).toEqual(before);
});

test.each([
  ["not YAML", "a: [", /api\.json: /],
  ["of an unknown version", '{ "openapi": "9.0.0", "paths": {} }', /9\.0\.0/],
  ["without operations", JSON.stringify(documentWith({})), /no operation/],
])("a document that is %s is exit 2, and the folder stays as it was", async (_, text, message) => {
  const { out, document, generate } = project();
  await generate();
  const before = contentsOf(out);
  writeFileSync(document, text);
  expect(await generate()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(contentsOf(out)).toEqual(before);
});

test("an overlay applies, and one whose target matches nothing is exit 2", async () => {
  const { folder, out, generate } = project();
  const overlay = (target) =>
    writeJson(folder, "overlay.json", {
      overlay: "1.0.0",
      info: { title: "Ours", version: "1" },
      actions: [{ target, update: { "x-name": "allPets" } }],
    });
  expect((await generate("--overlay", overlay("$.paths['/pets'].get"))).status).toBe(0);
  expect(contentsOf(out)["index.ts"]).toContain("export const allPets");
  expect(await generate("--overlay", overlay("$.paths['/cats'].get"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("$.paths['/cats'].get"),
  });
});

test("the client reads variables only under --env-prefix", async () => {
  const { folder, out, generate } = project();
  writeJson(folder, "api.json", { ...documentWith(PATHS), "x-profile": { envPrefix: "OTHER" } });
  await generate();
  expect(contentsOf(out)["index.ts"]).not.toMatch(/envPrefix|OTHER/);
  await generate("--env-prefix", "ACME");
  expect(contentsOf(out)["index.ts"]).toContain('envPrefix: "ACME"');
});

test("of several documents, the first to describe a route wins", async () => {
  const { folder, out, document } = project();
  const paths = { "/pets": { get: operation("shadowed") }, "/cats": { get: operation("listPets") } };
  await run([document, writeJson(folder, "more.json", documentWith(paths)), "--out", out]);
  const { operations } = JSON.parse(contentsOf(out)["model.json"]);
  expect(operations.map(({ name, path }) => `${name} ${path}`)).toEqual([
    "listPets /pets",
    "listToys /toys",
    "listPetsGetCats /cats",
  ]);
});

test("an error of the API's own can't take the name of one of the runtime's", async () => {
  const { folder, generate } = project();
  const errorCodes = [{ status: 404, code: "GONE", name: "NotFoundError", advice: "Look elsewhere." }];
  writeJson(folder, "api.json", { ...documentWith(PATHS), "x-profile": { errorCodes } });
  expect(await generate()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("names NotFoundError"),
  });
});

test("an --out that is a file is exit 2", async () => {
  const { document } = project();
  expect(await run([document, "--out", document])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not a folder"),
  });
});

test.each([
  [["--out", "a"], "document"],
  [["api.yaml"], "--out"],
  [["api.yaml", "--out", "a", "--out", "b"], "Too many arguments for --out"],
  [["api.yaml", "--out", "a", "--chekc"], "--chekc"],
  [["api.yaml", "--out", "a", "--env-prefix", "my-api"], "--env-prefix must be"],
  [["suggest", "api.yaml", "--out", "a"], "No flag registered for --out"],
])("the arguments %j are exit 2, with a pointer to the help", async (args, message) => {
  const { status, stderr } = await run(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).toContain("codesec-generate --help");
});

test("--help and --version print, and exit with 0", async () => {
  expect(await run(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Exit codes") });
  expect(await run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test("the built command passes on its exit code, and names a missing document with no stack trace", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "sdk"));
  const bin = join(import.meta.dirname, "../bin/codesec-generate.js");
  expect(
    spawnSync(process.execPath, [bin, "missing.yaml", "--out", "sdk"], { cwd, encoding: "utf8" }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^codesec-generate: missing\.yaml: [^\n]+\n$/),
  });
});

test("a relative server is named, with the baseUrl that it needs, in the run and in the option's hover", async () => {
  const { folder, out, generate } = project();
  writeJson(folder, "api.json", { ...documentWith(PATHS), servers: [{ url: "/api/v3" }] });
  const advice = "Give createClient a baseUrl, path included: https://<host>/api/v3";
  expect(await generate()).toMatchObject({ status: 0, stderr: expect.stringContaining(advice) });
  expect(contentsOf(out)["index.ts"]).toContain(advice);
});
