import { expect, test } from "vitest";
import { api, diff, file, generated, integer, json, object, report, string } from "./documents.ts";

const swagger = (properties) => ({
  swagger: "2.0",
  info: { title: "Things", version: "1" },
  produces: ["application/json"],
  paths: {
    "/things": {
      post: {
        operationId: "makeThing",
        responses: { 200: { description: "Made", schema: { $ref: "#/definitions/Thing" } } },
      },
    },
  },
  definitions: { Thing: object(properties) },
});

test("Swagger 2.0 is compared with itself, with OpenAPI 3, and with an SDK", async () => {
  const [was, is] = [swagger({ a: string }), swagger({})];
  const current = api({ responses: { 200: json(object({ a: string })) } });
  const removal = ["breaking makeThing: response field a was removed"];
  expect((await diff(was, is)).lines).toEqual(removal);
  expect((await diff(was, current)).lines).toEqual([]);
  expect((await report("provider", file(is), "--api", generated(current))).lines).toEqual(removal);
});

const modern = (item) => ({ openapi: "3.2.0", paths: { "/things": item } });
const events = (fields) =>
  modern({
    get: { responses: { 200: { content: { "application/jsonl": { itemSchema: object(fields) } } } } },
  });
const asking = (fields) => ({ requestBody: json(object(fields)) });
const querystring = (name, fields) =>
  modern({
    get: {
      parameters: [
        {
          name,
          in: "querystring",
          content: { "application/x-www-form-urlencoded": { schema: object(fields) } },
        },
      ],
    },
  });
const query = (schema) => modern({ get: { parameters: [{ name: "a", in: "query", schema }] } });

// biome-ignore format: a table
test.each([
  ["itemSchema", events({ a: string }), events({}), ["GET /things: response field [].a was removed"]],
  ["QUERY", modern({ query: asking({ a: string }) }), modern({ query: asking({}) }), ["QUERY /things: request field a was removed"]],
  ["additionalOperations", modern({ get: {}, additionalOperations: { COPY: {} } }), modern({ get: {} }), ["COPY /things: operation was removed"]],
  ["querystring", querystring("q", { a: string }), querystring("q", {}), ["GET /things: query parameter q.a was removed"]],
  ["a querystring's name, which is not sent", querystring("q", { a: string }), querystring("r", { a: string }), []],
  ["a parameter that moves into a querystring", query(string), querystring("q", { a: string }), []],
  ["one that is retyped as it moves", query(string), querystring("q", { a: integer }), ["GET /things: query parameter a changed type from string to integer"]],
])("OpenAPI 3.2: %s", async (_, was, is, expected) => {
  expect((await diff(was, is)).lines).toEqual(expected.map((line) => `breaking ${line}`));
});
