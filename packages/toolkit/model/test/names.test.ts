import { expect, test } from "vitest";
import { buildModel, loadModel } from "../src/load/index.ts";
import { api, file, integer, modelOf, object, only, ref, response, string } from "./documents.ts";

const named = (ids) =>
  Object.fromEntries(Object.entries(ids).map(([route, operationId]) => [route, { operationId }]));
const namesIn = ({ operations }) =>
  Object.fromEntries(operations.map(({ method, path, name }) => [`${method} ${path}`, name]));

test.each([
  ["listHTTPRoutes", "listHTTPRoutes"],
  ["repos/get", "reposGet"],
  ["Service_Method", "serviceMethod"],
  ["list-CVEs.v2", "listCVEsV2"],
  ["LIST_BOOKS", "listBooks"],
  ["créer livre", "creerLivre"],
  ["delete", "deleteOperation"],
  ["then", "thenOperation"],
  ["CreateClient", "createClientOperation"],
  ["2fa_start", "get2faStart"],
  ["a = 1; b()", "a1B"],
  ["本", "getShelvesByShelfIdBooks"],
  [undefined, "getShelvesByShelfIdBooks"],
])("the operationId %j gives the name %s", (operationId, name) => {
  expect(only({ operationId }, { route: "GET /shelves/{shelf_id}/books" }).name).toBe(name);
});

test("contested names don't depend on the document's order, nor on other operations", () => {
  const ids = {
    "GET /a/b": "find",
    "GET /a": "find",
    "PUT /c": "Find",
    "GET /x-y": undefined,
    "GET /x_y": undefined,
  };
  const names = namesIn(modelOf(named(ids)));
  expect(names).toMatchObject({
    "GET /a": "find",
    "GET /a/b": "findGetAB",
    "PUT /c": "findPutC",
    "GET /x-y": "getXY",
  });
  expect(new Set(Object.values(names)).size).toBe(5);
  const grown = Object.fromEntries([["GET /a/a", "find"], ...Object.entries(ids).reverse()]);
  expect(namesIn(modelOf(named(grown)))).toMatchObject(names);
});

test("given the earlier model, a newcomer can't take an operation's name", () => {
  const previous = modelOf(named({ "DELETE /books/{id}": "remove" }));
  const { model } = buildModel(api(named({ "DELETE /books": "remove", "DELETE /books/{id}": "remove" })), {
    previous,
  });
  expect(namesIn(model)).toEqual({ "DELETE /books": "removeDeleteBooks", "DELETE /books/{id}": "remove" });
});

test("x-name and x-command win", () => {
  const model = modelOf({
    "GET /a": { operationId: "find" },
    "GET /b": { "x-name": "find", "x-command": ["my", "own"] },
  });
  expect(model.operations).toMatchObject([
    { name: "findGetA" },
    { name: "find", group: "my", command: "own" },
  ]);
});

test("a command drops its group's word, unless two would then be alike", () => {
  const tags = ["Books"];
  const model = modelOf({
    "GET /a": { tags, operationId: "listBooks" },
    "GET /b": { tags, operationId: "getBook" },
    "GET /c": { tags, operationId: "getBooks" },
    "GET /api/v2/{id}/libraries": { operationId: "listOldLibraries" },
  });
  expect(model.operations.map(({ group, command }) => `${group} ${command}`)).toEqual([
    "books list",
    "books get-book",
    "books get-books",
    "libraries list-old",
  ]);
});

test("of several documents the first wins a route and a name, and each keeps its own schemas", async () => {
  const schemas = (id) => ({ Id: id, Book: object({ id: ref("Id") }), Same: string });
  const first = api(named({ "GET /books/{id}": "find" }), { schemas: schemas(string) });
  const second = api(
    {
      "GET /books/{key}": { operationId: "other" },
      "GET /a": { operationId: "find", ...response(ref("Book")) },
    },
    { schemas: schemas(integer) },
  );
  const { model, warnings } = await loadModel([file(first), file(second)]);
  expect(namesIn(model)).toEqual({ "GET /books/{id}": "find", "GET /a": "findGetA" });
  expect(model.operations[1].successes[0].schema).toEqual({ $ref: "#/schemas/Book-2" });
  expect(model.schemas).toMatchObject({
    Id: string,
    "Id-2": integer,
    "Book-2": object({ id: { $ref: "#/schemas/Id-2" } }),
  });
  expect(Object.keys(model.schemas)).toHaveLength(5);
  expect(warnings).toMatchObject([{ message: expect.stringContaining("GET /books/{key} is left out") }]);
});
