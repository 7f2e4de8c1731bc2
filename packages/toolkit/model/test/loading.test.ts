import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { flatten, limits } from "../src/index.ts";
import { loadContract, loadModel } from "../src/load/index.ts";
import { api, file, folder, integer, object, ref, response, string } from "./documents.ts";
import { serve } from "./server.ts";

const giving = (schema, top?) => api({ "GET /books": response(schema) }, top);
const responseOf = (contract) =>
  flatten(contract, contract.routes[0].replies[200].content["application/json"].schema);

const yaml = `openapi: 3.0
x-shared: &bounded {type: integer, maximum: !!float 10}
paths:
  /books:
    get:
      responses:
        200:
          content:
            application/json:
              schema:
                properties:
                  größe: {<<: *bounded, default: {$ref: nowhere}}
                  day: {type: string, enum: [2026-01-01, yes, 1]}
`;
const utf16 = Buffer.from(`\ufeff${yaml}`, "utf16le");

test.each([
  ["YAML with anchors, tags and unquoted values", yaml],
  ["a BOM and CRLF", `\ufeff${yaml.replaceAll("\n", "\r\n")}`],
  ["UTF-16", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
])("a document saved as %s reads like a clean one", async (_, saved) => {
  expect(responseOf(await loadContract(file(saved))).properties).toEqual({
    größe: { type: "integer", maximum: 10, default: { $ref: "nowhere" } },
    day: { type: "string", enum: ["2026-01-01", "yes", "1"] },
  });
});

test("in a file that is not UTF-8, a misread name is damage and a misread description is not", async () => {
  await expect(loadContract(file(Buffer.from(yaml, "latin1")))).rejects.toThrow("save the file as UTF-8");
  const described = Buffer.from(JSON.stringify(giving({ description: "größe" })), "latin1");
  expect((await loadContract(file(described))).routes).toHaveLength(1);
});

const split = (fields) => ({
  "api/openapi.yaml": "openapi: 3.1.0\npaths: {$ref: paths.yaml}\n",
  "api/paths.yaml": { "/books": { $ref: "paths/all books.yaml" } },
  "api/paths/all books.yaml": giving({ $ref: "../schemas.yaml#/Alias/properties/a~1b" }).paths["/books"],
  "api/schemas.yaml": {
    Alias: { $ref: "#/Holder" },
    Holder: object({ "a/b": { $ref: "#book" } }),
    Book: object({ ...fields, default: { $ref: "schemas.yaml#/Book" } }, { $anchor: "book" }),
  },
});
const fieldsOf = async (location, options?) =>
  Object.keys(responseOf(await loadContract(location, options)).properties);

test("a document may be split over files", async () => {
  expect(await fieldsOf(join(folder(split({ title: string })), "api/openapi.yaml"))).toEqual([
    "title",
    "default",
  ]);
});

test("a schema from another file has the name of the component that points to it, or else its own", async () => {
  const root = folder({
    "openapi.yaml": giving(
      object({ a: { $ref: "a/item.yaml" }, b: { $ref: "b/item.yaml" }, c: { $ref: "c.yaml" } }),
      {
        schemas: { Shelf: { $ref: "c.yaml" } },
      },
    ),
    "a/item.yaml": string,
    "b/item.yaml": integer,
    "c.yaml": {
      oneOf: [{ $ref: "a/item.yaml" }],
      discriminator: { propertyName: "kind", mapping: { it: "b/item.yaml" } },
    },
  });
  const { schemas } = await loadContract(join(root, "openapi.yaml"));
  expect(Object.keys(schemas)).toEqual(["Shelf", "item", "b-item"]);
  expect(schemas.Shelf.discriminator.mapping).toEqual({ it: "#/schemas/b-item", item: "#/schemas/item" });
});

function commit(root) {
  const identity = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap(
    (each) => ["-c", each],
  );
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "First"]]) {
    execFileSync("git", args, { cwd: root, stdio: "pipe" });
  }
}

test("a git ref is read with the files that it refers to, as they were at that commit", async () => {
  const [root, home] = [folder(split({ gone: string })), process.cwd()];
  commit(root);
  writeFileSync(join(root, "api/schemas.yaml"), JSON.stringify(split({})["api/schemas.yaml"]));
  process.chdir(join(root, "api"));
  onTestFinished(() => process.chdir(home));
  expect(await fieldsOf("HEAD:api/openapi.yaml")).toContain("gone");
  expect(await fieldsOf("HEAD:./openapi.yaml")).toContain("gone");
  for (const location of ["nope:api/openapi.yaml", "HEAD:missing.yaml", "HEAD:api"]) {
    await expect(loadContract(location)).rejects.toThrow(`${location}: is not a file, and git`);
  }
});

test("a commit's files are read whole and in turn, also after one that is missing", async () => {
  const description = "größe\n".repeat(50_000);
  const files = {
    "openapi.json": giving(object({ a: { $ref: "a b.json" }, b: { $ref: "b.json" } })),
    "broken.json": giving(object({ a: { $ref: "gone.json" }, b: { $ref: "b.json" } })),
    "a b.json": { ...string, description },
    "b.json": integer,
  };
  const [root, home] = [folder(files), process.cwd()];
  commit(root);
  process.chdir(root);
  onTestFinished(() => process.chdir(home));
  expect((await loadContract("HEAD:openapi.json")).schemas).toEqual({ "a b": files["a b.json"], b: integer });
  await expect(loadContract("HEAD:broken.json")).rejects.toMatchObject({
    problems: [{ message: expect.stringContaining("HEAD:gone.json: is not a file, and git") }],
  });
});

test("a URL is read with the files beside it, after a redirect", async () => {
  const files = split({ title: string });
  const { url } = await serve((request) =>
    request.url === "/latest"
      ? { status: 302, headers: { location: "/api/openapi.yaml" } }
      : { body: files[decodeURI(request.url.slice(1))] },
  );
  expect(await fieldsOf(`${url}/latest`)).toContain("title");
});

test("a URL goes through the proxy that the environment names", async () => {
  const origin = await serve(() => ({ body: giving(object({ title: string })) }));
  const proxy = await serve();
  const tunnels = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(origin.server.address().port, "127.0.0.1")).pipe(socket);
  });
  for (const name of ["http_proxy", "HTTP_PROXY"]) vi.stubEnv(name, proxy.url);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await fieldsOf("http://books.invalid/openapi.json")).toEqual(["title"]);
  expect(await fieldsOf(origin.url)).toEqual(["title"]);
  expect(tunnels).toEqual(["books.invalid:80"]);
});

test("a remote $ref is fetched only on request", async () => {
  const { url, requests } = await serve(() => ({ body: object({ title: string }) }));
  const document = file(giving({ $ref: `${url}/book.json` }));
  await expect(loadContract(document)).rejects.toThrow("--allow-remote-refs");
  expect(requests).toEqual([]);
  expect(await fieldsOf(document, { allowRemoteRefs: true })).toEqual(["title"]);
});

test("a fetched document cannot refer to a local file", async () => {
  const local = file(string);
  const { url } = await serve(() => ({ body: giving({ $ref: `file://${local}` }) }));
  await expect(loadContract(url, { allowRemoteRefs: true })).rejects.toThrow(
    "only relative paths and http(s) URLs",
  );
});

test("a URL that fails is named without its secrets", async () => {
  const { url } = await serve(() => ({ status: 403 }));
  await expect(loadContract(`${url}/a.yaml?key=secret`)).rejects.toMatchObject({
    message: `${url}/a.yaml: the server answered 403`,
  });
  await expect(loadContract(url.replace("//", "//me:secret@"))).rejects.toMatchObject({
    message: expect.not.stringContaining("secret"),
  });
});

const bomb = `${yaml}x-0: &a0 [a, a]\n${Array.from({ length: 40 }, (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`;
const deep = "[".repeat(100_000) + "]".repeat(100_000);
const wrapped = Object.fromEntries(
  Array.from({ length: 600 }, (_, n) => [n, n === 599 ? string : { allOf: [ref(n + 1)] }]),
);
const manyFiles = giving({ anyOf: Array.from({ length: limits.files }, (_, n) => ({ $ref: `${n}.yaml` })) });

test.each([
  ["is empty", ""],
  ["is empty", "# nothing yet\n"],
  ["is an HTML or XML page", "\n<!doctype html><title>Sign in</title>"],
  ["is Swagger 1.2; only", { swagger: "1.2", paths: {} }],
  ["OpenAPI 3.0 to 3.2 are read", api({}, { openapi: "4.0.0" })],
  ["is not an OpenAPI document", { message: "Not found" }],
  ["is not an OpenAPI document", "Service unavailable"],
  ['has no "paths" object', "openapi: 3.0.0\ninfo: {title: Cut short}"],
  ["post /books is not an object", api({}, { paths: { "/books": { post: "soon" } } })],
  ["is not valid YAML or JSON", JSON.stringify(giving(string)).slice(0, -9)],
  ["duplicated mapping key", `${yaml}paths: {}`],
  ['cannot resolve $ref "#/components/schemas/Missing"', giving(ref("Missing"))],
  ['cannot resolve $ref "#/components/schemas/constructor"', giving(ref("constructor"), { schemas: {} })],
  ['cannot resolve $ref "#/nope"', api({ "GET /": { responses: { default: { $ref: "#/nope" } } } })],
  ["a $ref is empty", `${yaml}components:\n  schemas:\n    A:\n      $ref: #/components/schemas/B`],
  ["missing.yaml: no such file", giving({ $ref: "missing.yaml" })],
  ["leads round in a circle", giving(ref("A"), { schemas: { A: ref("B"), B: ref("A") } })],
  ["leads round in a circle", giving(ref("A/x"), { schemas: { A: ref("A") } })],
  ["aliases expand past the limit", bomb],
  ["alias inside its own anchor", `${yaml}x-loop: &loop {again: *loop}`],
  ["nested past the depth limit", `{"openapi": "3.1.0", "paths": {}, "x-deep": ${deep}}`],
  ["nested past the depth limit", `${yaml}x-deep: ${deep}`],
  ["composed past the depth limit", giving(ref(0), { schemas: wrapped })],
  ["past the limit of 10000 files", manyFiles],
])("a ModelError names the file and says that it %s (%#)", async (cause, saved) => {
  const bad = file(saved);
  const error = await loadContract(bad).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "ModelError", message: expect.stringContaining(cause) });
  expect(error.problems[0].file).toBe(bad);
});

test("a missing file, a folder and a file past the size limit are all reported at once", async () => {
  const large = file("");
  truncateSync(large, 51 * 2 ** 20);
  const { problems } = await loadModel([large, "absent.yaml", folder()]).catch((error) => error);
  expect(problems.map(({ message }) => message)).toEqual([
    "is past the size limit of 50 MiB",
    "no such file",
    "is a folder, not a file",
  ]);
});

const partlyBroken = () =>
  folder({
    "openapi.yaml": api(
      {
        "GET /books": response(string),
        "GET /shelves": response(ref("Shelf")),
        "GET /rooms": response(ref("Nothing")),
      },
      { schemas: { Shelf: { $ref: "shelf.yaml#/Shelf" } } },
    ),
    "shelf.yaml": { Shelf: object({ owner: { $ref: "owner.yaml" } }) },
  });

test("every problem is reported at once, each at its place in the file where it was written", async () => {
  const root = partlyBroken();
  const { problems } = await loadContract(join(root, "openapi.yaml")).catch((error) => error);
  expect(problems).toMatchObject([
    {
      file: join(root, "openapi.yaml"),
      pointer: "/paths/~1rooms/get/responses/200/content/application~1json/schema",
    },
    { file: join(root, "shelf.yaml"), pointer: "/Shelf/properties/owner" },
  ]);
});

test("damage harms only the routes that reach it", async () => {
  const document = join(partlyBroken(), "openapi.yaml");
  expect((await loadContract(document, { only: ({ path }) => path === "/books" })).routes).toHaveLength(1);
  await expect(loadContract(document, { only: ({ path }) => path === "/shelves" })).rejects.toThrow(
    "owner.yaml",
  );

  const { model, warnings } = await loadModel([document]);
  expect(model.operations.map(({ path }) => path)).toEqual(["/books"]);
  expect(model.skipped).toMatchObject([
    { path: "/shelves", damaged: true, reason: 'cannot resolve $ref "owner.yaml": owner.yaml: no such file' },
    { path: "/rooms", damaged: true },
  ]);
  expect(warnings).toHaveLength(2);
});

test("a $ref may not leave the document's folder and the project's, unless that is allowed", async () => {
  const root = folder({ "secret.yaml": { description: "hush" }, "api/own.yaml": { description: "mine" } });
  symlinkSync(join(root, "secret.yaml"), join(root, "api/link.yaml"));
  const document = join(root, "api/api.json");
  for (const $ref of ["../secret.yaml", "%2E%2E/secret.yaml", "link.yaml", join(root, "api/own.yaml")]) {
    writeFileSync(document, JSON.stringify(api({ "GET /a": response({ $ref }) })));
    const { model } = await loadModel([document]);
    expect(model.skipped[0].reason).toContain("--allow-outside-refs");
    expect(JSON.stringify(model)).not.toMatch(/hush|mine/);
    await expect(loadContract(document)).rejects.toThrow("--allow-outside-refs");
    expect(JSON.stringify(await loadModel([document], { allowOutsideRefs: true }))).toMatch(/hush|mine/);
  }
});
