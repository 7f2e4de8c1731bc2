import { expect, test } from "vitest";
import { guessPagination } from "../src/index.ts";
import { body, boolean, content, integer, list, modelOf, object, query, string } from "./documents.ts";

const books = list(object({ id: string }));
const url = { type: "string", format: "uri" };
const said = (description, schema = string) => ({ ...schema, description });
const linked = (schema) => ({
  responses: { 200: { ...content(schema), headers: { Link: { schema: string } } } },
});

function operationOf(parameters, schema, { route = "GET /books", top, ...more } = {}) {
  const operation = {
    parameters: Object.entries(parameters).map(([name, type]) => query(name, type)),
    responses: { 200: content(schema.type ? schema : object(schema)) },
    ...more,
  };
  const model = modelOf({ [route]: operation }, top);
  return { model, ...model.operations[0] };
}

test.each([
  [{ pageToken: string }, { books, nextPageToken: string }, { cursor: "pageToken", next: "nextPageToken" }],
  [
    { cursor: string },
    { books, cursor: string, next_cursor: string },
    { cursor: "cursor", next: "next_cursor" },
  ],
  [
    { baton: said("The `relay` of the previous response.") },
    { books, relay: said("Gets the next page.") },
    { cursor: "baton", next: "relay" },
  ],
  [{ marker: string }, { books, marker: string, nextLink: string }, { style: "link", next: "nextLink" }],
  [{ page: integer }, { books, next_page: integer }, { cursor: "page", next: "next_page" }],
  [{ page: integer }, { books, next: url, count: integer, previous: url }, { style: "link", total: "count" }],
  [
    {},
    { books, _links: object({ next: object({ href: string }) }) },
    { style: "link", next: "_links.next.href" },
  ],
  [
    { starting_after: said("The id of the last one seen.") },
    { data: books, has_more: boolean },
    { style: "lastItem", cursor: "starting_after", next: "id", hasMore: "has_more" },
  ],
  [
    { offset: integer, limit: { ...integer, maximum: 50 } },
    { result: object({ rows: books, total: integer }) },
    { style: "offset", items: "result.rows", total: "result.total", pageSize: ["limit", 0, 50] },
  ],
  [{ after: string }, { included: books, data: books, next: string }, { cursor: "after", items: "data" }],
  [{ page: said("Page number (1-based).", integer) }, books, { style: "page", items: "", firstPage: 1 }],
  [{ page: said("Pages start at zero.", { ...integer, default: 1 }) }, { books }, { firstPage: 0 }],
])("the request %j with the response %j is paginated", (parameters, schema, expected) => {
  const { pagination, evidence } = operationOf(parameters, schema);
  expect(pagination).toMatchObject(expected);
  expect(evidence.pagination).toMatch(/, and the (records are in|response is a list)/);
});

test("a first page's number that the document doesn't give is left for the runtime to find", () => {
  const { pagination } = operationOf({ page: { ...integer, minimum: 0 } }, { books, page: integer });
  expect(pagination).toEqual({ style: "page", in: "query", cursor: "page", items: "books" });
});

test("a Link header makes a list paginated, and not a single record", () => {
  expect(operationOf({ page: integer }, books, linked(books)).pagination).toMatchObject({ style: "link" });
  const record = object({ id: string, tags: list(string) });
  expect(operationOf({ page: integer }, record, linked(record)).pagination).toBeUndefined();
});

test.each([
  [{ limit: integer }, { books }],
  [{ after: { ...string, format: "date-time" } }, { books }],
  [{ syncToken: string }, { books, nextSyncToken: string }],
  [{ page: integer }, { id: string, tags: list(string) }],
])("the request %j with the response %j is not paginated", (parameters, schema) => {
  expect(operationOf(parameters, schema).pagination).toBeUndefined();
});

test.each([
  [{ page: integer }, { reds: books, blues: books }, {}, "several lists"],
  [{ offset: said("From UTC, in minutes.", integer) }, { books }, {}, "counts items"],
  [{ cursor: string }, { books, cursor: string }, { route: "POST /books/claim" }, "a write"],
])("the request %j with the response %j is left in doubt", (parameters, schema, more, doubt) => {
  const { model, ...operation } = operationOf(parameters, schema, more);
  expect(operation.pagination).toBeUndefined();
  expect(guessPagination(model, operation, operation).doubt).toContain(doubt);
});

test("a POST that searches is paginated, and stays a write", () => {
  const more = { route: "POST /books/search", ...body(object({ cursor: string })) };
  expect(operationOf({}, { books, cursor: string }, more)).toMatchObject({
    effect: "write",
    pagination: { in: "body" },
  });
});

const speakeasy = (type, role, outputs) => ({
  "x-speakeasy-pagination": { type, inputs: [{ name: "a", in: "parameters", type: role }], outputs },
});
const fern = (keys) => ({ "x-fern-pagination": { results: "$response.books", ...keys } });

test.each([
  [speakeasy("cursor", "cursor", { nextCursor: "$.b.c" }), { cursor: "a", next: "b.c" }],
  [speakeasy("cursor", "cursor", { nextCursor: "$.books[-1].id" }), { style: "lastItem", next: "id" }],
  [speakeasy("offsetLimit", "page", { numPages: "$.n" }), { style: "page", totalPages: "n" }],
  [speakeasy("offsetLimit", "offset", { results: "$.books" }), { style: "offset", cursor: "a" }],
  [speakeasy("url", "", { nextUrl: "$['b'].c" }), { style: "link", next: "b.c" }],
  [fern({ cursor: "$request.a", next_cursor: "$response.b.c" }), { cursor: "a", next: "b.c" }],
  [fern({ offset: "$request.a" }), { style: "page", cursor: "a" }],
  [fern({ next_uri: "$response.b.c" }), { style: "link", next: "b.c" }],
  [{ "x-fern-pagination": true, top: fern({ offset: "$request.a" }) }, { style: "page" }],
  [{ "x-ms-pageable": { nextLinkName: "b.c", itemName: "books" } }, { style: "link", next: "b.c" }],
])("the provider's mark %j is read", (mark, expected) => {
  const { pagination, evidence } = operationOf(
    { a: string },
    { books, b: object({ c: string }), n: integer },
    mark,
  );
  expect(pagination).toMatchObject({ items: "books", ...expected });
  expect(evidence.pagination).toContain(Object.keys(mark)[0]);
});

test("x-pagination overrules a mark and a convention, and can switch them off", () => {
  const given = (more) => operationOf({ page: integer, a: string }, { books, b: string }, more);
  const mark = fern({ offset: "$request.page" });
  const stated = given({ ...mark, "x-pagination": { cursor: "a", next: "b", items: "books" } });
  expect([stated.pagination.cursor, stated.evidence?.pagination]).toEqual(["a", undefined]);
  expect(given({ ...mark, "x-pagination": false }).pagination).toBeUndefined();
  expect(given({ "x-ms-pageable": { nextLinkName: null } }).pagination).toBeUndefined();
  expect(given(fern({ offset: "$request.gone" })).pagination.cursor).toBe("page");
});
