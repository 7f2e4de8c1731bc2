import { pagesFrom } from "@codesec/runtime";
import { expect, test } from "vitest";
import { clientFor, collect, define, ok, reply, serve } from "./support.ts";

const definitionOf = (pagination, parts) => ({
  id: "list",
  method: "GET",
  path: "/things",
  effect: "read",
  query: { page: "number", offset: "number", limit: "number", after: "string" },
  pagination: { in: "query", items: "data", ...pagination },
  ...parts,
});

/** The items that a walk gave, the requests that it made, and the error that ended it. */
async function walked(definition, steps, { input, options, profile } = {}) {
  const server = await serve(...steps);
  const items = [];
  const walk = define(definition).items(clientFor(server, profile), input, { maxRetries: 0, ...options });
  const error = await collect(walk, items).then(
    () => undefined,
    (thrown) => thrown,
  );
  return { items, error, requests: server.requests, urls: server.requests.map(({ url }) => url) };
}
const pages = (...lists) => lists.map((data) => ok({ data }));
const linked = (data, link) => reply(200, { data }, { link });

const BY_PAGE = { style: "page", cursor: "page", pageSize: ["limit", 1, 100] };
const BY_OFFSET = { style: "offset", cursor: "offset" };
const BY_LINK = { style: "link" };

test("a cursor may be nested in the request and in the reply", async () => {
  const pagination = {
    in: "body",
    cursor: "page.after",
    next: "meta.next",
    items: "result.rows",
    pageSize: ["page.size", 1, 50],
  };
  const parts = {
    method: "POST",
    query: undefined,
    body: { page: { after: "string", size: "number" }, text: "string" },
  };
  const steps = [
    ok({ result: { rows: [1] }, meta: { next: "b" } }),
    ok({ result: { rows: [2] }, meta: { next: null } }),
  ];
  const { items, requests } = await walked(definitionOf(pagination, parts), steps, { input: { text: "x" } });
  expect(items).toEqual([1, 2]);
  expect(requests.map(({ body }) => body)).toEqual([
    { text: "x", page: { size: 50 } },
    { text: "x", page: { size: 50, after: "b" } },
  ]);
});

test("a last page is not doubted for the name of its list, nor for any name unless the profile asks", async () => {
  const definition = definitionOf({ cursor: "after", items: "tokens" });
  const profile = { replyChecks: ["unknownCursor"] };
  expect(await walked(definition, [ok({ tokens: [1] })], { profile })).toMatchObject({
    items: [1],
    error: undefined,
  });
  const renamed = [ok({ tokens: [1], nextToken: "b" })];
  expect((await walked(definition, renamed)).error).toBeUndefined();
  expect((await walked(definition, renamed, { profile })).error.name).toBe("PaginationError");
});

test("page numbers go on past a short page, to an empty one", async () => {
  expect(await walked(definitionOf(BY_PAGE), pages([1, 2], [3], [4], []))).toMatchObject({
    items: [1, 2, 3, 4],
    urls: [1, 2, 3, 4].map((page) => `/things?page=${page}&limit=100`),
    error: undefined,
  });
});

test("an offset moves by the items that came, and stops at the total", async () => {
  const steps = [ok({ data: [1, 2], total: 3 }), ok({ data: [3], total: 3 })];
  expect(await walked(definitionOf({ ...BY_OFFSET, total: "total" }), steps)).toMatchObject({
    items: [1, 2, 3],
    urls: ["/things?offset=0", "/things?offset=2"],
    error: undefined,
  });
});

test.each([BY_PAGE, BY_OFFSET])(
  "by $style, a listing that ends short of its total is an error",
  async (style) => {
    const steps = [ok({ data: [1], total: 3 }), ok({ data: [], total: 3 })];
    const { items, error } = await walked(definitionOf({ ...style, total: "total" }), steps);
    expect([items, error.name]).toEqual([[1], "PaginationError"]);
  },
);

test.each([BY_PAGE, BY_OFFSET])("by $style, a server that repeats itself ends the walk", async (style) => {
  for (const [lists, expected] of [
    [[[1]], [1]],
    [
      [[1], [2]],
      [1, 2],
    ],
    [
      [[1], [2], [1]],
      [1, 2],
    ],
  ]) {
    const { items, error } = await walked(definitionOf(style), pages(...lists));
    expect([items, error.name]).toEqual([expected, "PaginationError"]);
  }
});

test("the Link whose relation is next is followed, wherever it stands", async () => {
  const steps = [
    linked([1], '</things?page=9>; rel="last"; title="a, rel=next", </things?page=2&a=1,2>; rel="prev next"'),
    (response, request) => linked([2], `<http://${request.headers.host}/other?page=3>; REL=next`)(response),
    linked([3], '</things?page=1>; rel="first"'),
  ];
  expect(await walked(definitionOf(BY_LINK), steps)).toMatchObject({
    items: [1, 2, 3],
    urls: ["/things", "/things?page=2&a=1,2", "/other?page=3"],
    error: undefined,
  });
});

test("a Link to another origin, or one that comes round again, is an error", async () => {
  const other = await serve(ok({ data: [] }));
  for (const link of [`${other.url}/things`, `${other.url.slice("http:".length)}/things`, "/things?page=2"]) {
    const { items, error } = await walked(definitionOf(BY_LINK), [linked([1], `<${link}>; rel=next`)]);
    expect([items, error.name]).toEqual([[1], "PaginationError"]);
  }
  expect(other.requests).toEqual([]);
});

test("a key that a Link echoes is sent once, and is not in resumeFrom", async () => {
  const profile = { security: [[{ scheme: "key", type: "query", name: "key" }]] };
  const steps = [linked([1], "</things?key=tok_0123456789&page=2>; rel=next"), reply(500)];
  const { urls, error } = await walked(definitionOf(BY_LINK), steps, { profile });
  expect([urls[1], error.resumeFrom]).toEqual(["/things?page=2&key=tok_0123456789", "/things?page=2"]);
});

test.each([
  [{ cursor: "after" }, ok({ data: [1], after: "b" })],
  [BY_PAGE, ok({ data: [1] })],
  [BY_OFFSET, ok({ data: [1] })],
  [BY_LINK, linked([1], "</things?page=2>; rel=next")],
])("with %o, resumeFrom asks again for the page that failed", async (style, first) => {
  const failed = await walked(definitionOf(style), [first, reply(500)]);
  const resumed = await walked(definitionOf(style), pages([]), {
    options: { resumeFrom: failed.error.resumeFrom },
  });
  expect(resumed.urls).toEqual([failed.urls[1]]);
});

test("the reply may be the list, and a reply that is no list is an error", async () => {
  const definition = definitionOf({ ...BY_PAGE, items: "" });
  expect((await walked(definition, [ok([1]), ok([])])).items).toEqual([1]);
  for (const body of [{ message: "Slow down" }, null]) {
    expect((await walked(definition, [ok(body)])).error.name).toBe("ResponseError");
  }
});

test.each([{ cursor: "after" }, BY_PAGE, BY_LINK])(
  "with %o, a reply that is no object is not an empty page",
  async (style) => {
    for (const body of [null, [1], "text"]) {
      expect((await walked(definitionOf(style), [ok(body)])).error.name).toBe("ResponseError");
    }
  },
);

test("a page size with no maximum is checked from below, and a walk leaves it to the server", async () => {
  const definition = definitionOf({ cursor: "after", pageSize: ["limit", 1] });
  expect((await walked(definition, pages([]))).urls).toEqual(["/things"]);
  expect((await walked(definition, pages([]), { input: { limit: 0 } })).error.message).toContain(
    "limit must be 1 or more, got 0",
  );
});

test("pagesFrom gives each page with where it and the next one start", async () => {
  const server = await serve(ok({ data: [1], after: "b" }), ok({ data: [2] }));
  expect(await collect(pagesFrom(definitionOf({ cursor: "after" }), clientFor(server)))).toMatchObject([
    { items: [1], cursor: undefined, next: "b" },
    { items: [2], cursor: "b", next: undefined },
  ]);
});
