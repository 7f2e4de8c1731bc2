import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { apiInFolder, driftHook } from "../src/index.ts";
import { file, folder, generated, integer, json, object, report, string, taking } from "./documents.ts";
import { serve } from "./server.ts";

afterEach(() => vi.unstubAllEnvs());

function library({ title = string, url = "https://books.example.com" } = {}) {
  const get = (operationId, rest) => ({
    get: { operationId, responses: { 200: json(object({ title })) }, ...rest },
  });
  const asking = (rest) => ({
    parameters: [{ name: "q", in: "query", required: true, schema: string, ...rest }],
  });
  return {
    openapi: "3.1.0",
    servers: [{ url }],
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
    paths: {
      "/books": get("list-books", asking({ example: "tides" })),
      "/search": get("search", asking()),
      "/shelves": get("list-shelves", { "x-maturity": "beta" }),
    },
  };
}
const retyped = () => file(library({ title: integer }));
const broken = ({ findings }) => findings.map(({ operationId }) => operationId);

test("provider checks a generated SDK's model, and its server", async () => {
  const api = generated(library());
  expect(await report("provider", file(library()), "--api", api)).toMatchObject({
    status: 0,
    checked: ["list-books", "search", "list-shelves"],
  });
  expect(broken(await report("provider", retyped(), "--api", api, "--operations", "listBooks"))).toEqual([
    "list-books",
  ]);
  expect((await report("provider", file(library({ url: "https://example.com" })), "--api", api)).status).toBe(
    1,
  );
  expect(await report("provider", retyped(), "--api", folder())).toEqual({
    status: 2,
    stderr: expect.stringContaining("model.json: no such file"),
  });
});

const needing = object({ a: string }, { required: ["a"] });

// biome-ignore format: a table
test.each([
  ["a relative server", library({ url: "/v1" }), library({ url: "/v2" })],
  ["a free-form object", taking({ type: "object" }), taking(needing)],
  ["a value of any type", taking(object({ a: {} })), taking(object({ a: string }))],
  ["an open enum", taking({ anyOf: [{ enum: ["a"] }, string] }), taking({ enum: ["a"] })],
])("a generated SDK relies on %s", async (_, was, is) => {
  const api = generated(was);
  expect(await report("provider", file(was), "--api", api)).toMatchObject({ status: 0, findings: [] });
  expect((await report("provider", file(is), "--api", api)).status).toBe(1);
});

test.each([
  ['import { listBooks, createClient } from "./books";', ["list-books"]],
  ['import { listBooks } from "./books/index.js";', ["list-books"]],
  ['import * as beta from "../src/books/beta.ts";', ["list-shelves"]],
  ['const all = require("@/books");', ["list-books", "search"]],
  ['import { search } from "./books"; import { listBooks } from "./other/books";', ["search"]],
  ['import { search } from "./books"; import { listBooks } from "@library";', ["list-books", "search"]],
  [
    'client.GET("/search"); client.raw<Shelf>("GET", "/shelves?n=" + n); other.GET("/pets");',
    ["search", "list-shelves"],
  ],
])("--used-by follows %s", async (source, expected) => {
  const app = folder({
    "src/main.ts": source,
    "tsconfig.json": { compilerOptions: { paths: { "@library": ["./src/books/index.ts"] } } },
    "src/books/index.ts": 'export * from "./beta.ts";',
  });
  const api = join(app, "src/books");
  cpSync(generated(library()), api, { recursive: true });
  expect(broken(await report("provider", retyped(), "--api", api, "--used-by", app))).toEqual(expected);
});

test("live calls a generated SDK's reads with its own variables and examples, and makes up no input", async () => {
  const calls = [];
  const { url } = await serve((request) => {
    calls.push(`${request.url} ${request.headers["x-key"]}`);
    return { status: 200, body: { title: 5 } };
  });
  vi.stubEnv("BOOKS_BASE_URL", url);
  vi.stubEnv("BOOKS_TOKEN", "theirs");
  vi.stubEnv("CODESEC_TOKEN", "ours");
  const result = await report("live", "--api", generated(library(), { envPrefix: "BOOKS" }));
  expect(calls.sort()).toEqual(["/books?q=tides theirs", "/shelves theirs"]);
  expect(broken(result)).toEqual(["list-books", "list-shelves"]);
  expect(result.skipped).toMatchObject([
    { operationId: "search", reason: expect.stringContaining("no example") },
  ]);
  expect((await report("live", "--api", generated(library({ url })))).stderr).toContain("--env-prefix");
});

test("the hook checks a generated SDK's responses", () => {
  const onFinding = vi.fn();
  driftHook(apiInFolder(generated(library())), { onFinding }).onResponse({
    operationId: "listBooks",
    status: 200,
    body: { title: 5 },
  });
  expect(onFinding.mock.calls).toMatchObject([[{ rule: "type-changed" }]]);
});
