// With an SDK on one side, a change is judged by what it does to that SDK's users.
import { buildModel } from "@codesec/model/load";
import { expect, test } from "vitest";
import { compareModels } from "../src/index.ts";
import {
  api,
  array,
  diff,
  file,
  folder,
  generated,
  generatedWith,
  giving,
  integer,
  json,
  object,
  ref,
  report,
  run,
  string,
  taking,
} from "./documents.ts";

const against = (sdk, document, ...args) => report("provider", file(document), "--api", sdk, ...args);
const verdicts = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const modelOf = (document) =>
  JSON.parse(JSON.stringify(buildModel(JSON.parse(JSON.stringify(document))).model));
const state = (...values) => object({ state: { type: ["string", "null"], enum: values } });

// biome-ignore format: a table
test.each([
  ["a response's enum gains a value", giving(state("a", "b")), giving(state("a", "b", "c")), ["additive open-enum-value-added"]],
  ["a response's enum gains null", giving(state("a", "b")), giving(state("a", "b", null)), ["breaking enum-value-added"]],
  ["a response's constant gains a value", giving(state("a")), giving(state("a", "b")), ["breaking enum-value-added"]],
  ["a request's enum loses a value", taking(state("a", "b")), taking(state("a")), ["breaking enum-value-removed"]],
])("%s", async (_, was, is, expected) => {
  expect(verdicts(await against(generated(was), is))).toEqual(expected);
  expect(verdicts({ findings: compareModels(modelOf(was), modelOf(is)) })).toEqual(expected);
  expect((await diff(was, is)).status).toBe(1);
});

test("a tag that narrows a union is not open, though it has several values", async () => {
  const pets = (...cats) =>
    giving(
      { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind" } },
      { schemas: { Cat: object({ kind: { enum: cats } }), Dog: object({ kind: { const: "dog" } }) } },
    );
  expect(verdicts(await against(generated(pets("cat", "lion")), pets("cat", "lion", "lynx")))).toContain(
    "breaking subtype-added",
  );
});

test("the webhooks that an SDK has types for are checked", async () => {
  const sending = (payload) =>
    api({}, { webhooks: { made: { post: { requestBody: json(object(payload)) } } } });
  expect((await against(generated(sending({ a: string })), sending({}))).lines).toEqual([
    "breaking POST webhook made: request field a was removed",
  ]);
});

test("a first run says how to accept what it found, and is then clean until something changes", async () => {
  const sdk = generated(giving(object({ a: string, b: string })));
  const check = (fields, ...args) => run(["provider", file(giving(object(fields))), "--api", sdk, ...args]);
  expect((await check({ a: string })).stdout).toContain("--baseline drift-baseline.json --update-baseline");
  const baseline = ["--baseline", file("")];
  await check({ a: string }, ...baseline, "--update-baseline");
  expect((await check({ a: string }, ...baseline)).status).toBe(0);
  expect((await check({}, ...baseline)).status).toBe(1);
});

function books({ cursor = "from", list = "books", rest = {} } = {}) {
  const page = object({ [list]: array(object({ title: string })), onward: string, debug: string });
  const parameters = [{ name: cursor, in: "query", schema: string }];
  const get = { operationId: "listBooks", parameters, responses: { 200: json(page) }, ...rest };
  return { openapi: "3.1.0", paths: { "/books": { get } } };
}
const listBooks = "$.paths['/books'].get";
const fields = `${listBooks}.responses['200'].content['application/json'].schema.properties`;
const paginated = {
  target: listBooks,
  update: { "x-pagination": { cursor: "from", next: "onward", items: "books" } },
};

test("the SDK's overlays apply to the provider's document too", async () => {
  const sdk = await generatedWith(books(), [
    paginated,
    { target: `${fields}.debug`, remove: true },
    { target: `${fields}.books.items.properties`, update: { pages: integer } },
  ]);
  expect(await against(sdk, books())).toMatchObject({ status: 0, findings: [] });
  expect((await against(sdk, api())).lines).toEqual(["breaking listBooks: operation was removed"]);
});

test.each([{ cursor: "start" }, { list: "volumes" }])(
  "pagination no longer fits after %j",
  async (change) => {
    const { lines } = await against(await generatedWith(books(), [paginated]), books(change));
    expect(lines).toContain("breaking listBooks: pagination no longer fits the operation");
  },
);

test("a list that came whole and gains a cursor is not called merely additive", async () => {
  const list = (parameters, fields) => {
    const responses = { 200: json(object({ data: array(object({ id: string })), ...fields })) };
    return books({ rest: { parameters, responses } });
  };
  const [whole, paged] = [
    list([]),
    list([{ name: "cursor", in: "query", schema: string }], { next_cursor: string }),
  ];
  const line = "unjudged listBooks: pagination was added, which was not judged";
  expect((await against(generated(whole), paged)).lines).toContain(line);
  expect(verdicts({ findings: compareModels(modelOf(whole), modelOf(paged)) })).toContain(
    "unjudged not-judged",
  );
  expect(
    (
      await against(
        await generatedWith(paged, [{ target: listBooks, update: { "x-pagination": false } }]),
        paged,
      )
    ).lines,
  ).toEqual([]);
});

test("pages that start at another number break iteration", async () => {
  const from = (firstPage) => {
    const parameters = [{ name: "page", in: "query", schema: integer }];
    return books({
      rest: { parameters, "x-pagination": { style: "page", cursor: "page", items: "books", firstPage } },
    });
  };
  expect((await against(generated(from(1)), from(0))).lines).toEqual([
    "breaking listBooks: pagination changed firstPage from 1 to 0",
  ]);
});

test("--used-by tells apart two operations that share an operationId", async () => {
  const having = (...paths) =>
    api({}, { paths: Object.assign({}, ...paths.map((path) => api({}, { path }).paths)) });
  const sdk = generated(having("/a", "/b"));
  const [first, second] = modelOf(having("/a", "/b")).operations;
  for (const [used, other] of [
    [first, second],
    [second, first],
  ]) {
    const app = folder({ "main.ts": `import { ${used.name} } from "../${sdk.split(/[\\/]/).at(-1)}";` });
    for (const [left, status] of [
      [used.path, 0],
      [other.path, 1],
    ]) {
      expect((await against(sdk, having(left), "--used-by", app)).status).toBe(status);
      expect((await diff(having("/a", "/b"), having(left), "--api", sdk, "--used-by", app)).status).toBe(
        status,
      );
    }
  }
});

// biome-ignore format: a table
test.each([
  ["a field goes", giving(object({ a: string })), giving(object({})), "breaking response field a was removed"],
  ["its function is renamed", api(), api({ "x-name": "createThing" }), "breaking operation changed name from makeThing to createThing"],
  ["it moves to another entry", api(), api({ "x-maturity": "beta" }), "breaking operation changed entry from stable to beta"],
  ["it can no longer be generated", api(), api({ responses: { 101: {} } }), "breaking operation was removed"],
  ["it comes", api({}, { paths: {} }), api(), "additive operation was added"],
])("compareModels names the function when %s", (_, was, is, expected) => {
  const findings = compareModels(modelOf(was), modelOf(is));
  expect(findings.map(({ name, severity, change }) => `${name} ${severity} ${change}`)).toEqual([`makeThing ${expected}`]);
});
