import { clientFrom, operationFrom } from "@codesec/runtime";
import { expect, test } from "vitest";
import { exampleInput, inputSchemaOf, profileOf } from "../src/index.ts";
import {
  body,
  boolean,
  content,
  integer,
  list,
  modelOf,
  object,
  only,
  query,
  ref,
  response,
  string,
} from "./documents.ts";
import { serve } from "./server.ts";

/** Calls a document's one operation through the runtime. */
async function call(operation, input, { answer, options, ...top } = {}) {
  const { model, definition } = only(operation, top);
  const { url, requests } = await serve(answer);
  const result = await operationFrom(definition)(
    clientFrom(profileOf(model), { baseUrl: url, ...options }),
    input,
  );
  return { result, ...requests[0] };
}

const int64 = { type: "integer", format: "int64" };
const binary = { type: "string", format: "binary" };
const pair = object({ a: integer, b: integer });

test.each([
  [query("q", list(string)), ["x", "y"], "?q=x&q=y"],
  [query("q", list(string), { explode: false }), ["x", "y"], "?q=x,y"],
  [query("q", list(string), { style: "pipeDelimited" }), ["x", "y"], "?q=x|y"],
  [query("q", list(string, { enum: ["x", "y"] })), ["x"], "?q=x"],
  [query("q", pair), { a: 1, b: 2 }, "?a=1&b=2"],
  [query("q", pair, { style: "deepObject", explode: true }), { a: 1 }, "?q[a]=1"],
  [query("q", string, { style: "simple" }), "x", "?q=x"],
  [query("q", int64), "9007199254740993", "?q=9007199254740993"],
  [{ name: "q", in: "query", ...content(pair) }, { a: 1 }, '?q={"a":1}'],
])("the parameter %j is sent in its style", async (parameter, q, sent) => {
  expect(decodeURIComponent((await call({ parameters: [parameter] }, { q })).url)).toBe(`/books${sent}`);
});

test("parameters of one name in several places are each reachable", async () => {
  const parameters = ["cookie", "header", "query"].map((place) => ({
    name: "id",
    in: place,
    schema: string,
  }));
  const input = { id: "p", query_id: "q", header_id: "h", cookie_id: "c" };
  expect(await call({ parameters }, input, { route: "GET /books/{id}#old" })).toMatchObject({
    url: "/books/p?id=q",
    headers: { id: "h", cookie: "id=c" },
  });
});

test.each([
  [{ schema: list(integer), style: "matrix", explode: true }, [1, 2], ";id=1;id=2"],
  [{ schema: { type: "number" } }, 1.5, "1.5"],
  [{ schema: boolean }, false, "false"],
])("the path parameter %j is sent", async (parameter, id, sent) => {
  const { url } = await call(
    { parameters: [{ name: "id", in: "path", ...parameter }] },
    { id },
    { route: "GET /my books/{id}" },
  );
  expect(url).toBe(`/my%20books/${sent}`);
});

test("a placeholder may stand in a path's own query", async () => {
  const { url } = await call({ parameters: [query("b")] }, { a: "&", b: "2" }, { route: "GET /books?a={a}" });
  expect(url).toBe("/books?a=%26&b=2");
});

test("a nested field that repeats a path id is filled in", async () => {
  const book = object({ shelfId: { ...string, "x-path-id": true } });
  const sent = await call(body(object({ book })), { shelfId: 7, book: {} }, { route: "POST /{shelfId}" });
  expect(sent.body).toBe('{"book":{"shelfId":"7"}}');
});

test("a path id that the body repeats is given once, and sent in each place's type", async () => {
  const sent = await call(
    body(object({ shelfId: integer, title: string })),
    { shelfId: "7", title: "A" },
    { route: "PUT /shelves/{shelfId}" },
  );
  expect(sent).toMatchObject({ url: "/shelves/7", body: '{"shelfId":7,"title":"A"}' });
});

test.each([
  ["PUT /shelves/{id}", "fields"],
  ["POST /shelves/{id}/archive", "fields"],
  ["POST /shelves/{id}/books", "whole"],
  ["PUT /shelves/{id}/label", "whole"],
  ["POST /shelves/{id}/{book}", "whole"],
])("a bare id is the path's only where the body is of that record: %s is laid out as %s", (route, layout) => {
  expect(only(body(object({ id: string, title: string })), { route }).body.layout).toBe(layout);
});

test("a field that only shares a parameter's name puts the body under `body`, unless the document says it is the same", async () => {
  const [renaming, route] = [body(object({ name: string })), "PATCH /shelves/{name}"];
  expect(await call(renaming, { name: "old", body: { name: "new" } }, { route })).toMatchObject({
    url: "/shelves/old",
    body: '{"name":"new"}',
  });
  expect(await call({ ...renaming, "x-path-id": ["name"] }, { name: "a" }, { route })).toMatchObject({
    body: '{"name":"a"}',
  });
  const moving = body(object({ shelfId: { ...string, "x-path-id": false } }));
  expect(only(moving, { route: "POST /shelves/{shelfId}/move" }).body.layout).toBe("whole");
});

test.each([
  ["a list", body(list(int64)), { body: ["9007199254740993", 1] }, "[9007199254740993,1]"],
  ["a scalar", body(boolean), { body: false }, "false"],
  [
    "a union of objects",
    body({ oneOf: [object({ a: int64 }), object({ b: string })] }),
    { a: "1" },
    '{"a":1}',
  ],
  ["a union with a list", body({ oneOf: [pair, list(string)] }), { body: ["x"] }, '["x"]'],
  ["a map", body({ type: "object", additionalProperties: string }), { any: "x" }, '{"any":"x"}'],
  [
    "a nullable field",
    body(object({ a: list({ ...string, nullable: true }), b: { ...string, nullable: true } })),
    { a: [null], b: null },
    '{"a":[null],"b":null}',
  ],
  ["an optional one", { requestBody: content(object({ a: string }, { required: ["a"] })) }, {}, ""],
  [
    "a form",
    body(object({ a: list(string), b: string }), "application/x-www-form-urlencoded"),
    { a: ["x", "y"], b: "&" },
    "a=x&a=y&b=%26",
  ],
  ["text", body(pair, "application/xml"), { body: "<a/>" }, "<a/>"],
  ["bytes", body(binary, "image/png"), { body: new Uint8Array([65]) }, "A"],
  ["JSON under a range", body(pair, "*/*"), { a: 1 }, '{"a":1}'],
])("a body that is %s is sent as the document says", async (_, operation, input, sent) => {
  expect((await call(operation, input)).body).toBe(sent);
});

test("multipart is chosen where there is a file", async () => {
  const schema = object({ scan: binary, pages: list(binary), note: string });
  const requestBody = { content: { "application/json": { schema }, "multipart/form-data": { schema } } };
  const sent = await call({ requestBody }, { scan: new File(["A"], "a.txt"), pages: ["B"], note: "C" });
  const form = await new Response(sent.body, { headers: sent.headers }).formData();
  expect([form.get("scan").name, await form.get("pages").text(), form.get("note")]).toEqual([
    "a.txt",
    "B",
    "C",
  ]);
});

test("schemas that all refer to each other give a small definition that still converts ids", async () => {
  const names = Array.from({ length: 30 }, (_, n) => `S${n}`);
  const schemas = Object.fromEntries(
    names.map((name) => [
      name,
      object({ ...Object.fromEntries(names.map((other) => [other, ref(other)])), id: int64 }),
    ]),
  );
  expect(JSON.stringify(only(body(ref("S0")), { schemas }).definition).length).toBeLessThan(5000);
  expect((await call(body(ref("S0")), { S1: { id: "5" } }, { schemas })).body).toBe('{"S1":{"id":5}}');
});

const text =
  (type, status = 200) =>
  () => ({ status, headers: { "content-type": type }, body: status === 204 ? "" : "[1]" });

test.each([
  [{ 200: content(list(integer)), 204: {} }, text("application/json", 204), undefined],
  [{ "2XX": content(list(integer)) }, text("application/json", 202), [1]],
  [{ default: content(list(integer), "*/*") }, text("application/json"), [1]],
  [{ 200: content(string, "text/csv") }, text("text/csv"), "[1]"],
  [{ 200: content(binary, "application/pdf") }, text("application/pdf"), new Uint8Array([91, 49, 93])],
  [{ 200: { content: { "application/json": { schema: pair }, "text/csv": {} } } }, text("text/csv"), "[1]"],
  [{ 404: {} }, text("text/plain"), "[1]"],
  [{ 302: {} }, () => ({ status: 302, headers: { location: "/there" } }), { location: "/there" }],
  [
    { 200: content(object({ books: list(string) })) },
    () => ({ body: { books: ["a"], error: "none" } }),
    { books: ["a"], error: "none" },
  ],
])("a valid response to %j is read", async (responses, answer, result) => {
  expect((await call({ responses }, {}, { answer })).result).toEqual(result);
});

test("XML that was not asked for doesn't pass for the JSON that was", async () => {
  const responses = {
    200: { content: { "application/xml": { schema: pair }, "application/json": { schema: pair } } },
  };
  const answer = () => ({ headers: { "content-type": "application/xml" }, body: "<a/>" });
  await expect(call({ responses }, {}, { answer })).rejects.toMatchObject({ name: "ResponseError" });
});

test.each([
  ["TRACE /books", {}, "TRACE"],
  ["GET /books", body(pair), "can't send one with a GET"],
  ["GET books", {}, "start with"],
  ["GET /a/../b", {}, "segment"],
  ["GET /books?q={q}", { parameters: [query("q")] }, "a placeholder in its path too"],
  ["POST /books", body(pair, "multipart/mixed"), "multipart/mixed"],
  [
    "POST /books",
    { parameters: [{ name: "a", in: "formData" }] },
    "a parameter with no name, or that is not in",
  ],
  [
    "GET /books",
    { parameters: [query("q", list(string), { style: "tabDelimited" })] },
    "the style tabDelimited",
  ],
  ["GET /books", { parameters: [{ name: "a b", in: "header" }] }, "can't be a header's name"],
  ["GET /books", { security: [{ missing: [] }] }, "missing, which the document doesn't define"],
  ["GET /books", { responses: { 101: {} } }, "another protocol"],
])("%s with %j is skipped, and the rest is kept", (route, operation, reason) => {
  const model = modelOf({ [route]: operation, "GET /other": {} });
  expect(model.skipped).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  expect(model.operations).toHaveLength(1);
});

test("the input's schema and example describe what a caller gives", () => {
  const book = object(
    { id: { ...int64, readOnly: true }, authorId: int64, pages: { ...integer, minimum: 10 } },
    { required: ["id", "pages"] },
  );
  const { model } = only(
    {
      parameters: [query("sort", { ...string, enum: ["new"] }, { example: "bad" })],
      ...body(object({ book: ref("Book") }, { required: ["book"] })),
      ...response({}),
    },
    {
      route: "POST /{library}/{shelf}",
      schemas: { Book: book },
      "x-profile": { clientParameters: [{ name: "library" }] },
    },
  );
  const [operation] = model.operations;
  expect(exampleInput(model, operation)).toEqual({ shelf: "shelf", book: { pages: 10 } });
  const schema = inputSchemaOf(model, operation);
  expect(schema).toMatchObject({ required: ["shelf", "book"], additionalProperties: false });
  expect(schema.$defs.Book).toEqual(
    object(
      { authorId: { type: ["string", "integer"] }, pages: book.properties.pages },
      { required: ["pages"] },
    ),
  );
});
