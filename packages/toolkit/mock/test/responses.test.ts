import { expect, test } from "vitest";
import { array, collect, content, integer, modelOf, object, open, operation, ref, string } from "./api.ts";

const answering = (id, ...args) => ({
  get: { operationId: id, responses: { 200: { description: "", ...content(...args) } } },
});
const book = object({ id: integer, title: string, pages: integer }, ["id", "title"]);

test("a valid example is used as it is, and an invalid one is mended", async () => {
  const emma = { id: 7, title: "Emma" };
  const { api } = open(
    modelOf({
      "/featured": answering("featured", book, undefined, { examples: { first: { value: emma } } }),
      "/books": answering("listBooks", array(book), undefined, { example: [emma] }),
      "/broken": answering("broken", book, undefined, { example: { id: "seven", title: "Emma" } }),
    }),
  );
  expect(await api.featured()).toEqual(emma);
  expect(await api.listBooks()).toEqual([emma]);
  expect(await api.broken()).toEqual({ id: expect.any(Number), title: "Emma" });
});

test.each(["text/event-stream", "application/x-ndjson"])(
  "%s gives a few typed events, and ends",
  async (type) => {
    const { api } = open(modelOf({ "/ticks": answering("ticks", object({ n: integer }, ["n"]), type) }));
    expect(await collect(api.ticks.events())).toMatchObject(
      Array(3).fill({ data: { n: expect.any(Number) } }),
    );
  },
);

test("a schema of the whole event gives its name and its JSON data", async () => {
  const data = { ...string, contentMediaType: "application/json", contentSchema: object({ n: integer }) };
  const { api } = open(
    modelOf({
      "/ticks": answering("ticks", object({ event: { const: "tick" }, data }), "text/event-stream"),
    }),
  );
  expect((await collect(api.ticks.events()))[0]).toMatchObject({
    event: "tick",
    data: { n: expect.any(Number) },
  });
});

test.each([
  [
    "text/event-stream",
    object({ data: { ...string, contentMediaType: "application/json", contentSchema: book } }),
  ],
  ["application/jsonl", book],
])("the events of %s fit its itemSchema", async (mediaType, itemSchema) => {
  const responses = { 200: { description: "", content: { [mediaType]: { itemSchema } } } };
  const { api } = open(modelOf({ "/books": { get: { operationId: "watchBooks", responses } } }));
  const [{ data }] = await collect(api.watchBooks.events());
  expect(data).toMatchObject({ id: expect.any(Number), title: expect.any(String) });
});

test("a task runs, and then finishes", async () => {
  const wait = { status: "state", done: ["done"], failed: ["failed"], message: "error" };
  const paths = {
    "/jobs": { post: operation("startJob", ref("Job"), { status: 202 }) },
    "/jobs/{id}": { get: operation("getJob", ref("Job"), { "x-wait": wait }) },
  };
  const Job = object({ id: string, state: { enum: ["failed", "running", "done"] }, error: string });
  const { api } = open(modelOf(paths, { schemas: { Job } }));
  const { id, ...started } = await api.startJob();
  expect(started).toEqual({ state: "running" });
  expect(await api.getJob({ id })).toEqual({ id, state: "running" });
  expect(await api.getJob.wait({ id })).toEqual({ id, state: "done" });
});

test("a file has its type, and Accept picks among several", async () => {
  const report = {
    description: "",
    content: { "application/json": { schema: book }, "text/csv": { schema: string } },
  };
  const { api, send } = open(
    modelOf({
      "/logo": answering("logo", { ...string, format: "binary" }, "image/*"),
      "/report": { get: { operationId: "report", responses: { 200: report } } },
    }),
  );
  expect(Buffer.from(await api.logo()).toString("latin1", 1, 4)).toBe("PNG");
  expect(await api.report()).toHaveProperty("title");
  const csv = await send("/report", { headers: { accept: "text/csv" } });
  expect([csv.headers.get("content-type"), await csv.text()]).toEqual([
    "text/csv",
    expect.stringMatching(/^id,name/),
  ]);
});
