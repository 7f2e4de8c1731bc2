// From a document to the request that a server would get, through the runtime.
import { clientFrom, InputError, operationFrom, PartialFailureError } from "@codesec/runtime";
import { describe, expect, test } from "vitest";
import { definitionOf, exampleInput, inputSchemaOf } from "../src/index.ts";
import {
  body,
  boolean,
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

/** A function that makes the call, and gives what was sent. */
function caller(operation, top?, answer = {}) {
  const send = operationFrom(only(operation, top).definition);
  return async (input, options?) => {
    let request: Request;
    const fetch = async (url, init) => {
      request = new Request(url, init);
      return Response.json(answer);
    };
    await send(clientFrom({}, { baseUrl: "https://api.example", token: "t", fetch }), input, options);
    const { pathname, search } = new URL(request.url);
    const { method, headers } = request;
    return {
      method,
      target: pathname + search,
      type: headers.get("content-type"),
      headers,
      text: await request.text(),
    };
  };
}
async function refusal(call) {
  const error = await call.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}
const inPath = (name, more?) => ({ name, in: "path", required: true, schema: string, ...more });
const reason = (route, operation) => modelOf({ [route]: operation }).skipped[0]?.reason;

describe("read-only fields", () => {
  const madeAt = { ...string, readOnly: true };
  const Part = object({
    name: string,
    madeAt,
    parts: list(ref("Part")),
    byName: { additionalProperties: ref("Part") },
  });
  const put = caller(body(ref("Part")), { schemas: { Part } });

  test.each([[{}], [{ madeAt }]])(
    "are found in unions that recur with no end, with the fields %j",
    (more) => {
      const link = (at) => ref(`Link${at % 30}`);
      const schemas = Object.fromEntries(
        Array.from({ length: 30 }, (_, at) => [
          `Link${at}`,
          object({ ...more, next: link(at + 1), either: { oneOf: [link(at + 2), link(at + 3)] } }),
        ]),
      );
      const model = modelOf({ "PUT /links": body(link(0)) }, { components: { schemas } });
      expect(JSON.stringify(definitionOf(model, model.operations[0])).includes('"omit":["madeAt"]')).toBe(
        "madeAt" in more,
      );
    },
  );

  test("are left out however far down in unions that lead to each other", async () => {
    const link = (at) => ref(`Link${at % 12}`);
    const either = (at) => ({ oneOf: [link(at + 1), link(at + 2)] });
    const schemas = Object.fromEntries(
      Array.from({ length: 12 }, (_, at) => [
        `Link${at}`,
        object({ madeAt, a: either(at), b: link(at + 1) }),
      ]),
    );
    const chain = (length, more) => (length ? { ...more, a: chain(length - 1, more) } : {});
    const { text } = await caller(body(link(0)), { schemas })(chain(20, { madeAt: "then" }));
    expect(JSON.parse(text)).toEqual(chain(20, {}));
  });

  test("include an id and timestamps that only the record's read has, but no other field of the read's", async () => {
    const parameters = [{ name: "key", in: "path", required: true, schema: string }];
    const stored = object({ id: integer, created_at: string, status: string, name: string });
    const model = modelOf({
      "GET /parts/{key}": { parameters, ...response(stored) },
      "PUT /parts/{key}": { parameters, ...body(object({ name: string })) },
    });
    const send = operationFrom(
      definitionOf(
        model,
        model.operations.find(({ method }) => method === "PUT"),
      ),
    );
    const echo = async (...request) => Response.json(await new Request(...request).json());
    const client = clientFrom({}, { baseUrl: "https://api.example", token: "t", fetch: echo });

    expect(await send(client, { key: "a", id: 1, created_at: "x", name: "b" })).toEqual({ name: "b" });
    await expect(send(client, { key: "a", status: "sold" })).rejects.toThrow('no field "status"');
  });

  test("are left out at any depth, and the caller's record is not changed", async () => {
    const leaf = { name: "c", madeAt: "x" };
    const part = {
      madeAt: "x",
      parts: [{ madeAt: "x", parts: [{ parts: [leaf], byName: { madeAt: leaf } }] }],
    };
    expect(JSON.parse((await put(part)).text)).toEqual({
      parts: [{ parts: [{ parts: [{ name: "c" }], byName: { madeAt: { name: "c" } } }] }],
    });
    expect(leaf.madeAt).toBe("x");
  });

  test("can still be sent in extraBody", async () => {
    expect((await put({}, { extraBody: { madeAt: "x" } })).text).toBe('{"madeAt":"x"}');
  });

  test("fill the path without reaching the body", async () => {
    const operation = { parameters: [inPath("id")], ...body(object({ id: madeAt, name: string })) };
    const sent = await caller(operation, { route: "PUT /books/{id}" })({ id: "7", name: "a" });
    expect(sent).toMatchObject({ target: "/books/7", text: '{"name":"a"}' });
  });
});

test("a required name that is no field is no input, except on a map", () => {
  const names = (schema) => only(body(schema)).inputs.map(({ name }) => name);
  expect(names(object({ shelfId: string }, { required: ["shelf_id"] }))).toEqual(["shelfId"]);
  expect(names({ type: "object", additionalProperties: string, required: ["en"] })).toEqual(["en"]);
  const { model } = only(body(object({ book: object({ shelfId: string }, { required: ["shelf_id"] }) })));
  expect(inputSchemaOf(model, model.operations[0]).properties.book.required).toEqual([]);
});

test("a required query parameter can't be left out", async () => {
  const call = caller({ parameters: [query("kind", string, { required: true })] }, { route: "GET /books" });
  expect(await refusal(call({}))).toContain("kind is missing");
});

test("an empty list of ids is refused anywhere in a write, unless it is meant", async () => {
  const operation = body(object({ tags: list(string), rows: list(object({ bookIds: list(integer) })) }));
  const call = caller(operation);
  expect(await refusal(call({ rows: [{ bookIds: [] }] }))).toContain("bookIds is empty");
  await refusal(call({}, { extraBody: { rows: [{ bookIds: [] }] } }));
  expect((await call({ tags: [], rows: [] })).text).toBe('{"tags":[],"rows":[]}');
  expect((await call({ rows: [{ bookIds: [] }] }, { allowEmptyIds: true })).text).toContain('"bookIds":[]');
  await caller(body(object({ excludeIds: list(string) })))({ excludeIds: [] });
  await caller({ ...operation, "x-effect": "read" })({ rows: [{ bookIds: [] }] });
  await refusal(caller(body(list(integer)), { route: "DELETE /books" })({ body: [] }));
});

test.each([
  ["ids_to_delete", list(string)],
  ["users", { ...list(integer), description: "IDs of the users to archive" }],
])("%s is a list of ids", async (name, schema) => {
  expect(await refusal(caller(body(object({ [name]: schema })))({ [name]: [] }))).toContain(
    `${name} is empty`,
  );
});

test.each(["", null])("a DELETE is not sent with %j for a parameter", async (owner) => {
  const remove = caller({ parameters: [query("owner", string)] }, { route: "DELETE /books" });
  expect(await refusal(remove({ owner }))).toContain("owner is empty");
  expect((await remove({ owner: "ann" })).target).toBe("/books?owner=ann");
});

test.each([
  ["Bulk delete alerts", object({ severity: string, read: boolean }), { read: false }, { severity: "low" }],
  ["Bulk delete hosts", object({ names: list(string) }), { names: [] }, { names: ["a"] }],
  [
    "Bulk update",
    object({ ids: list(string), state: string }),
    { state: "shut" },
    { ids: ["a"], state: "shut" },
  ],
  [
    "Bulk update",
    object({ ids: list(string), data: object({ state: string }) }, { required: ["data"] }),
    { data: { state: "shut" } },
    { ids: ["a"], data: { state: "shut" } },
  ],
])("with no overlay, %s must select something (%#)", async (summary, schema, unselected, selected) => {
  const call = caller({ summary, ...body(schema) });
  expect(await refusal(call(unselected))).toContain("allowUnfiltered");
  expect(JSON.parse((await call(selected)).text)).toEqual(selected);
});

describe("a bulk write with a flat body", () => {
  const fields = { kind: string, book_ids: list(integer), shelves: list(string), lent: boolean };
  const limit = { ...integer, default: 3 };
  const operation = {
    summary: "Bulk move",
    ...body(object({ ...fields, new_state: string, new_note: string, limit }, { required: ["kind"] })),
    ...response(object({ num_moved: integer })),
  };
  const guarded = (moved = 1) =>
    caller(
      {
        ...operation,
        "x-bulk": {
          selectors: ["book_ids", "shelves", "lent"],
          changes: ["new_state", "new_note"],
          limit: { input: "limit", count: "num_moved", ids: "book_ids" },
        },
      },
      {},
      { num_moved: moved },
    );
  const move = { kind: "book", new_state: "lost" };

  test.each([
    [move, "Without book_ids or shelves or lent"],
    [{ ...move, lent: false }, "may read lent as not set"],
    [{ ...move, shelves: ["a"], book_ids: [] }, "book_ids is empty"],
    [{ ...move, shelves: ["a"], book_ids: undefined }, "book_ids is empty"],
    [{ kind: "book", book_ids: [1] }, "Without new_state or new_note"],
    [{ new_state: "lost", book_ids: [1] }, "kind is missing"],
    [{ ...move, book_ids: [1, 2, 3, 4] }, "the server stops at 3"],
  ])("refuses %j", async (input, message) => {
    expect(await refusal(guarded()(input))).toContain(message);
  });

  test("doesn't read as done when the server stopped at its limit", async () => {
    const input = { ...move, shelves: ["a"] };
    await expect(guarded(3)(input)).rejects.toBeInstanceOf(PartialFailureError);
    await expect(guarded(2)({ ...input, limit: 1 })).rejects.toMatchObject({ result: { num_moved: 2 } });
    await guarded(2)(input);
    await guarded(3)(input, { allowPartial: true });
    await guarded(5)({ ...move, book_ids: [1, 2, 3] });
    await guarded()({ ...move, lent: false }, { allowUnfiltered: true });
  });

  test("is found from the document's words, and must select something", async () => {
    expect(only(operation).evidence).toEqual({ bulk: 'Its summary says "bulk".' });
    await refusal(caller(operation)(move));
    await refusal(caller(operation)({ ...move, shelves: ["a"], book_ids: [] }));
    expect((await caller(operation)({ ...move, shelves: ["a"] })).text).toContain("shelves");
    expect(only({ operationId: "batchCreate", ...body(object({ books: list(string) })) }).bulk).toEqual({});
    const scoped = {
      summary: "Bulk move",
      ...body(object({ shopId: string, ids: list(string), type: string })),
    };
    expect(only(scoped, { route: "POST /{shopSlug}/move" }).bulk).toEqual({ maySelect: ["ids"] });
    expect(only({ ...operation, "x-bulk": false }).bulk).toBeUndefined();
    expect(only({ ...operation, "x-effect": "read" }).bulk).toBeUndefined();
    expect(only({ description: "Moves a book. For bulk moves, see below." }).bulk).toBeUndefined();
  });

  test("with no overlay, an empty or misspelt part can't widen it", async () => {
    const filter = object({ name: string, lent: boolean });
    const fields = { book_ids: list(string), shelves: list(string), include_lost: boolean, filter };
    const remove = caller({ operationId: "batchDelete", ...body(object(fields)) });
    for (const input of [
      { include_lost: true },
      { shelves: [""] },
      { shelves: ["a"], book_ids: null },
      { shelves: ["a"], book_ids: undefined },
      { filter: { nmae: "a" } },
      { filter: { name: "", lent: true } },
    ]) {
      await refusal(remove(input));
    }
    expect((await remove({ filter: { name: "a" }, include_lost: true })).text).toContain("name");
    expect((await remove({ filter: {} }, { allowUnfiltered: true })).text).toBe('{"filter":{}}');
  });

  test("a filter that holds itself is checked at every depth", async () => {
    const schemas = { Filter: object({ name: string, not: ref("Filter"), or: list(ref("Filter")) }) };
    const remove = caller(
      { operationId: "batchDelete", ...body(object({ filter: ref("Filter") })) },
      { components: { schemas } },
    );
    const around = (inner) => ({ filter: { or: [{ not: { or: [inner] } }] } });
    expect(await refusal(remove(around({ nmae: "a" })))).toContain("nmae");
    expect(JSON.parse((await remove(around({ name: "a" }))).text)).toEqual(around({ name: "a" }));
  });

  test.each([
    [{ selectors: ["ids"] }, '"ids" in selectors'],
    [{ changes: ["new_state"] }, "needs filter or selectors"],
    [{ selectors: ["lent"], limit: { input: "limit", count: "moved" } }, "limit.count"],
    [{ selectors: ["lent"], limit: { input: "kind", count: "num_moved" } }, "limit.input"],
  ])("is not generated with the guard %j", (guard, message) => {
    expect(() => only({ ...operation, "x-bulk": guard })).toThrow(message);
  });
});

describe("paths", () => {
  const note = caller(
    { parameters: [inPath("trail", { allowReserved: true })] },
    { route: "GET /notes/{trail}" },
  );

  test("keep a value's slashes under allowReserved", async () => {
    expect((await note({ trail: "clay/red/a b?#%2F" })).target).toBe("/notes/clay/red/a%20b%3F%23%252F");
  });

  test.each(["a/../b", "./a", "..", "/a", "a//b", "a/", ""])("refuse %j", async (trail) => {
    expect(await refusal(note({ trail }))).toContain("trail");
  });

  test("in a router's spelling are mended, or else skipped", async () => {
    const operation = { parameters: [inPath("id")] };
    for (const route of ["GET /tasks/:id", "GET /tasks/<int:id>"])
      expect((await caller(operation, { route })({ id: "7" })).target).toBe("/tasks/7");
    expect(reason("DELETE /tasks", operation)).toContain("no place for the path parameter id");
    expect(reason("GET /tasks/:id", {})).toContain("no parameter declares");
  });
});

test("a query is written as OpenAPI's tables say", async () => {
  const parameters = [
    query("to", string, { allowReserved: true }),
    query("of", list(string), { style: "pipeDelimited" }),
  ];
  const call = caller({ parameters }, { route: "GET /books" });
  expect((await call({ to: "a/b%2Fc 5%&", of: ["x", "y"] })).target).toBe(
    "/books?to=a/b%2Fc%205%25%26&of=x%7Cy",
  );
  expect(await refusal(call({ of: ["x|y"] }))).toContain("separated by pipes");
});

test("a part that can't be written is skipped or refused, and never JSON under another label", async () => {
  const upload = (meta, encoding) => ({
    requestBody: {
      content: { "multipart/form-data": { schema: object({ meta }), encoding: { meta: encoding } } },
    },
  });
  const xml = { contentType: "application/xml" };
  expect(reason("POST /a", upload(object({ a: string }), xml))).toContain(
    "can't be written as application/xml",
  );
  expect(reason("POST /a", upload(string, { headers: { "X-Sum": { required: true } } }))).toContain(
    "header x-sum",
  );
  expect(await refusal(caller(upload({}, xml))({ meta: { a: 1 } }))).toContain("goes as application/xml");
  expect((await caller(upload(string, xml))({ meta: "<a/>" })).text).toContain("application/xml\r\n\r\n<a/>");
});

describe("a body with several media types", () => {
  const linked = object({ link: string }, { required: ["link"] });
  const content = {
    "application/json": { schema: linked },
    "multipart/form-data": {
      schema: object({ file: { ...string, format: "binary" } }, { required: ["file"] }),
    },
    "application/x-www-form-urlencoded": { schema: linked },
    "application/xml": { schema: linked },
  };
  const operation = { requestBody: { required: true, content } };
  const as = (type) => ({ headers: { "Content-Type": type } });
  const add = caller(operation);

  test("goes as the one that the input fits", async () => {
    expect(await add({ link: "a", file: undefined })).toMatchObject({
      type: "application/json",
      text: '{"link":"a"}',
    });
    expect((await add({ file: new Blob(["a"]) })).type).toMatch(/^multipart\/form-data; boundary=/);
    await refusal(add({ link: "a", file: new Blob(["a"]) }));
    expect(await refusal(add({ link: 5 }))).toContain("link must be a string");
  });

  test("goes as the one that a header names", async () => {
    expect((await add({ link: "a" }, as("application/x-www-form-urlencoded"))).text).toBe("link=a");
    expect(await add({ body: "<a/>" }, as("application/xml"))).toMatchObject({
      type: "application/xml",
      text: "<a/>",
    });
    expect((await add({ file: "a" }, as("multipart/form-data"))).type).toContain("boundary=");
    await refusal(add({ link: "a" }, as("application/xml")));
  });

  test("has the inputs of all, and an example of one", () => {
    const { model, inputs } = only(operation);
    expect(inputs.map(({ name, required }) => [name, required])).toEqual([
      ["file", false],
      ["link", false],
    ]);
    expect(Object.keys(exampleInput(model, model.operations[0]))).toEqual(["file"]);
  });
});

test("a body that is a discriminator's parent takes its subtypes' fields, and a subtype not its sibling's", async () => {
  const schemas = {
    Pot: object({ shape: string }, { discriminator: { propertyName: "shape" } }),
    Tall: { allOf: [ref("Pot"), object({ height: integer })], "x-ms-discriminator-value": "tall" },
    Jug: { allOf: [ref("Pot")] },
  };
  const input = { shape: "tall", height: 2 };
  expect(JSON.parse((await caller(body(ref("Pot")), { schemas })(input)).text)).toEqual(input);
  await refusal(caller(body(ref("Jug")), { schemas })(input));
  expect(Object.keys(modelOf({}, { schemas }).schemas.Pot.discriminator.mapping)).toEqual(["tall", "Jug"]);
});

describe("OpenAPI 3.2", () => {
  const top = { openapi: "3.2.0" };
  const whole = (type) => ({
    name: "q",
    in: "querystring",
    content: { [type]: { schema: object({ a: string }) } },
  });

  test("QUERY is a read with a body", async () => {
    const operation = body(object({ tint: string }));
    const where = { ...top, route: "QUERY /tiles" };
    expect(only(operation, where).effect).toBe("read");
    expect(await caller(operation, where)({ tint: "red" })).toMatchObject({
      method: "QUERY",
      text: '{"tint":"red"}',
    });
  });

  test("other methods are operations, or are listed as skipped", () => {
    const item = {
      additionalOperations: { COPY: response({}), CONNECT: response({}) },
      "x-any-method": response({}),
    };
    const { operations, skipped } = modelOf({}, { ...top, paths: { "/a": item } });
    expect(operations).toMatchObject([{ method: "COPY", effect: "write" }]);
    expect(skipped.map(({ method }) => method)).toEqual(["X-ANY-METHOD", "CONNECT"]);
  });

  test.each([
    ["application/x-www-form-urlencoded", "/books?a=b%20c"],
    ["application/json", "/books?%7B%22a%22%3A%22b%20c%22%7D"],
  ])("a whole query is written as %s", async (type, target) => {
    expect((await caller({ parameters: [whole(type)] }, top)({ q: { a: "b c" } })).target).toBe(target);
  });

  test("the style cookie is not percent-encoded", async () => {
    const call = caller({ parameters: [{ name: "c", in: "cookie", style: "cookie", schema: string }] }, top);
    expect((await call({ c: "a&b=/" })).headers.get("cookie")).toBe("c=a&b=/");
    await refusal(call({ c: "a; admin=1" }));
  });
});
