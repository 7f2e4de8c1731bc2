import { expect, test } from "vitest";
import { createSandbox } from "../src/index.ts";
import { array, boolean, content, integer, modelOf, object, open, operation, query, string } from "./api.ts";

const range = object({ min: integer, max: integer });
const form = object({ name: string, age: integer, tags: array(string), range }, ["name"]);
const withBody = (id, schema, type) => ({
  post: operation(id, object({}), { requestBody: { required: true, ...content(schema, type) } }),
});
const model = modelOf(
  {
    "/things/{id}": {
      get: operation("getThing", object({}), {
        parameters: [
          { name: "id", in: "path", required: true, schema: integer },
          query("ids", array(integer)),
          query("csv", array(integer), { explode: false }),
          query("pipes", array(boolean), { style: "pipeDelimited", explode: false }),
          query("range", range, { style: "deepObject", explode: true }),
          query("either", { oneOf: [integer, { enum: ["all"] }] }),
          { name: "X-Level", in: "header", schema: { enum: ["low", "high"] } },
        ],
      }),
    },
    "/things/mine": {
      get: operation("getMine", object({}), { parameters: [query("q", string, { required: true })] }),
    },
    "/json": withBody("postJson", form),
    "/form": withBody("postForm", form, "application/x-www-form-urlencoded"),
    "/upload": withBody(
      "upload",
      object({ file: { ...string, format: "binary" }, size: integer }, ["file"]),
      "multipart/form-data",
    ),
    "/problem": {
      post: {
        ...operation("postProblem", undefined, { body: form }),
        responses: {
          204: { description: "" },
          default: {
            description: "",
            ...content(object({ errors: array(object({ msg: string })), status: integer }, ["errors"])),
          },
        },
      },
    },
  },
  { servers: [{ url: "https://shop.example/api/v1" }] },
);

function echoing() {
  const echo = ({ path, query, body }) => ({ path, query, body });
  return open(model, {
    behavior: () => ({ handlers: Object.fromEntries(model.operations.map(({ name }) => [name, echo])) }),
  });
}
const post = (type, body) => ({ method: "POST", headers: { "content-type": type }, body });
const json = (value) => post("application/json", JSON.stringify(value));

test("what an SDK writes in any style is read back with its types", async () => {
  const { api } = echoing();
  const sent = { ids: [1, 2], csv: [3, 4], pipes: [true, false], range: { min: 1, max: 2 }, either: 5 };
  expect(await api.getThing({ id: 7, ...sent })).toEqual({ path: { id: 7 }, query: sent });
  const fields = { name: "7", age: 7, tags: ["a"] };
  expect((await api.postForm(fields)).body).toEqual(fields);
  expect((await api.upload({ file: new File(["x"], "a.txt"), size: 1 })).body).toEqual({
    file: "a.txt",
    size: 1,
  });
});

test.each([
  ["id must be integer", "/things/seven"],
  ["ids[1] must be integer", "/things/7?ids=1&ids=b"],
  ["range.max must be integer", "/things/7?range[max]=b"],
  ["either must be", "/things/7?either=some"],
  ["X-Level must be one of low, high", "/things/7", { headers: { "x-level": "mid" } }],
  ["q is required", "/things/mine"],
  ["name is required", "/json", json({})],
  ["range.min must be integer", "/json", json({ name: "a", range: { min: "1" } })],
  ["Content-Type must be application/json", "/json", post("text/plain", "a")],
  ["age must be integer", "/form", post("application/x-www-form-urlencoded", "name=a&age=old")],
  ["not a valid multipart form", "/upload", post("multipart/form-data; boundary=x", "a")],
])("a 400 says %j", async (message, path, init) => {
  const response = await open(model).send(path, init);
  expect([response.status, await response.json()]).toEqual([
    400,
    { code: "BAD_REQUEST", message: expect.stringContaining(message) },
  ]);
});

test("an error has the shape that the document gives it", async () => {
  const response = await open(model).send("/problem", json({}));
  expect(await response.json()).toEqual({ errors: [{ msg: "name is required" }], status: 400 });
});

test("a base URL may end in the server's path, and an unknown path is a 404", async () => {
  const { send, sandbox } = open(model);
  const statuses = [];
  for (const path of ["/api/v1/things/7", "/things/mine?q=a", "/api/v2/things/7"])
    statuses.push((await send(path)).status);
  expect(statuses).toEqual([200, 200, 404]);
  expect(sandbox.requests.map(({ operationId }) => operationId)).toEqual(["getThing", "getMine", undefined]);
});

test("operations on one route are told apart by a required header", async () => {
  const target = (name) => ({
    post: operation(name, undefined, {
      parameters: [{ name: "X-Target", in: "header", required: true, schema: { enum: [name] } }],
    }),
  });
  const { send, sandbox } = open(modelOf({ "/#one": target("one"), "/#two": target("two") }));
  await send("/", { method: "POST", headers: { "x-target": "two" } });
  expect(sandbox.requests).toMatchObject([{ operationId: "two" }]);
});

test("clientOptions meets basic authentication, and two schemes that go together", async () => {
  const securitySchemes = {
    basic: { type: "http", scheme: "basic" },
    a: { type: "apiKey", in: "header", name: "A" },
    b: { type: "apiKey", in: "query", name: "b" },
  };
  const paths = {
    "/one": { get: operation("one", undefined, { security: [{ basic: [] }] }) },
    "/two": { get: operation("two", undefined, { security: [{ a: [], b: [] }] }) },
  };
  const { api, sandbox } = open(modelOf(paths, { securitySchemes }));
  await api.one();
  await api.two();
  expect(sandbox.requests).toMatchObject([
    { headers: { authorization: expect.stringMatching(/^Basic /) } },
    { query: { b: "sandbox-token" } },
  ]);
});

test("an OAuth flow gets a token", async () => {
  const securitySchemes = {
    oauth: {
      type: "oauth2",
      flows: { clientCredentials: { tokenUrl: "https://login.example/token", scopes: {} } },
    },
  };
  const { sandbox } = open(modelOf({ "/one": { get: operation("one") } }, { securitySchemes }));
  const response = await sandbox.fetch("https://login.example/token", {
    method: "POST",
    body: "grant_type=client_credentials",
  });
  expect(await response.json()).toMatchObject({ access_token: "sandbox-token", token_type: "Bearer" });
});

test("a fault goes by the function's name or the document's id, and a route takes an operation over", async () => {
  const { api, sandbox } = open(
    modelOf({ "/one": { get: operation("things/get-one", object({ n: integer })) } }),
  );
  sandbox.inject("things/get-one", { status: 503, times: 1 });
  sandbox.inject("thingsGetOne", { body: { n: -1 }, times: 1 });
  expect(await api.thingsGetOne()).toEqual({ n: -1 });
  expect(sandbox.requests).toHaveLength(2);
  sandbox.route("GET /one", () => ({ n: -2 }));
  expect(await api.thingsGetOne()).toEqual({ n: -2 });
});

test.each([
  [{}, "model is required"],
  [{ model: { openapi: "3.1.0" } }, "is not a model"],
  [{ model, sead: 1 }, "sead is not known"],
])("a mistake in the options is named", (options, message) => {
  expect(() => createSandbox(options)).toThrow(message);
});

const uuid = "3f2a1b0c-9d8e-4f7a-8b6c-5d4e3f2a1b0c";

// biome-ignore format: a table
test.each([
  ["{id}{ext}", { schema: integer }, { schema: string }, { id: 12, ext: ".json" }],
  ["{id}{ext}", { schema: string }, { schema: string }, { id: "my résumé", ext: ".pdf" }],
  ["{id}{ext}", { schema: string }, { schema: { enum: [".zip", ".tar.gz"] } }, { id: "v1.2", ext: ".tar.gz" }],
  ["{id}{ext}", { schema: integer }, { schema: string, style: "label" }, { id: 12, ext: "csv" }],
  ["{id}{ext}", { schema: string }, { schema: integer, style: "matrix" }, { id: "a", ext: 10 }],
  ["{id}-{ext}", { schema: integer }, { schema: { ...string, format: "uuid" } }, { id: 7, ext: uuid }],
])("two parameters in the segment %s are told apart: %j, %j", async (segment, id, ext, input) => {
  const parameters = Object.entries({ id, ext }).map(([name, each]) => ({ name, in: "path", required: true, ...each }));
  const files = modelOf({ [`/files/${segment}`]: { get: operation("getFile", object({}), { parameters }) } });
  const { api } = open(files, { behavior: () => ({ handlers: { getFile: ({ path }) => path } }) });
  expect(await api.getFile(input)).toEqual(input);
  await expect(open(files).api.getFile(input)).resolves.toBeTypeOf("object");
});
