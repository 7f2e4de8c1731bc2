// `--api DIR`, in a program that has a command and variables of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCommand } from "@stricli/core";
import { expect, test } from "vitest";
import { createCommand } from "../../src/index.ts";
import { runLine } from "../in-process.ts";
import { fixture, scratch, serve } from "../support.ts";

const model = await fixture("shop", { envPrefix: "SHOP" });
const inventory = buildCommand({ func() {}, parameters: {}, docs: { brief: "The host's own" } });
const host = createCommand({
  name: "host",
  model: await fixture("depot"),
  commands: { inventory },
  apiFlag: true,
});

async function shop(respond) {
  const { url, requests } = await serve(respond);
  const env = { SHOP_BASE_URL: url, SHOP_TOKEN: "shop-secret" };
  const folder = scratch({ "model.json": JSON.stringify(model) });
  const run = (line) => runLine(host, ["--api", folder, ...line.split(" ")], { env, cwd: folder });
  return { requests, env, folder, run };
}

test("a generated API is paginated, with dotted fields", async () => {
  const pages = [[{ id: 1, buyer: { name: "a" } }], [{ id: 2 }]];
  const { run } = await shop(({ searchParams }) => ({
    orders: pages[(searchParams.get("page") ?? 1) - 1] ?? [],
  }));
  expect((await run("orders list --fields id,buyer.name --format csv")).stdout).toBe(
    "id,buyer.name\n1,a\n2,\n",
  );
});

test("an input that is named like one of our flags, or by one letter, is reachable", async () => {
  const { run, requests } = await shop(() => ({ orders: [] }));
  const { stdout } = await run(
    "listOrders --input.format pdf --q 7 --states open --states shut --format jsonl",
  );
  expect(stdout).toBe("");
  const { searchParams } = new URL(requests[0].url, "http://server");
  expect([...searchParams]).toEqual(
    expect.arrayContaining([
      ["format", "pdf"],
      ["q", "7"],
      ["states", "open"],
      ["states", "shut"],
    ]),
  );
});

test("each value is parsed by its schema", async () => {
  const { run, requests } = await shop();
  await run("createOrder --code 1e3 --amount=-1.5 --count 2 --buyer-id 9007199254740993 --gift --note null");
  expect(requests[0].body).toBe(
    '{"code":"1e3","amount":-1.5,"count":2,"buyerId":9007199254740993,"gift":true,"note":null}',
  );
});

test.each(["--count 1.5", "--count 9007199254740993", "--amount 0x10", "--amount 1e999"])(
  "%s is refused, not changed",
  async (flag) => {
    const { run, requests } = await shop();
    expect([(await run(`createOrder --code a ${flag}`)).code, requests]).toEqual([2, []]);
  },
);

test("a file is sent as it is, and text comes back as it is", async () => {
  const { run, requests, folder } = await shop(({ pathname }) =>
    pathname.includes("/2/") ? "Total: 5\n" : undefined,
  );
  writeFileSync(join(folder, "receipt"), "a\r\nb");
  await run("putReceipt --id 1 --body receipt");
  expect(requests[0]).toMatchObject({ method: "PUT", body: "a\r\nb" });
  expect((await run("getReceipt --id 2")).stdout).toBe("Total: 5\n");
});

test("a group or function that shares a name with one of our commands is reachable, and so is ours", async () => {
  const { run, requests, env, folder } = await shop();
  await run("operations list");
  await run("inventory");
  await runLine(host, ["inventory", "inventory", `--api=${folder}`], { env });
  expect(requests.map(({ url }) => url.split("?")[0])).toEqual(["/operations", "/inventory", "/inventory"]);
  expect((await run("operations --fields function --format csv")).stdout).toContain("\nlistOrders\n");
});

test("a key in the query is sent, and is kept out of a dry run", async () => {
  const { run, requests } = await shop();
  await run("inventory");
  expect(requests[0].url).toBe("/inventory?api_key=shop-secret");
  const { stdout } = await run("inventory --dry-run");
  expect(stdout).toContain("/inventory?api_key=");
  expect(stdout).not.toContain("shop-secret");
});

test("the program's own token never goes to another API", async () => {
  const { url, requests } = await serve();
  const folder = scratch({ "model.json": JSON.stringify(await fixture("shop")) });
  const env = { HOST_TOKEN: "ours", HOST_BASE_URL: url };
  const args = ["--api", folder, "inventory", "--base-url", url];
  expect(await runLine(host, args, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--token-file"),
  });
  expect(requests).toEqual([]);
  expect((await runLine(host, [...args, "--token-file", "-"], { env, stdin: "theirs\r\n" })).code).toBe(0);
  expect(requests[0].url).toBe("/inventory?api_key=theirs");
});

test("--api is given once", async () => {
  expect((await (await shop()).run("inventory --api elsewhere")).stderr).toContain("only once");
});

test("--sandbox is that API's own", async () => {
  const { run, requests } = await shop();
  const { code, stdout } = await run("--sandbox listOrders --max-items 1");
  expect([code, JSON.parse(stdout), requests]).toEqual([
    0,
    [expect.objectContaining({ id: expect.any(Number) })],
    [],
  ]);
});
