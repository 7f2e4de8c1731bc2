import { execFileSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { api, diff, file, folder, giving, integer, object, ref, report, string } from "./documents.ts";
import { serve } from "./server.ts";

const yaml = `openapi: 3.0
x-shared: &bounded {type: integer, maximum: !!float 10}
paths:
  /things:
    post:
      operationId: makeThing
      responses:
        200:
          content:
            application/json:
              schema:
                properties:
                  größe: {<<: *bounded, example: {$ref: nowhere}}
                  kind: {type: string, enum: [1, yes]}
                  day: {type: string, enum: [2026-01-01]}
`;
const clean = giving(
  object({ größe: integer, kind: { enum: ["1", "yes"] }, day: { const: "2026-01-01" }, gone: string }),
);
const gone = ["breaking makeThing: reply field gone was removed"];
const utf16 = Buffer.from(`\ufeff${yaml}`, "utf16le");

test.each([
  ["YAML with anchors, tags and unquoted numbers", yaml],
  ["a BOM and CRLF", `\ufeff${yaml.replaceAll("\n", "\r\n")}`],
  ["UTF-16", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
])("a document saved as %s reads like a clean one", async (_, content) => {
  expect((await diff(`\ufeff${JSON.stringify(clean)}`, content)).lines).toEqual(gone);
});

const split = (fields) => ({
  "api/openapi.yaml": "openapi: 3.1.0\npaths:\n  /things: {$ref: 'paths/all things.yaml'}\n",
  "api/paths/all things.yaml": giving({ $ref: "../schemas.yaml#/Alias/properties/a~1b" }).paths["/things"],
  "api/schemas.yaml": {
    Alias: { $ref: "#/Holder" },
    Holder: object({ "a/b": { $ref: "#thing" } }),
    Thing: object({ ...fields, default: { $ref: "schemas.yaml#/Thing" } }, { $anchor: "thing" }),
  },
});

test("a document may be split over files", async () => {
  const [base, revision] = [split({ gone: string }), split({})].map((files) =>
    join(folder(files), "api/openapi.yaml"),
  );
  expect((await report("diff", base, revision)).lines).toEqual(gone);
});

test("a git ref is read with the files that it refers to, as they were at that commit", async ({
  onTestFinished,
}) => {
  const [root, home] = [folder(split({ gone: string })), process.cwd()];
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "First"]])
    execFileSync("git", args, { cwd: root, stdio: "pipe" });
  writeFileSync(join(root, "api/schemas.yaml"), JSON.stringify(split({})["api/schemas.yaml"]));
  process.chdir(join(root, "api"));
  onTestFinished(() => process.chdir(home));
  expect((await report("diff", "HEAD:api/openapi.yaml", "openapi.yaml")).lines).toEqual(gone);
  expect((await report("diff", "HEAD:./openapi.yaml", "openapi.yaml")).lines).toEqual(gone);
  for (const base of ["nope:api/openapi.yaml", "HEAD:missing.yaml", "HEAD:api"]) {
    expect(await report("diff", base, "openapi.yaml")).toEqual({
      status: 2,
      stderr: expect.stringContaining(`${base}: is not a file, and git`),
    });
  }
});

test("a URL is read with the files beside it, after a redirect and without a token", async () => {
  const files = split({});
  const server = await serve(({ url }) =>
    url === "/latest"
      ? { status: 302, headers: { location: "/api/openapi.yaml" } }
      : { body: files[decodeURI(url.slice(1))] },
  );
  const base = join(folder(split({ gone: string })), "api/openapi.yaml");
  expect((await report("diff", base, `${server.url}/latest`)).lines).toEqual(gone);
  expect(server.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a remote $ref is fetched only on request", async () => {
  const server = await serve(() => ({ body: object({}) }));
  const [base, revision] = [giving(object({ gone: string })), giving({ $ref: `${server.url}/thing.json` })];
  expect(await diff(base, revision)).toEqual({
    status: 2,
    stderr: expect.stringContaining("--allow-remote-refs"),
  });
  expect(server.requests).toEqual([]);
  expect((await diff(base, revision, "--allow-remote-refs")).lines).toEqual(gone);
});

test("a fetched document cannot refer to a local file", async () => {
  const server = await serve(() => ({ body: giving({ $ref: `file://${file(string)}` }) }));
  expect((await report("diff", server.url, server.url, "--allow-remote-refs")).stderr).toContain(
    "only relative paths and http(s) URLs",
  );
});

test("a URL that fails is named without its secrets", async () => {
  const server = await serve(() => ({ status: 403 }));
  expect(await report("provider", `${server.url}/a.yaml?key=secret`)).toEqual({
    status: 2,
    stderr: `codesec-drift: ${server.url}/a.yaml: the server answered 403\n`,
  });
  expect((await report("provider", server.url.replace("//", "//me:secret@"))).stderr).not.toContain("secret");
});

const bomb = `${yaml}x-0: &a0 [a, a]\n${Array.from({ length: 40 }, (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`;
const deep = "[".repeat(100_000) + "]".repeat(100_000);
const wrapped = Object.fromEntries(
  Array.from({ length: 600 }, (_, n) => [n, n === 599 ? string : { allOf: [ref(n + 1)] }]),
);

test.each([
  ["is empty", ""],
  ["is empty", "# nothing yet\n"],
  ["is an HTML or XML page", "\n<!doctype html><title>Sign in</title>"],
  ["is Swagger 2", { swagger: "2.0", paths: {} }],
  ["only 3.0 and 3.1 are read", api({}, { openapi: "4.0.0" })],
  ["is not an OpenAPI document", { message: "Not found" }],
  ["is not an OpenAPI document", "Service unavailable"],
  ['has no "paths" object', "openapi: 3.0.0\ninfo: {title: Cut short}"],
  ["post /things is not an object", api({}, { paths: { "/things": { post: "soon" } } })],
  ["is not valid YAML or JSON", JSON.stringify(clean).slice(0, -9)],
  ["duplicated mapping key", `${yaml}paths: {}`],
  ['cannot resolve $ref "#/components/schemas/Missing"', giving(ref("Missing"))],
  ['cannot resolve $ref "#/components/schemas/constructor"', giving(ref("constructor"), { schemas: {} })],
  ['cannot resolve $ref "#/nope"', api({ responses: { default: { $ref: "#/nope" } } })],
  ["a $ref is empty", `${yaml}components:\n  schemas:\n    A:\n      $ref: #/components/schemas/B`],
  ["missing.yaml: no such file", giving({ $ref: "missing.yaml" })],
  ["leads round in a circle", giving(ref("A"), { schemas: { A: ref("B"), B: ref("A") } })],
  ["leads round in a circle", giving(ref("A/x"), { schemas: { A: ref("A") } })],
  ["aliases expand past the limit", bomb],
  ["alias inside its own anchor", `${yaml}x-loop: &loop {again: *loop}`],
  ["nested past the depth limit", `{"openapi": "3.1.0", "paths": {}, "x-deep": ${deep}}`],
  ["nested past the depth limit", `${yaml}x-deep: ${deep}`],
  ["composed past the depth limit", giving(ref(0), { schemas: wrapped })],
])("exit 2 names the file and says that it %s (%#)", async (cause, content) => {
  const bad = file(content);
  for (const documents of [
    [bad, bad],
    [file(clean), bad],
  ]) {
    const { status, stderr } = await report("diff", ...documents);
    expect(status).toBe(2);
    expect(stderr).toContain(bad);
    expect(stderr).toContain(cause);
    expect(stderr).toMatch(/^(codesec-drift: .*\n)+$/);
  }
});

test("a changed schema of more than 5000 branches is exit 2", async () => {
  const bad = file(giving({ oneOf: Array.from({ length: 5001 }, (_, n) => ({ const: n })) }));
  expect(await report("diff", file(clean), bad)).toEqual({
    status: 2,
    stderr: `codesec-drift: ${bad}: a schema is past the limit of 5000 branches\n`,
  });
});

test("a missing file, a folder and a file past the size limit are refused", async () => {
  const large = file("");
  truncateSync(large, 51 * 2 ** 20);
  expect((await report("provider", large)).stderr).toContain(`${large}: is past the size limit of 50 MiB`);
  expect((await report("provider", "absent.yaml")).stderr).toContain("absent.yaml: no such file");
  expect((await report("provider", folder())).stderr).toContain("is a folder");
});

test("lint errors fail nothing, and those in a schema are shown", async () => {
  const sloppy = giving(object({ a: { type: "String", required: true, example: 5, unknown: [null] } }), {
    path: "/things/{undeclared}",
    info: 3,
  });
  const tidy = giving(object({ a: string }), {
    path: "/things/{id}",
    item: { parameters: [{ name: "id", in: "path", schema: string }] },
  });
  const { status, findings } = await diff(tidy, sloppy);
  expect(status).toBe(0);
  expect(findings.map(({ severity }) => severity)).toEqual(["unjudged", "unjudged"]);
});

test("two documents without operations are exit 2, since nothing was compared", async () => {
  const schemasOnly = (A) => ({ openapi: "3.1.0", components: { schemas: { A } } });
  expect(await diff(schemasOnly(string), schemasOnly(object({})))).toEqual({
    status: 2,
    stderr: expect.stringContaining("neither document has an operation"),
  });
});
