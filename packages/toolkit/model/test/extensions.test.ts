import { expect, test } from "vitest";
import { itemSchemaOf } from "../src/index.ts";
import { buildContract, buildModel } from "../src/load/index.ts";
import {
  api,
  body,
  boolean,
  integer,
  list,
  object,
  only,
  query,
  ref,
  response,
  string,
} from "./documents.ts";

const page = response(
  object({
    books: list(string),
    after: string,
    errors: list(string),
    meta: object({ next: string, total: integer }),
  }),
);
const paged = (pagination, more = {}) => ({
  parameters: [query("after"), query("limit", integer)],
  ...page,
  "x-pagination": pagination,
  ...more,
});

test("a page size with no maximum has only its minimum", () => {
  const { model, definition } = only(paged({ cursor: "after", items: "books", pageSize: "limit" }));
  expect(definition).toMatchObject({
    query: { after: "stringId" },
    pagination: { in: "query", pageSize: ["limit", 1] },
  });
  expect(itemSchemaOf(model, model.operations[0])).toEqual(string);
});

test("paging reaches nested fields of the request and the response", () => {
  const request = body(object({ page: object({ at: integer, size: { ...integer, exclusiveMaximum: 51 } }) }));
  const { definition } = only(
    paged({ cursor: "page.at", next: "meta.next", items: "books", pageSize: "page.size" }, request),
  );
  expect(definition).toMatchObject({
    body: { page: { at: "integerCursor" } },
    pagination: { in: "body", pageSize: ["page.size", 1, 50] },
  });
});

const rule = { pattern: "^>", reason: "must be one edition" };

test("guards and filters are found through references, lists and unions", () => {
  const schemas = {
    Filter: object(
      { editions: list({ oneOf: [object({ exact: { ...string, "x-refuse": rule } }), string] }) },
      { "x-filter": true },
    ),
  };
  const change = object({ tags: list(string, { "x-switch": "setTags" }), setTags: boolean });
  expect(only(body(object({ filter: ref("Filter"), change })), { schemas }).definition).toMatchObject({
    filters: ["filter"],
    guards: [
      { field: "filter.editions.*.exact", refuse: ["^>", "must be one edition"] },
      { field: "change.tags", switch: "setTags" },
    ],
  });
});

test("a guard is found in the second of two unions", () => {
  const either = (first, second) => ({ oneOf: [object(first), object(second)] });
  const schema = {
    allOf: [either({ a: string }, { b: string }), either({ c: { "x-refuse": rule } }, { d: string })],
  };
  expect(only(body(schema)).definition.guards).toMatchObject([{ field: "c" }]);
});

test("a guard is found on a subtype, where the body is its parent", () => {
  const schemas = {
    Item: object({ kind: string, tag: { "x-refuse": rule } }, { discriminator: { propertyName: "kind" } }),
    Book: { allOf: [ref("Item"), object({ edition: { "x-refuse": rule } })] },
  };
  const { guards } = only(body(ref("Item")), { schemas }).definition;
  expect(guards).toMatchObject([{ field: "tag" }, { field: "edition" }]);
});

const filtered = (bulk) => ({
  ...body(object({ filter: object({ ids: list(string) }) })),
  ...page,
  "x-bulk": bulk,
});

test.each([
  [{ "x-maturity": "alpha" }, "x-maturity must be one of"],
  [{ "x-effect": "reads" }, "x-effect must be read or write"],
  [{ "x-name": "delete" }, "x-name must be an identifier"],
  [{ "x-command": "books list" }, "x-command must be a group and a command"],
  [{ "x-path-id": ["id"] }, "x-path-id names id"],
  [paged({ cursor: "afterr", next: "after", items: "books" }), 'the cursor "afterr"'],
  [paged({ cursor: "after.", next: "after", items: "books" }), "needs a field's name in cursor"],
  [paged({ cursor: "after", items: "book" }), 'has no "book"'],
  [paged({ cursor: "after", items: "meta" }), "its type is object"],
  [
    paged({ cursor: "limit", items: "books" }),
    'needs next to name a field of the response, which has no "limit"',
  ],
  [paged({ cursor: "after", items: "books", hasmore: "a" }), "unknown key hasmore"],
  [paged({ cursor: "after", items: "books", totalPages: "meta.total" }), "the style cursor doesn't use"],
  [paged({ style: "seek", items: "books" }), "needs a style of"],
  [
    paged({ cursor: "after", items: "books", pageSize: "size" }, body(object({ size: integer }))),
    "both in the query",
  ],
  [filtered({ filter: "filters", errors: "errors" }), "needs filter to name"],
  [filtered({ filter: "filter", errors: "failures" }), "needs errors to name"],
  [filtered({ filter: "filter", errors: "errors", modifiers: ["not"] }), 'the modifier "not"'],
  [body(object({ a: object({ b: object({}, { "x-filter": true }) }) })), "only on a top-level field"],
  [body(object({ a: object({ id: { ...string, "x-path-id": true } }) })), "the path has no parameter"],
  [body(object({ a: { "x-switch": "b" } })), "no field beside it"],
  [body(object({ a: { "x-refuse": { ...rule, pattern: "(" } } })), "bad pattern"],
  [{ parameters: [query("a", string, { "x-refuse": rule })] }, "only in a body"],
  [
    body(object({ a: { oneOf: [{ ...string, "x-refuse": rule }, integer] } })),
    "one branch of the union at a",
  ],
  [body({ oneOf: [object({ a: string }, { "x-filter": true }), object({ b: string })] }), "union at the top"],
  [body(object({ a: { prefixItems: [{ "x-refuse": rule }] } })), "through prefixItems, at a"],
  [body(object({}, { patternProperties: { "^a": { "x-refuse": rule } } })), "through patternProperties"],
  [
    {
      requestBody: {
        content: {
          "application/json": { schema: object({ a: string }) },
          "multipart/form-data": { schema: object({ a: { "x-refuse": rule } }) },
        },
      },
    },
    "it is sent as application/json",
  ],
])("a wrong extension is an error at its place, and no reason not to compare (%#)", (operation, message) => {
  const document = api({ "POST /books": operation });
  expect(() => buildModel(document)).toThrow(message);
  expect(() => buildModel(document)).toThrow("(at /paths/~1books/post");
  expect(buildContract(document).routes).toHaveLength(1);
});

test("a guard that can be reached in endless ways is an error, and no endless search", () => {
  const names = Array.from({ length: 30 }, (_, n) => `S${n}`);
  const links = Object.fromEntries(names.map((name) => [name, ref(name)]));
  const schemas = Object.fromEntries(
    names.map((name) => [name, object({ ...links, a: { "x-refuse": rule } })]),
  );
  expect(() => only(body(ref("S0")), { schemas })).toThrow("too many ways");
});

test("every mistake is reported at once", () => {
  const document = api(
    { "GET /a": { "x-effect": 1, "x-name": "same" }, "GET /b": { "x-name": "same" } },
    { "x-profile": { envprefix: "A", clientParameters: [{ name: "token" }] } },
  );
  const pointers = [
    "/paths/~1a/get/x-effect",
    "/x-profile/envprefix",
    "/x-profile/clientParameters",
    "/paths/~1b/get/x-name",
  ];
  expect(() => buildModel(document)).toThrow(
    expect.objectContaining({ problems: pointers.map((pointer) => expect.objectContaining({ pointer })) }),
  );
});

test("another tool's x-pagination is passed over with a warning", () => {
  const { model, warnings } = buildModel(api({ "GET /books": paged({ inputToken: "after" }) }));
  expect(model.operations[0].evidence.pagination).toContain("goes back as after");
  expect(warnings).toMatchObject([{ pointer: "/paths/~1books/get/x-pagination" }]);
});

test("another tool's x-maturity is passed over, with one warning for all", () => {
  const operation = { "x-maturity": ["GA"] };
  const { model, warnings } = buildModel(api({ "GET /a": operation, "GET /b": operation }));
  expect(model.operations).toMatchObject([{ maturityStated: false }, { maturityStated: false }]);
  expect(warnings).toHaveLength(1);
});
