import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel } from "@codesec/model/load";
import fc from "fast-check";
import { expect, test } from "vitest";
import { documentWith, json, operation, run, scratchFolder, writeJson } from "./project.ts";

const [string, integer] = ["string", "integer"].map((type) => ({ type }));
const object = (properties, required?) => ({ type: "object", properties, required });
const list = { type: "array", items: string };
const query = (fields) => Object.entries(fields).map(([name, schema]) => ({ name, in: "query", schema }));

/** Runs `suggest`, and then applies its overlay as it is, or with the actions that it only offers in comments. */
async function suggested(paths, { uncomment = false } = {}) {
  const folder = scratchFolder();
  const document = writeJson(folder, "api.json", documentWith(paths));
  const { status, stdout: text } = await run(["suggest", document]);
  expect(status).toBe(0);
  const overlay = join(folder, "overlay.yaml");
  writeFileSync(overlay, uncomment ? text.replace(/^ {2}# (?=- target| )/gm, "  ") : text);
  const { model } = await loadModel([document], { overlays: [overlay] });
  return { text, model, first: model.operations[0] };
}

const listing = (request, response, more?) => ({
  "/orders": { get: operation("listOrders", { parameters: query(request), response, ...more }) },
});

test("pagination that the conventions find is not suggested", async () => {
  const { text, first } = await suggested(listing({ page: integer }, object({ orders: list })));
  expect(first.pagination).toMatchObject({ style: "page" });
  expect(text).not.toContain("x-pagination");
});

test.each([
  [{ offset: integer }, { items: list }, "counts items"],
  [{ cursor: string }, { items: list, data: list, cursor: string }, "several lists (items, data)"],
])("pagination that could lose items waits in comments (%#)", async (request, response, doubt) => {
  const paths = listing(request, object(response));
  const { text, first } = await suggested(paths);
  expect(text).toContain(doubt);
  expect(first.pagination).toBeUndefined();
  expect((await suggested(paths, { uncomment: true })).first.pagination.items).toBe("items");
});

test("a POST is a read only where its name leaves no doubt", async () => {
  const reads = [
    "OrderService_ListOrders",
    "orders/search",
    "getOrderCount",
    "ExportService_ListRuns",
    "find_orders",
    "OrderService_ListOrdersAndReturns",
  ];
  const writes = [
    "getOrCreateOrder",
    "GetAccessToken",
    "list_add_member",
    "List_Create",
    "createList",
    "query",
    "getaway",
    "getNextJob",
    "getAndBump",
    "findOrderAndArchive",
  ];
  const { model } = await suggested(
    Object.fromEntries([...reads, ...writes].map((id, n) => [`/${n}`, { post: operation(id) }])),
  );
  expect(
    model.operations.filter(({ effect }) => effect === "read").map(({ operationId }) => operationId),
  ).toEqual(reads);
});

test("a write is never paged, and what the document states is left alone", async () => {
  const paged = { parameters: query({ cursor: string }), response: object({ orders: list, cursor: string }) };
  const { text } = await suggested({
    "/a": { post: operation("shipOrders", paged) },
    "/b": { post: operation("listOrders", { ...paged, "x-effect": "write" }) },
  });
  expect(text).toContain("nothing to suggest");
});

test("names lose their service where they stay unique", async () => {
  const ids = ["Shop_ListOrders", "Shop_GetStatus", "Depot_GetStatus", "orders/get", "list_all_orders"];
  const { model } = await suggested(
    Object.fromEntries(ids.map((id, n) => [`/${n}`, { get: operation(id) }])),
  );
  expect(model.operations.map(({ name }) => name)).toEqual([
    "listOrders",
    "shopGetStatus",
    "depotGetStatus",
    "ordersGet",
    "listAllOrders",
  ]);
});

test("a name that the body must repeat is given once, and one that may be a new name is only offered", async () => {
  const taking = (required) => ({ requestBody: json(object({ name: string }, required)) });
  const paths = {
    "/tags/{name}": { put: operation("putTag", taking(["name"])), patch: operation("editTag", taking([])) },
  };
  const { model, text } = await suggested(paths);
  expect(model.operations.map(({ body }) => body.layout)).toEqual(["fields", "whole"]);
  expect(text).toContain("may be a new value");
});

test("a nested id is offered at the schema that holds it", async () => {
  const requestBody = json(object({ order: object({ shopId: string }) }));
  const { first } = await suggested(
    { "/{shopId}": { post: operation("addOrder", { requestBody }) } },
    { uncomment: true },
  );
  expect(first.inputs[1].schema.properties.shopId.$marks).toEqual({ pathId: true });
});

test("a parameter that scopes the API goes to the client, and a record's id does not", async () => {
  const { model } = await suggested({
    "/shops/{shopId}/orders": { get: operation("a"), post: operation("b") },
    "/users/{userId}": { get: operation("c"), delete: operation("d") },
  });
  expect(model.profile.clientParameters).toEqual([{ name: "shopId" }]);
});

test("a document's words stay text in the overlay", async () => {
  const pieces = [
    "\n- target: $\n",
    "\r",
    "\u2028",
    "\u0085",
    "\u001b[2J",
    "'",
    '"',
    "\\",
    " #",
    ": ",
    "]",
    "é",
    "😀",
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      const response = object({ [text]: list, others: list, cursor: string });
      const get = operation("listOrders", { summary: text, parameters: query({ cursor: string }), response });
      const result = await suggested(
        { [`/${text.replaceAll("\\", "").replaceAll("\u001b", "")}`]: { get } },
        { uncomment: true },
      );
      expect(result.first.pagination.items).toBe(text);
      expect(result.text).not.toContain("\u001b");
    }),
    { numRuns: 25 },
  );
});

test("a bulk write gets its full guard", async () => {
  const fields = { order_ids: list, shops: list, new_state: string, limit: { ...integer, default: 50 } };
  const result = json(object({ num_moved: integer, failures: list }));
  const post = operation("bulkMove", { requestBody: json(object(fields)), responses: { 200: result } });
  expect((await suggested({ "/move": { post } })).first.bulk).toEqual({
    selectors: ["order_ids", "shops"],
    limit: { input: "limit", default: 50, count: "num_moved", ids: "order_ids" },
    errors: "failures",
  });
});
