import { describe, expect, test } from "vitest";
import {
  array,
  boolean,
  collect,
  integer,
  modelOf,
  object,
  open,
  operation,
  query,
  ref,
  string,
} from "./api.ts";

const limit = query("limit", { type: "integer", maximum: 10, default: 4 });
const data = array(ref("Order"));
const nullable = { type: ["string", "null"] };

const STYLES = {
  cursor: [
    { cursor: "after", next: "meta.next" },
    [query("after", string)],
    { data, meta: object({ next: nullable }, ["next"]) },
  ],
  "a cursor with a format": [
    { cursor: "after", hasMore: "more" },
    [query("after", { ...string, format: "uuid" })],
    { data, after: string, more: boolean },
  ],
  "an integer cursor": [{ cursor: "after" }, [query("after", integer)], { data, after: integer }],
  "pages from 0": [
    { style: "page", cursor: "page", firstPage: 0, total: "total" },
    [query("page", integer)],
    { data, total: integer },
  ],
  "pages from an unknown number": [
    { style: "page", cursor: "page" },
    [query("page", integer)],
    { data, total_pages: integer, page: integer },
  ],
  offset: [
    { style: "offset", cursor: "skip" },
    [query("skip", integer)],
    { data, total_count: integer, has_more: boolean },
  ],
  "a Link header": [{ style: "link" }, [], { data }],
  "a URL in the body": [
    { style: "link", next: "links.next" },
    [],
    { data, links: object({ next: string, prev: string }) },
  ],
  "the last id": [
    { style: "lastItem", cursor: "after", hasMore: "has_more" },
    [query("after", string)],
    { data, has_more: boolean },
  ],
};

function shop([pagination, parameters, fields]) {
  const list = operation("listOrders", object(fields), {
    parameters: [limit, ...parameters],
    "x-pagination": { items: "data", pageSize: "limit", ...pagination },
  });
  const paths = {
    "/orders": {
      get: list,
      post: operation("createOrder", ref("Order"), { body: object({ note: string }) }),
    },
    "/orders/{id}": { delete: operation("deleteOrder") },
  };
  return open(
    modelOf(paths, { schemas: { Order: object({ id: { ...string, examples: ["ord_1"] }, note: string }) } }),
  );
}

describe.each(Object.entries(STYLES))("paginated by %s", (_, style) => {
  test("a list has several pages at any size, and gives each record once", async () => {
    const { api, sandbox } = shop(style);
    const created = await api.createOrder({ note: "Mine" });
    const orders = await collect(api.listOrders.items());
    expect(sandbox.requests.length).toBeGreaterThan(3);
    expect(new Set(orders.map(({ id }) => id)).size).toBe(26);
    expect(orders).toHaveLength(26);
    expect(orders[0]).toEqual(created);
    expect(await collect(api.listOrders.items({ limit: 7 }))).toEqual(orders);
    expect((await api.listOrders()).data).toEqual(orders.slice(0, 4));
  });
});

test("deleting records on the way skips none under a cursor", async () => {
  const { api } = shop(STYLES.cursor);
  let count = 0;
  for await (const { id } of api.listOrders.items({}, { prefetch: false })) {
    await api.deleteOrder({ id });
    count++;
  }
  expect(count).toBe(25);
  expect(await api.listOrders()).toEqual({ data: [], meta: { next: null } });
});

test("a cursor works in another sandbox of the same seed, and a forged one is refused", async () => {
  const { meta } = await shop(STYLES.cursor).api.listOrders();
  const { api } = shop(STYLES.cursor);
  expect((await api.listOrders({ after: meta.next })).data[0].id).toBe("ord_5");
  await expect(api.listOrders({ after: "forged" })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining("after"),
  });
});

test("a cursor may be in a POST's body", async () => {
  const search = operation("searchOrders", object({ hits: array(string), token: string }), {
    body: object({ token: string }),
    "x-effect": "read",
    "x-pagination": { cursor: "token", items: "hits" },
  });
  const { api } = open(modelOf({ "/orders/search": { post: search } }));
  expect(await collect(api.searchOrders.items())).toHaveLength(45);
});
