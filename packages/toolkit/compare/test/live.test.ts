import { afterEach, expect, test, vi } from "vitest";
import { apiInFolder, driftHook } from "../src/index.ts";
import { array, generated, integer, json, object, ref, report, string } from "./documents.ts";
import { serve } from "./server.ts";

afterEach(() => vi.unstubAllEnvs());

const read = (operationId, schema, rest) => ({
  get: { operationId, responses: { 200: json(schema) }, ...rest },
});
const schemas = {
  Shelf: object({ id: integer, label: string }),
  Book: object({ id: integer, state: { enum: ["in", "out"] } }),
};
const paths = {
  "/shelves": read("listShelves", array(ref("Shelf"))),
  "/shelves/{shelfId}": read("getShelf", ref("Shelf")),
  "/shelves/{shelfId}/books": read("listBooks", object({ books: array(ref("Book")) })),
  "/shelves/{shelfId}/books/{bookId}": read("getBook", ref("Book")),
  "/shelves/{shelfId}/books/{bookId}/cover": read("getCover", string, {
    responses: { 200: json(object({})), 404: {} },
  }),
};
const data = {
  "/shelves": [{ id: 1 }, { id: 2 }],
  "/shelves/1": { id: 1 },
  "/shelves/1/books": { books: [] },
  "/shelves/2/books": { books: [{ id: 7 }] },
  "/shelves/2/books/7": { id: 7 },
  "/shelves/2/books/7/cover": {},
};

async function live(document, bodies) {
  const { url, requests } = await serve(({ url: path }) => {
    const body = bodies[path.replace(/\?.*/, "")];
    return { status: body === undefined ? 404 : 200, body, headers: { "content-type": "application/json" } };
  });
  vi.stubEnv("BOOKS_BASE_URL", url);
  vi.stubEnv("BOOKS_TOKEN", "token");
  const api = generated({ openapi: "3.1.0", components: { schemas }, ...document }, { envPrefix: "BOOKS" });
  return { ...(await report("live", "--api", api)), calls: requests.map((request) => request.url) };
}

test("ids come from the lists above them, a child's from its own parent, and no call is made twice", async () => {
  const { status, checked, calls } = await live({ paths }, data);
  expect({ status, checked }).toEqual({
    status: 0,
    checked: Object.values(paths).map(({ get }) => get.operationId),
  });
  expect(calls.sort()).toEqual(Object.keys(data).sort());
});

test("a 404 for a listed record is a vanished route, and one for a part that it may lack is not", async () => {
  const lacking = (path) => live({ paths }, { ...data, [path]: undefined });
  expect((await lacking("/shelves/2/books/7")).lines).toEqual([
    "breaking getBook: route has vanished (status 404)",
  ]);
  expect(await lacking("/shelves/2/books/7/cover")).toMatchObject({
    status: 0,
    skipped: [{ operationId: "getCover", failed: false }],
  });
});

test("a list of plain names gives ids too", async () => {
  const names = { "/tags": read("listTags", array(string)), "/tags/{tag}/uses": read("countUses", integer) };
  expect((await live({ paths: names }, { "/tags": ["a b"], "/tags/a%20b/uses": 3 })).checked).toEqual([
    "listTags",
    "countUses",
  ]);
});

test("a list that writes is not called for its ids", async () => {
  const writing = { ...paths, "/shelves": read("listShelves", array(ref("Shelf")), { "x-effect": "write" }) };
  expect((await live({ paths: writing }, data)).calls).toEqual([]);
});

test("a client parameter with no value comes from its list, or costs only the operations that need it", async () => {
  const profile = { "x-profile": { clientParameters: [{ name: "shelfId" }] } };
  expect((await live({ ...profile, paths }, data)).checked).toContain("getBook");
  const unlisted = {
    "/version": read("getVersion", integer),
    "/shelves/{shelfId}": paths["/shelves/{shelfId}"],
  };
  expect(await live({ ...profile, paths: unlisted }, { "/version": 1 })).toMatchObject({
    status: 0,
    checked: ["getVersion"],
    skipped: [{ operationId: "getShelf", reason: expect.stringContaining("shelfId"), failed: false }],
  });
});

const page = object({ books: array(ref("Book")), next: string });
const paged = {
  parameters: [{ name: "from", in: "query", schema: string }],
  "x-pagination": { cursor: "from", next: "next", items: "books" },
};

// biome-ignore format: a table
test.each([
  ["an error in place of a record", read("get", ref("Shelf")), { error: "down" }, 1],
  ["a renamed list", read("get", page, paged), { volumes: [{ id: 1 }] }, 1],
  ["a renamed cursor", read("get", page, paged), { books: [{ id: 1 }], nextCursor: "a" }, 1],
  ["an empty body", read("get", ref("Shelf")), "", 1],
  ["an empty page", read("get", page, paged), {}, 0],
  ["null for an empty list", read("get", array(string)), null, 0],
  ["null for a record", read("get", ref("Shelf")), null, 1],
  ["a new value in an enum", read("get", ref("Book")), { id: 1, state: "lost" }, 0],
  ["a body that the document doesn't describe", { get: { responses: { 200: {} } } }, { any: 1 }, 0],
  ["a value that fits one branch", read("get", { anyOf: [array(string), array(ref("Book"))] }), [{ id: 1 }], 0],
  ["a value that fits no branch", read("get", { anyOf: [array(string), array(ref("Book"))] }), [{ id: "a" }], 1],
])("live agrees with a call on %s", async (_, item, body, status) => {
  expect(await live({ paths: { "/a": item } }, { "/a": body })).toMatchObject({ status, stderr: "" });
});

const nested = (levels, leaf, wrap) => Array.from({ length: levels }).reduce(wrap, leaf);
const tree = {
  Tree: {
    anyOf: [object({ id: integer, kid: ref("Tree") }), object({ id: integer, kid: ref("Tree"), x: string })],
  },
};
const liveTree = (body) =>
  live({ paths: { "/a": read("get", ref("Tree")) }, components: { schemas: tree } }, { "/a": body });

test("a wrong type is found below 60 nested unions", async () => {
  const { lines } = await liveTree(nested(60, { id: "a" }, (kid) => ({ kid })));
  expect(lines).toEqual([
    `breaking get: response field ${"kid.".repeat(60)}id changed type from integer to string`,
  ]);
});

test("a body that is too deep to check is not called clean", async () => {
  const { lines } = await liveTree(nested(600, { id: "a" }, (kid) => ({ kid })));
  expect(lines).toEqual([expect.stringMatching(/^unjudged .* is nested too deeply to check/)]);
});

test("the hook still reports a break after a flood of new fields", () => {
  const api = apiInFolder(generated({ openapi: "3.1.0", components: { schemas }, paths }));
  const rules = [];
  const { onResponse } = driftHook(api, { onFinding: ({ rule }) => rules.push(rule) });
  const flood = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`f${n}`, 1]));
  for (const body of [{ id: 1, ...flood }, { id: "a" }])
    onResponse({ operationId: "getShelf", status: 200, body });
  expect(rules.at(-1)).toBe("type-changed");
});
