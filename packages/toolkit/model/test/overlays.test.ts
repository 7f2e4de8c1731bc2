import { join } from "node:path";
import { expect, test } from "vitest";
import { definitionOf } from "../src/index.ts";
import { loadModel, overlayTarget } from "../src/load/index.ts";
import { api, body, file, folder, object, query, ref, string } from "./documents.ts";

const library = api(
  {
    "GET /books": { tags: ["a"], summary: "Old", parameters: [query("a"), query("b"), query("c")] },
    "POST /books": body(ref("Search")),
  },
  { openapi: "3.0.3", schemas: { Search: { allOf: [object({ filter: object({ title: string }) })] } } },
);
const [GET, POST] = ["$.paths['/books'].get", "$.paths['/books'].post"];
const SCHEMA = `${POST}.requestBody.content['application/json'].schema`;

const overlay = (actions, version = "1.1.0") =>
  file({ overlay: version, info: { title: "Ours", version: "1" }, actions }, "overlay.yaml");
const load = (actions, documents = [file(library)]) => loadModel(documents, { overlays: [overlay(actions)] });
const listing = async (...actions) => (await load(actions)).model.operations[0];

test("an update merges objects, adds to lists and replaces plain values", async () => {
  expect(await listing({ target: GET, update: { tags: ["b"], "x-name": "find" } })).toMatchObject({
    tags: ["a", "b"],
    name: "find",
    summary: "Old",
  });
  expect(
    await listing({ target: `${GET}.tags`, update: "b" }, { target: `${GET}.summary`, update: "New" }),
  ).toMatchObject({ tags: ["a", "b"], summary: "New" });
});

test("remove takes every match out of a list, and copy brings a node from elsewhere", async () => {
  const target = `${GET}.parameters[?@.in == 'query' && @.schema && @.name != 'b']`;
  expect((await listing({ target, remove: true })).inputs).toMatchObject([{ name: "b" }]);
  expect((await listing({ target: `${GET}.tags`, copy: "$.info.title" })).tags).toEqual(["a", "Books"]);
});

test("overlays apply in order, and 1.0 may replace a value of another kind", async () => {
  const overlays = [
    overlay([{ target: GET, update: { "x-name": { a: 1 } } }]),
    overlay([{ target: GET, update: { "x-name": "find" } }], "1.0.0"),
  ];
  expect((await loadModel([file(library)], { overlays })).model.operations[0].name).toBe("find");
});

test("a target reaches into other files, and changes only one use of what is shared", async () => {
  const root = folder({
    "openapi.yaml":
      "openapi: 3.1.0\npaths:\n  /books: {$ref: item.yaml}\n  /shelves: {$ref: item.yaml}\n  /a: &a {post: {}}\n  /b: *a",
    "item.yaml": { post: { responses: {} } },
  });
  const actions = [POST, "$.paths['/a'].post"].map((target) => ({ target, update: { "x-effect": "read" } }));
  const { model } = await load(actions, [join(root, "openapi.yaml")]);
  expect(model.operations.map(({ effect }) => effect)).toEqual(["read", "write", "read", "write"]);
});

test("with several documents a target must match in one, and not only in a route that is left out", async () => {
  const documents = [
    file(api({ "GET /books/{id}": {} })),
    file(api({ "GET /books": {}, "GET /books/{key}": {} })),
  ];
  const update = { "x-name": "find" };
  expect((await load([{ target: GET, update }], documents)).model.operations[1].name).toBe("find");
  await expect(load([{ target: "$.paths['/books/{key}'].get", update }], documents)).rejects.toThrow(
    "x-name would be lost",
  );
});

test("overlayTarget finds a field through $ref and allOf", async () => {
  const target = overlayTarget(library, [
    "paths",
    "/books",
    "post",
    "requestBody",
    "content",
    "application/json",
    "schema",
    "properties",
    "filter",
  ]);
  expect(target).toBe("$.components.schemas.Search.allOf[0].properties.filter");
  const { model } = await load([{ target, update: { "x-filter": true } }]);
  expect(definitionOf(model, model.operations[1]).filters).toEqual(["filter"]);
});

test.each([
  [
    { target: "$.paths['/tomes'].get", update: {} },
    "$.paths['/tomes'].get matches nothing: it gets as far as $.paths",
  ],
  [{ target: "$.paths['/tomes']", remove: true }, "matches nothing"],
  [
    { target: `${SCHEMA}.properties.filter`, update: {} },
    "is a $ref, which a target doesn't follow. Start from $.components.schemas.Search",
  ],
  [
    { target: SCHEMA, update: { properties: { filter: { "x-filter": true } } } },
    "properties is put beside a $ref",
  ],
  [{ target: "$.paths['/books']", update: { "x-effect": "read" } }, "x-effect is read only on an operation"],
  [{ target: "$.paths./books", update: {} }, "has no valid JSONPath"],
  [{ target: GET, update: { tags: "b" } }, "can't merge a plain value into tags"],
  [{ target: GET, update: { "x-effect": "reads" } }, "x-effect must be"],
  [{ target: GET, update: { "x-pagination": { cursor: "z", items: "" } } }, 'the cursor "z"'],
  [{ target: GET, update: { "x-efect": "write" } }, "Did you mean x-effect?"],
  [{ target: GET, update: { pagination: {} } }, "Did you mean x-pagination?"],
  [{ target: SCHEMA, update: { "X-Fliter": true } }, "Did you mean x-filter?"],
  [{ target: SCHEMA, update: { "x-id": "true" } }, "x-id must be true or false"],
  [{ target: `${GET}.responses..schema`, update: { "x-filter": true } }, "no request uses"],
  [{ target: "$.components.schemas", update: { Old: { "x-filter": true } } }, "no request uses"],
  [{ target: "$", update: { "x-profile": { clientParameters: [{ name: "shelf" }] } } }, "is in no path"],
  [{ target: GET, copy: "$.paths.*.*" }, "must copy one node"],
  [{ target: GET, updates: {} }, "unknown key updates"],
  [{ target: GET, update: null, "x-effect": "read" }, "beside its update"],
  [{ target: GET }, "needs one of"],
  [{ target: "$", remove: true }, "the whole document"],
  [{ update: {} }, "needs a target"],
])("the action %j is an error at its place in the overlay", async (action, message) => {
  const { problems } = await load([{ target: POST, update: {} }, action]).catch((error) => error);
  expect(problems).toMatchObject([
    {
      file: expect.stringContaining("overlay.yaml"),
      pointer: "/actions/1",
      message: expect.stringContaining(message),
    },
  ]);
});

test("every lost target is named at once, with overlays that can't be read", async () => {
  const lost = overlay([
    { target: "$.a", remove: true },
    { target: "$.b", remove: true },
  ]);
  const { problems } = await loadModel([file(library)], {
    overlays: [lost, file(library), overlay([], "2.0.0"), "absent.yaml"],
  }).catch((error) => error);
  expect(problems.map(({ message }) => message)).toEqual([
    "the action on $.a matches nothing",
    "the action on $.b matches nothing",
    'is not an OpenAPI overlay: it has no "overlay" field',
    "is Overlay 2.0.0; only 1.0 and 1.1 are read",
    "no such file",
  ]);
});

test("an overlay's keys stay keys", async () => {
  await load([{ target: "$.info", update: JSON.parse('{"__proto__": {"polluted": true}}') }]);
  expect({}.polluted).toBeUndefined();
});

test("a guard may fall on responses too, and other tools' extensions are let be", async () => {
  const { model } = await load([
    { target: `${POST}..schema`, update: { "x-filter": true } },
    { target: GET, update: { "x-codeSamples": [], "x-internal": true } },
  ]);
  expect(definitionOf(model, model.operations[1]).filters).toEqual(["filter"]);
});
