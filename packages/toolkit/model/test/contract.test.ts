import { join } from "node:path";
import { expect, test } from "vitest";
import { checkModel, contractOf, readModel } from "../src/index.ts";
import { buildContract, buildModel } from "../src/load/index.ts";
import { api, body, content, file, folder, integer, modelOf, query, string } from "./documents.ts";

test("a route has what it inherits, with OpenAPI's defaults filled in", () => {
  const document = api(
    { "GET /shelves/{id}": { parameters: [query("q", integer), { name: "Accept", in: "header" }] } },
    { servers: [{ url: "/v1" }], security: [{ key: ["read"] }] },
  );
  Object.assign(document.paths["/shelves/{id}"], {
    parameters: [query("q"), { name: "stray", in: "path" }],
    servers: [{ url: "/v2" }],
  });
  expect(buildContract(document).routes).toMatchObject([
    {
      servers: [{ url: "/v2" }],
      security: [{ key: ["read"] }],
      maturityStated: false,
      effect: "read",
      parameters: [
        { name: "q", schema: integer, style: "form", explode: true, required: false },
        { name: "id", in: "path", schema: string, style: "simple", explode: false, required: true },
      ],
    },
  ]);
});

test("nothing that has meaning is lost: headers, links, callbacks, webhooks and unknown keys", () => {
  const callback = { "{$request.body#/url}": { post: body(string) } };
  const responses = {
    "2xx": {
      ...content(string),
      headers: { "X-Left": { schema: integer } },
      links: { next: { operationId: "a" } },
      novel: 1,
    },
  };
  const contract = buildContract(
    api(
      { "POST /books": { responses, callbacks: { done: callback }, novel: 2, "x-other": 3 } },
      { webhooks: { sold: { post: body(integer) } }, novel: 4 },
    ),
  );
  expect(contract).toMatchObject({ unknown: { novel: 4 }, webhooks: [{ path: "sold", method: "POST" }] });
  const [route] = contract.routes;
  expect(route.unknown).toEqual({ novel: 2 });
  expect(route.callbacks.done).toMatchObject([
    { path: "{$request.body#/url}", parameters: [], requestBody: { required: true } },
  ]);
  expect(route.replies["2XX"]).toMatchObject({
    headers: { "x-left": { schema: integer } },
    links: { next: { operationId: "a" } },
    unknown: { novel: 1 },
  });
});

test("a model is plain JSON, and holds its document's whole contract, skipped routes too", () => {
  const document = api({
    "POST /books": body({ type: "object", properties: { a: string } }),
    "TRACE /books": {},
  });
  const { model } = buildModel(document);
  const stored = checkModel(JSON.parse(JSON.stringify(model)));
  expect(stored).toStrictEqual(model);
  expect(stored.skipped).toHaveLength(1);
  expect(contractOf(stored)).toMatchObject(buildContract(document));
});

test("a model is read from its file or its folder, as an editor may have saved it", () => {
  const model = modelOf({ "GET /books": {} });
  const root = folder({ "model.json": `\ufeff${JSON.stringify(model, null, 2).replaceAll("\n", "\r\n")}` });
  expect(readModel(root)).toEqual(model);
  expect(readModel(join(root, "model.json"))).toEqual(model);
  expect(() => readModel(folder())).toThrow("model.json: no such file");
});

const sound = modelOf({ "POST /books": {} });
test.each([
  ["is not valid JSON", "{"],
  ["is not a model", api({})],
  ["is a model of version 2", { ...sound, version: 2 }],
  ["(at /schemas)", { ...sound, schemas: null }],
  ["(at /operations/0/effect)", { ...sound, operations: [{ ...sound.operations[0], effect: "maybe" }] }],
])("a stored model is refused, saying: %s", (message, saved) => {
  expect(() => readModel(file(saved, "model.json"))).toThrow(message);
});
