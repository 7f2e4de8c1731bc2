import { signOfMore, walkFrom } from "@codesec/runtime";
import { expect, test } from "vitest";
import { clientFor, collect, define, ok, respond, serve } from "./support.ts";

const definitionOf = (pagination, parts) => ({
  id: "list",
  method: "GET",
  path: "/things",
  effect: "read",
  query: { page: "number", offset: "number", limit: "number", after: "string" },
  pagination: { in: "query", items: "data", ...pagination },
  ...parts,
});

/** The items that pagination gave, the requests that it made, and the error that ended it. */
async function listed(definition, steps, { input, options, profile } = {}) {
  const server = await serve(...steps);
  const items = [];
  const list = define(definition).items(clientFor(server, profile), input, { maxRetries: 0, ...options });
  const error = await collect(list, items).then(
    () => undefined,
    (thrown) => thrown,
  );
  return { items, error, requests: server.requests, urls: server.requests.map(({ url }) => url) };
}
const pages = (...lists) => lists.map((data) => ok({ data }));
const linked = (data, link) => respond(200, { data }, { link });

const BY_PAGE = { style: "page", cursor: "page", firstPage: 1 };
const BY_OFFSET = { style: "offset", cursor: "offset" };
const BY_LINK = { style: "link" };

test("a cursor may be nested in the request and in the response", async () => {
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
  const { items, requests } = await listed(definitionOf(pagination, parts), steps, { input: { text: "x" } });
  expect(items).toEqual([1, 2]);
  expect(requests.map(({ body }) => body)).toEqual([
    { text: "x", page: { size: 50 } },
    { text: "x", page: { size: 50, after: "b" } },
  ]);
});

test("a last page is not doubted for the name of its list, but is for an unknown cursor", async () => {
  const definition = definitionOf({ cursor: "after", items: "tokens" });
  expect(await listed(definition, [ok({ tokens: [1] })])).toMatchObject({
    items: [1],
    error: undefined,
  });
  const renamed = [ok({ tokens: [1], nextToken: "b" })];
  expect((await listed(definition, renamed)).error.name).toBe("PaginationError");
});

test("page numbers go on past a short page, to an empty one", async () => {
  expect(await listed(definitionOf(BY_PAGE), pages([1, 2], [3], [4], []))).toMatchObject({
    items: [1, 2, 3, 4],
    urls: [1, 2, 3, 4].map((page) => `/things?page=${page}`),
    error: undefined,
  });
});

test("an offset moves by the items that came, and stops at the total", async () => {
  const steps = [ok({ data: [1, 2], total: 3 }), ok({ data: [3], total: 3 })];
  expect(await listed(definitionOf({ ...BY_OFFSET, total: "total" }), steps)).toMatchObject({
    items: [1, 2, 3],
    urls: ["/things?offset=0", "/things?offset=2"],
    error: undefined,
  });
});

test.each([BY_PAGE, BY_OFFSET])(
  "by $style, a listing that ends short of its total is an error",
  async (style) => {
    const steps = [ok({ data: [1], total: 3 }), ok({ data: [], total: 3 })];
    const { items, error } = await listed(definitionOf({ ...style, total: "total" }), steps);
    expect([items, error.name]).toEqual([[1], "PaginationError"]);
  },
);

test.each([BY_PAGE, BY_OFFSET])(
  "by $style, a server that repeats itself ends the list with an error",
  async (style) => {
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
      const { items, error } = await listed(definitionOf(style), pages(...lists));
      expect([items, error.name]).toEqual([expected, "PaginationError"]);
    }
  },
);

test("the Link whose relation is next is followed, wherever it stands", async () => {
  const steps = [
    linked([1], '</things?page=9>; rel="last"; title="a, rel=next", </things?page=2&a=1,2>; rel="prev next"'),
    (response, request) => linked([2], `<http://${request.headers.host}/other?page=3>; REL=next`)(response),
    linked([3], '</things?page=1>; rel="first"'),
  ];
  expect(await listed(definitionOf(BY_LINK), steps)).toMatchObject({
    items: [1, 2, 3],
    urls: ["/things", "/things?page=2&a=1,2", "/other?page=3"],
    error: undefined,
  });
});

test("a Link to another origin, or one that comes round again, is an error", async () => {
  const other = await serve(ok({ data: [] }));
  for (const link of [`${other.url}/things`, `${other.url.slice("http:".length)}/things`, "/things?page=2"]) {
    const { items, error } = await listed(definitionOf(BY_LINK), [linked([1], `<${link}>; rel=next`)]);
    expect([items, error.name]).toEqual([[1], "PaginationError"]);
  }
  expect(other.requests).toEqual([]);
});

test("a key that a Link echoes is sent once, and is not in resumeFrom", async () => {
  const profile = { security: [[{ scheme: "key", type: "query", name: "key" }]] };
  const steps = [linked([1], "</things?key=tok_0123456789&page=2>; rel=next"), respond(500)];
  const { urls, error } = await listed(definitionOf(BY_LINK), steps, { profile });
  expect([urls[1], error.resumeFrom]).toEqual(["/things?page=2&key=tok_0123456789", "/things?page=2"]);
});

test.each([
  [{ cursor: "after" }, ok({ data: [1], after: "b" })],
  [BY_PAGE, ok({ data: [1] })],
  [BY_OFFSET, ok({ data: [1] })],
  [BY_LINK, linked([1], "</things?page=2>; rel=next")],
])("with %o, resumeFrom asks again for the page that failed", async (style, first) => {
  const failed = await listed(definitionOf(style), [first, respond(500)]);
  const resumed = await listed(definitionOf(style), pages([]), {
    options: { resumeFrom: failed.error.resumeFrom },
  });
  expect(resumed.urls).toEqual([failed.urls[1]]);
});

test("the response may be the list, and a response that is no list is an error", async () => {
  const definition = definitionOf({ ...BY_PAGE, items: "" });
  expect((await listed(definition, [ok([1]), ok([])])).items).toEqual([1]);
  for (const body of [{ message: "Slow down" }, {}]) {
    expect((await listed(definition, [ok(body)])).error.name).toBe("ResponseError");
  }
});

test.each([{ cursor: "after" }, BY_PAGE, BY_LINK])(
  "with %o, a response that is no object is not an empty page",
  async (style) => {
    for (const body of [0, [1], "text"]) {
      expect((await listed(definitionOf(style), [ok(body)])).error.name).toBe("ResponseError");
    }
  },
);

test("a page size with no maximum is checked from below, and pagination leaves it to the server", async () => {
  const definition = definitionOf({ cursor: "after", pageSize: ["limit", 1] });
  expect((await listed(definition, pages([]))).urls).toEqual(["/things"]);
  expect((await listed(definition, pages([]), { input: { limit: 0 } })).error.message).toContain(
    "limit must be 1 or more, got 0",
  );
});

test("walkFrom gives each page with where it and the next one start", async () => {
  const server = await serve(ok({ data: [1], after: "b" }), ok({ data: [2] }));
  expect(await collect(walkFrom(definitionOf({ cursor: "after" }), clientFor(server)))).toMatchObject([
    { items: [1], cursor: undefined, next: "b" },
    { items: [2], cursor: "b", next: undefined },
  ]);
});

const STYLES = [{ cursor: "after" }, BY_PAGE, BY_OFFSET, BY_LINK];
const records = (...ids) => ids.map((id) => ({ id }));

test.each(STYLES)("with %o, an empty page as Go and protobuf servers write it is the end", async (style) => {
  for (const body of [{}, null, { data: null }, { total: 0 }]) {
    const outcome = await listed(definitionOf({ ...style, total: "total" }), [ok(body)]);
    expect(outcome).toMatchObject({ items: [], error: undefined });
  }
});

test("an empty page is not the end after one that promised more", async () => {
  const definition = definitionOf({ cursor: "after", hasMore: "more" });
  const { error } = await listed(definition, [ok({ data: [1], after: "b", more: true }), ok({})]);
  expect(error.message).toContain("promised more items");
});

test("a failure that the document describes is a plain call's result, and no page", async () => {
  const definition = definitionOf({ cursor: "after" }, { envelopes: { 200: { fields: ["data", "ok"] } } });
  expect(await define(definition)(clientFor(await serve(ok({ ok: false }))))).toEqual({ ok: false });
  expect((await listed(definition, [ok({ ok: false })])).error.name).toBe("ResponseError");
});

test("a Link that says it has no results is the end", async () => {
  const link = (results) => `</things?page=2>; rel="next"; results="${results}"`;
  const outcome = await listed(definitionOf(BY_LINK), [linked([1], link(true)), linked([2], link(false))]);
  expect(outcome).toMatchObject({ items: [1, 2], urls: { length: 2 }, error: undefined });
});

test("a next URL in the body is followed, but not to another origin", async () => {
  const other = await serve(ok({ data: [] }));
  const steps = ["/things?page=2", `${other.url}/things?page=3`].map((href) =>
    ok({ data: [1], links: { href } }),
  );
  const { urls, error } = await listed(definitionOf({ style: "link", next: "links.href" }), steps);
  expect([urls, error.name, other.requests]).toEqual([["/things", "/things?page=2"], "PaginationError", []]);
});

test("the last item's id is sent until the flag is false", async () => {
  const steps = [ok({ data: records("a", "b"), more: true }), ok({ data: records("c"), more: false })];
  const { urls, error } = await listed(
    definitionOf({ style: "lastItem", cursor: "after", hasMore: "more" }),
    steps,
  );
  expect([urls, error]).toEqual([["/things", "/things?after=b"], undefined]);
});

test("a count of pages ends the list with no request past it", async () => {
  const steps = [ok({ data: [1], pages: 2 }), ok({ data: [2], pages: 2 }), respond(404)];
  const outcome = await listed(definitionOf({ ...BY_PAGE, totalPages: "pages" }), steps);
  expect(outcome).toMatchObject({ items: [1, 2], error: undefined });
});

test("a total that is only the size of a full page doesn't end the list", async () => {
  const full = records(...Array(10).keys());
  const definition = definitionOf({ ...BY_PAGE, total: "total" });
  const steps = [ok({ data: full, total: 10 }), ok({ data: records(10), total: 1 })];
  expect(await listed(definition, steps)).toMatchObject({ items: { length: 11 }, error: undefined });
  for (const past of [respond(404), steps[0]]) {
    expect(await listed(definition, [steps[0], past])).toMatchObject({ items: full, error: undefined });
  }
});

test("an item that a new one pushes on to the next page is given once", async () => {
  const { items } = await listed(definitionOf(BY_PAGE), pages(records(1, 2), records(2, 3), []));
  expect(items).toEqual(records(1, 2, 3));
});

test("a server that hides items of each page is still asked for whole pages", async () => {
  const all = records(...Array(12).keys());
  function hiding(response, request) {
    const query = new URL(request.url, "http://x").searchParams;
    const [page, size] = [Number(query.get("page")), Number(query.get("limit"))];
    ok({ data: all.slice((page - 1) * size, page * size).filter(({ id }) => id % 5 !== 1) })(response);
  }
  const { items, error } = await listed(definitionOf({ ...BY_PAGE, pageSize: ["limit", 1, 5] }), [hiding]);
  expect([items, error]).toEqual([all.filter(({ id }) => id % 5 !== 1), undefined]);
});

test.each([
  [[1], { link: "</a?page=2>; rel=next" }, { style: "link", items: "" }],
  [{ rows: [1], links: { next: "https://a.example/b?page=2" } }, {}, { items: "rows", next: "links.next" }],
  [{ rows: [1], meta: { next_cursor: "b" } }, {}, undefined],
  [{ rows: [1], has_more: true }, {}, undefined],
  [{ rows: [1], total: 2 }, {}, undefined],
  [[1], { "x-total-count": "2" }, undefined],
  [[1], { "content-range": "0-0/2" }, undefined],
  [[1], { "x-next-page": "2" }, undefined],
  [{ name: "search", rows: [1], total: 2 }, {}, undefined],
  [{ rows: [{}], facets: ["a", "b"], total: 2 }, {}, undefined],
  [{ hits: { total: { value: 2 }, hits: [1] } }, {}, undefined],
  [{ id: "a", entry: [1], link: [{ relation: "next", url: "/b?page=2" }] }, {}, undefined],
  [{ Items: [1], LastEvaluatedKey: { id: { S: "a" } } }, {}, undefined],
  [{ items: [1], metadata: { continue: "a" } }, {}, undefined],
  [{ values: [1], isLast: false }, {}, undefined],
  [{ tree: [1], truncated: true }, {}, undefined],
  [{ data: [1], meta: { last_page: 3 } }, {}, undefined],
])("%j with %j shows that there is more", (body, headers, pagination) => {
  const sign = signOfMore(body, new Headers(headers));
  expect(sign).toEqual({
    says: expect.any(String),
    pagination: pagination && expect.objectContaining(pagination),
  });
});

test.each([
  { rows: [1], total: 1, next: null },
  { rows: [1], cursor: "b", hasMore: false },
  { id: 7, lines: [1], total: 995 },
  { orderNumber: "A1", lines: [1], total: 995 },
  { data: { id: 7, lines: [1], total: 995 } },
  { id: 7, tags: [1], links: [{ rel: "next", href: "/orders/8" }] },
  { next: "Tuesday" },
])("%j shows no more", (body) => {
  expect(signOfMore(body, new Headers())).toBeUndefined();
});

test.each([{ result: { error: "timed out" } }, { errorMessage: "timed out", after: null }])(
  "%j in place of a page with a nested list is an error",
  async (body) => {
    const { error } = await listed(definitionOf({ cursor: "after", items: "result.rows" }), [ok(body)]);
    expect(error.name).toBe("ResponseError");
  },
);

test("a cursor that is a number with a fraction goes back as it came", async () => {
  const definition = definitionOf({ cursor: "after" }, { query: { after: "integerCursor" } });
  const { items, urls } = await listed(definition, [ok({ data: [1], after: 1.25 }), ok({ data: [2] })]);
  expect([items, urls]).toEqual([
    [1, 2],
    ["/things", "/things?after=1.25"],
  ]);
});

const BY_CURSOR = { cursor: "after" };
const explaining = { envelopes: { 200: { fields: ["data", "after", "code", "msg"] } } };

test.each([
  [{ data: [], errorMessage: "timed out" }, "ResponseError"],
  [{ code: 50001, msg: "timed out" }, "ResponseError"],
  [{ code: 1, status: "failed", reason: "timed out" }, "ResponseError"],
  [{ data: [2], after: null, has_more: true }, "PaginationError"],
  [{ code: 0, msg: "ok" }, undefined],
  [{ code: 0, msg: "Nothing more", data: null }, undefined],
  [{ data: [2], after: null, errorCode: "0", end_cursor: "b" }, undefined],
])("%j as a second page gives %s", async (body, name) => {
  const { error } = await listed(definitionOf(BY_CURSOR, explaining), [
    ok({ data: [1], after: "a" }),
    ok(body),
  ]);
  expect(error?.name).toBe(name);
});

test("a Link header in place of the cursor is an error", async () => {
  const { error } = await listed(definitionOf(BY_CURSOR), [linked([1], "</things?after=a>; rel=next")]);
  expect(error.message).toContain("Link header in place of its cursor");
});

test.each([
  [3, "PaginationError"],
  [2, undefined],
])("where the last page is %i, a second page with no Link header gives %s", async (last, name) => {
  const first = linked([1], `</things?page=2>; rel=next, </things?page=${last}>; rel=last`);
  expect((await listed(definitionOf(BY_LINK), [first, ...pages([2])])).error?.name).toBe(name);
});

test("an empty page that promises more is not asked for again at the same offset", async () => {
  const definition = definitionOf({ ...BY_OFFSET, hasMore: "more" });
  const { error, urls } = await listed(definition, [
    ok({ data: [1], more: true }),
    ok({ data: [], more: true }),
  ]);
  expect([error.name, urls]).toEqual(["PaginationError", ["/things?offset=0", "/things?offset=1"]]);
});
