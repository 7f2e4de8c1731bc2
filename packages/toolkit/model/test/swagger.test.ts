import { join } from "node:path";
import { expect, test } from "vitest";
import { definitionOf, flatten } from "../src/index.ts";
import { loadContract, loadModel } from "../src/load/index.ts";
import { file, folder, object, string } from "./documents.ts";

const responses = { 204: { description: "done" } };
const swagger = (paths, more?) => ({
  swagger: "2.0",
  info: { title: "Books", version: "1" },
  paths,
  ...more,
});
const listIn = (place, collectionFormat?) => ({
  name: "ids",
  in: place,
  type: "array",
  items: string,
  collectionFormat,
});

async function posting(...parameters) {
  const { model } = await loadModel([file(swagger({ "/a": { post: { parameters, responses } } }))]);
  return model.skipped[0] ?? definitionOf(model, model.operations[0]);
}

test("a Swagger 2.0 document in several files gives a model and a contract", async () => {
  const put = {
    operationId: "putBook",
    "x-beta": true,
    parameters: [{ $ref: "parts.yaml#/id" }, { $ref: "parts.yaml#/book" }],
    responses: { 200: { description: "ok", schema: { $ref: "parts.yaml#/Book" } } },
  };
  const root = folder({
    "api.yaml": swagger(
      { "/books/{id}": { put } },
      { host: "books.example", basePath: "/v1", securityDefinitions: { Basic: { type: "basic" } } },
    ),
    "parts.yaml": {
      id: { name: "id", in: "path", required: true, type: "integer" },
      book: { name: "book", in: "body", required: true, schema: { $ref: "#/Book" } },
      Book: object({ title: { ...string, "x-nullable": true } }),
    },
  });
  const { model, warnings } = await loadModel([join(root, "api.yaml")]);
  const [{ inputs, successes, maturity }] = model.operations;
  expect([warnings, maturity, model.profile.baseUrl]).toEqual([[], "beta", "https://books.example/v1"]);
  expect(inputs.map(({ name, schema }) => [name, schema.type])).toEqual([
    ["id", "integer"],
    ["title", ["string", "null"]],
  ]);
  expect(flatten(model, successes[0].schema).properties).toHaveProperty("title");
  expect((await loadContract(join(root, "api.yaml"))).routes).toMatchObject([{ operationId: "putBook" }]);
});

test("lists keep their collectionFormat, and a file goes as multipart", async () => {
  expect((await posting(listIn("query"))).parameters).toMatchObject([{ explode: false }]);
  expect((await posting(listIn("formData"))).payload.fields).toEqual({
    ids: { style: "form", explode: false },
  });
  expect((await posting(listIn("formData", "multi"))).payload.fields).toBeUndefined();
  expect(
    (await posting({ name: "scan", in: "formData", type: "file" }, listIn("formData", "pipes"))).payload,
  ).toMatchObject({
    format: "multipart",
    fields: { ids: { style: "pipeDelimited" } },
  });
});

test.each([listIn("query", "tsv"), listIn("header", "pipes"), listIn("formData", "tsv")])(
  "a list in $in as $collectionFormat is skipped with the reason",
  async (parameter) => {
    expect((await posting(parameter)).reason).toContain(parameter.collectionFormat);
  },
);

test("a broken reference costs only the operation that has it", async () => {
  const broken = { responses: { 200: { description: "ok", schema: { $ref: "#/definitions/Gone" } } } };
  const lost = { parameters: [{ $ref: "#/parameters/gone" }], responses };
  const { model } = await loadModel([
    file(swagger({ "/a": { get: broken, put: { responses }, delete: lost } })),
  ]);
  expect(model.operations.map(({ method }) => method)).toEqual(["PUT"]);
  expect(model.skipped).toMatchObject([
    { method: "GET", damaged: true },
    { method: "DELETE", damaged: true },
  ]);
});
