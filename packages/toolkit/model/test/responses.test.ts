import { clientFrom, operationFrom, responseProblem } from "@codesec/runtime";
import { expect, test } from "vitest";
import { definitionOf, profileOf } from "../src/index.ts";
import { content, integer, list, modelOf, object, only, string } from "./documents.ts";

const JSON_TYPE = "application/json";
const book = object({ id: integer, tags: list(string) }, { required: ["id"] });
const shelf = object({ books: list(book), total: integer });
const promising = (schema) => ({ 200: content(schema) });

/** What a call makes of a response, after checking that `responseProblem` agrees. */
async function outcomeOf(definition, sent, { type = JSON_TYPE, status = 200 } = {}) {
  const text = typeof sent === "string" ? sent : JSON.stringify(sent);
  const bytes = sent instanceof Uint8Array ? sent : new TextEncoder().encode(text);
  const headers = new Headers({ "content-type": type });
  const fetch = async () => new Response(bytes.length ? bytes : null, { status, headers });
  const client = clientFrom({}, { baseUrl: "https://api.example", token: "t", fetch });
  const outcome = await operationFrom(definition)(client).catch((error) => error);
  expect(responseProblem(definition, { status, headers, bytes }) !== undefined).toBe(
    outcome instanceof Error,
  );
  return outcome;
}
const read = (responses, ...sent) =>
  outcomeOf(only({ responses }, { route: "GET /books" }).definition, ...sent);

test.each([
  [book, { id: 1, error: "a field like any other" }],
  [book, { id: 1, labels: ["unknown"] }],
  [object({ error: string }), { error: "described" }],
  [object({ status: string, warnings: list(string) }), { status: "ok", others: [1] }],
  [object({ count: integer, warnings: list(string) }), { count: 3, message: "Imported" }],
  [book, { id: 1, status: "failed" }],
  [shelf, {}],
  [shelf, { books: [{ id: 1 }], others: [1] }],
  [{ type: ["object", "null"], properties: { id: integer } }, null],
  [{ oneOf: [book, list(book)] }, []],
  [{ type: "object" }, { error: "open" }],
  [{ additionalProperties: string }, { error: "open" }],
  [{ additionalProperties: integer }, { passed: 7, error: 2 }],
  [{ additionalProperties: { type: "boolean" } }, { ok: false }],
  [{}, { error: "open" }],
])("under %j, the response %j is passed on whole", async (schema, body) => {
  expect(await read(promising(schema), body)).toEqual(body);
});

test.each([
  [book, { error: "timed out" }],
  [book, { ok: false }],
  [object({ id: integer }), { errorCode: "E1", errorMessage: "timed out" }],
  [object({ id: integer }), { Error: { Code: "Timeout" } }],
  [object({ id: integer }), { status: "fail" }],
  [
    object({ id: integer, status: string }, { required: ["id", "status"] }),
    { status: "error", error: "timed out" },
  ],
  [book, {}],
  [book, null],
  [book, []],
  [book, "plain text"],
  [list(book), { message: "Slow down" }],
  [shelf, { error: "timed out" }],
  [shelf, { volumes: [{ id: 1 }] }],
  [shelf, { books: "none" }],
  [object({ book }, { required: ["book"] }), { book: null }],
  [{ additionalProperties: integer }, { error: "timed out" }],
  [{ additionalProperties: book }, { ok: false }],
  [{ additionalProperties: list(book) }, { fiction: [], error: { code: 504 } }],
  [string, { error: "timed out" }],
  [string, "<!DOCTYPE html><title>Sign in</title>"],
  [{}, '{"cut":['],
])("under %j, the response %j is refused", async (schema, body) => {
  expect(await read(promising(schema), body)).toMatchObject({ name: "ResponseError" });
});

test("a list that a Go server leaves out, or writes as null, is empty", async () => {
  expect(await read(promising(list(book)), null)).toEqual([]);
  expect(await read(promising({ ...shelf, required: ["books"] }), {})).toEqual({ books: [] });
});

test("a 202 that the document doesn't list is no answer, and a 201 for a 200 is", async () => {
  expect(await read(promising(shelf), {}, { status: 202 })).toMatchObject({ name: "ResponseError" });
  expect(await read(promising(shelf), {}, { status: 201 })).toEqual({});
});

test("where any JSON or a string is promised, text is the result", async () => {
  const type = "text/plain";
  expect(await read(promising({}), "pong", { type })).toBe("pong");
  for (const text of ["pong", "12", '{"a":1}'])
    expect(await read(promising(string), text, { type })).toBe(text);
  expect(await read(promising(string), '"pong"')).toBe("pong");
  expect(await read(promising(integer), "9007199254740993")).toBe("9007199254740993");
});

test("where any JSON is promised, a file comes as its bytes, and never as corrupt text", async () => {
  const png = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff]);
  for (const type of ["image/png", "text/csv"]) expect(await read(promising({}), png, { type })).toEqual(png);
  expect(await read(promising({}), "%PDF", { type: "application/pdf" })).toEqual(
    new TextEncoder().encode("%PDF"),
  );
  expect(await read(promising(string), png, { type: "image/png" })).toMatchObject({ name: "ResponseError" });
});

test.each([
  [JSON_TYPE, "[1]", [1]],
  ["text/csv", "a,b", "a,b"],
  ["application/zip", "PK", new Uint8Array([80, 75])],
  ["application/zip", "", undefined],
])("a 200 with no content in the document is read as the %s that it is", async (type, sent, result) => {
  expect(await read({ 200: { description: "" } }, sent, { type })).toEqual(result);
});

test("a 304 is a result only where the document lists it", async () => {
  expect(await read({ ...promising(book), 304: {} }, "", { status: 304 })).toBeUndefined();
  expect(await read(promising(book), "", { status: 304 })).toMatchObject({ name: "ApiError" });
});

test("a profile that still asks for the checks opens, and an earlier model's 200 with no content is read", async () => {
  const profile = { envelopes: true, replyChecks: ["errorKey"] };
  const model = modelOf({ "GET /books": {} }, { "x-profile": profile });
  expect(Object.keys(profileOf(model))).not.toContain("envelopes");
  const earlier = { ...model.operations[0], successes: [{ status: "200", format: "none" }] };
  expect(await outcomeOf(definitionOf(model, earlier), [1])).toEqual([1]);
});

test("where a flag that a convention found is left out, the cursor leads on", async () => {
  const page = object({ books: list(book), next_cursor: string, has_more: { type: "boolean" } });
  const parameters = [{ name: "cursor", in: "query", schema: string }];
  const { definition } = only({ parameters, responses: promising(page) }, { route: "GET /books" });
  const pages = [{ books: [1], next_cursor: "a" }, { books: [2], next_cursor: "b" }, { next_cursor: "b" }];
  const fetch = async () => Response.json(pages.shift());
  const client = clientFrom({}, { baseUrl: "https://api.example", token: "t", fetch });
  const books = [];
  for await (const each of operationFrom(definition).items(client)) books.push(each);
  expect(books).toEqual([1, 2]);
});
