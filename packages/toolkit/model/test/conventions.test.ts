import { expect, test } from "vitest";
import { buildModel } from "../src/load/index.ts";
import { api, modelOf, only } from "./documents.ts";

test.each([
  [{ "x-badges": [{ name: "Admin" }, { name: "Beta ⚠️" }] }, "beta"],
  [{ "x-badges": [{ name: "Stable" }, { name: "EXPERIMENTAL" }] }, "experimental"],
  [{ "x-fern-availability": "generally-available" }, "stable"],
  [{ "x-fern-availability": "pre-release" }, "experimental"],
  [{ "x-beta": true }, "beta"],
  [{ "x-stability": "unstable" }, "experimental"],
  [{ "x-stability-level": "alpha" }, "experimental"],
])("%j is %s, with evidence", (marks, maturity) => {
  const evidence = { maturity: expect.stringContaining(Object.keys(marks)[0]) };
  expect(only(marks)).toMatchObject({ maturity, maturityStated: true, evidence });
});

test.each([{}, { "x-beta": false }, { "x-badges": [{ name: "Alphabetical" }] }, { "x-badges": 7 }])(
  "%j states no level",
  (marks) => {
    expect(only(marks)).toMatchObject({ maturityStated: false });
  },
);

test("x-maturity overrules a mark, and a tag's mark holds for its operations", () => {
  const stated = only({ "x-beta": true, "x-maturity": "stable" });
  expect([stated.maturity, stated.evidence]).toEqual(["stable", undefined]);
  expect(only({ tags: ["labs"] }, { tags: [{ name: "labs", "x-beta": true }] }).maturity).toBe("beta");
});

test("an operation with no level leaves the main entry only where nearly all others have one", () => {
  const levelBeside = (marked) => {
    const others = Array.from({ length: marked }, (_, n) => [`GET /${n}`, { "x-beta": true }]);
    const [{ maturity, maturityStated }] = modelOf({
      "GET /a": {},
      ...Object.fromEntries(others),
    }).operations;
    return [maturity, maturityStated];
  };
  expect(levelBeside(2)).toEqual(["stable", false]);
  expect(levelBeside(19)).toEqual(["experimental", false]);
});

const namesOf = (operations, previous?) =>
  buildModel(api(operations), { previous }).model.operations.map(({ name }) => name);
const order = { "GET /orders/{order_id}": { operationId: "get_order_orders__order_id__get" } };

test.each([
  [order, "getOrder"],
  [{ "PUT /a": { operationId: "saveBookUsingPUT_1" } }, "saveBook"],
  [{ "GET /a": { operationId: "BooksController_findAll" } }, "booksFindAll"],
  [{ "GET /a": { operationId: "LibraryService_ListBooks" } }, "listBooks"],
  [{ "GET /a": { operationId: "LibraryService_Get" } }, "libraryServiceGet"],
  [{ "GET /orders": { operationId: "orders_get" } }, "ordersGet"],
])("%j is called %s", (operations, name) => {
  expect(namesOf(operations)).toEqual([name]);
});

test("an earlier model's name stays, long or short, and rivals for a short name get none", () => {
  const earlier = (name) => ({ operations: [{ method: "GET", path: "/orders/{order_id}", name }] });
  const both = { ...order, "GET /v2": { operationId: "get_order_v2_get" } };
  expect(namesOf(order, earlier("getOrderOrdersOrderIdGet"))).toEqual(["getOrderOrdersOrderIdGet"]);
  expect(namesOf(both)).toEqual(["getOrderOrdersOrderIdGet", "getOrderV2Get"]);
  expect(namesOf(both, earlier("getOrder"))).toEqual(["getOrder", "getOrderV2Get"]);
});
