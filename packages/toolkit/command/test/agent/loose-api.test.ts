import { expect, test } from "vitest";
import { acme, fixture, json, listOf, modelWith, object, query, SECRET } from "../support.ts";

const model = await fixture("depot");
const CRATES = Array.from({ length: 250 }, (_, id) => ({ id, label: { text: "x".repeat(100) } }));

async function depot(respond) {
  const { agent, requests } = await acme(model, respond);
  return { requests, ...(await agent("--allow-writes")) };
}

const pagesOf =
  (total) =>
  ({ searchParams }) => {
    const start = ((searchParams.get("page") ?? 1) - 1) * 100;
    return { crates: CRATES.slice(start, start + 100), total };
  };

async function readAll(ask, input = {}) {
  const items = [];
  let cursor;
  do {
    const portion = await ask("call_read", { name: "listCrates", input, cursor });
    items.push(...portion.items);
    cursor = portion.next;
  } while (cursor);
  return items;
}

test("numbered pages end at their total, with no request for a page past the last", async () => {
  const { ask, requests } = await depot(pagesOf(250));
  expect(await readAll(ask)).toEqual(CRATES);
  expect(requests.filter(({ url }) => url.includes("page=4"))).toEqual([]);
  expect(await readAll(ask, { page: 2 })).toEqual(CRATES.slice(100));
});

test("numbered pages that end before their total are an error, however many calls it took", async () => {
  const { ask } = await depot(pagesOf(300));
  await expect(readAll(ask)).rejects.toThrow("ended after 250 of its 300 items");
});

test("a field that no schema or record has comes with a warning", async () => {
  const { ask } = await depot(pagesOf(250));
  const read = (field) => ask("call_read", { name: "listCrates", fields: [field] });
  expect((await read("label.txet")).warning).toContain("label.txet");
  expect((await read("label.text")).warning).toBeUndefined();
});

test.each(["listCrates", "listRecent"])("a key that %s repeats does not reach the agent", async (name) => {
  const { ask } = await depot(({ search }) => ({ crates: [{ label: { search, key: SECRET } }], total: 1 }));
  const text = JSON.stringify(await ask("call_read", { name }));
  expect(text).toContain("api_key=[redacted]");
  expect(text).not.toContain("secret");
});

test("an oversized response to a write does not invite the agent to write again", async () => {
  const { ask } = await depot(() => ({ crates: CRATES }));
  expect((await ask("call_write", { name: "createCrate" })).note).toContain("do not repeat it");
});

test("a misspelt field is refused at any depth", async () => {
  const { refusal, requests } = await depot();
  const input = { place: { shelv: "1" } };
  expect(await refusal("call_write", { name: "createCrate", input })).toContain("row, shelf");
  expect(requests).toEqual([]);
});

test("an agent can't give a header that could send the call elsewhere, and gets text as text", async () => {
  const { agent, requests } = await acme(await fixture("shop"), () => "Total: 5");
  const { ask, refusal } = await agent();
  await refusal("call_read", { name: "listOrders", input: { "X-Forwarded-Host": "elsewhere" } });
  expect(requests).toEqual([]);
  expect(await ask("call_read", { name: "getReceipt", input: { id: "1" } })).toEqual({ result: "Total: 5" });
});

test("pages by cursor are held to their total too, however many calls it took", async () => {
  const get = {
    operationId: "listCrates",
    "x-pagination": { cursor: "at", next: "next", items: "crates", total: "total" },
    parameters: [query("at")],
    responses: {
      200: json(object({ crates: listOf({}), next: { type: "string" }, total: { type: "integer" } })),
    },
  };
  const { agent } = await acme(modelWith({ "/crates": { get } }), ({ searchParams }) => {
    const at = Number(searchParams.get("at"));
    return { crates: CRATES.slice(at, at + 100), total: 300, next: at < 200 ? `${at + 100}` : undefined };
  });
  await expect(readAll((await agent()).ask)).rejects.toThrow("ended after 250 of its 300 items");
});
