import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { generate, writeFiles } from "../src/index.ts";
import { scratchFolder } from "./project.ts";

/** The fixture's SDK, with a client of a server that gives these responses in turn. */
async function connected(...responses) {
  const out = scratchFolder();
  writeFiles(out, (await generate([join(import.meta.dirname, "fixtures/pagination.yaml")], { out })).output);
  const sdk = await import(join(out, "index.ts"));
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push(`${request.url} ${await text(request)}`.trim());
    const [body, { status = 200, ...headers } = {}] = responses.shift();
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return {
    sdk,
    seen,
    client: sdk.createClient({ baseUrl: `http://127.0.0.1:${server.address().port}`, "shop-id": 4 }),
  };
}

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

const COUNTED = [[{ rows: [1, 2], total: 3 }], [{ rows: [3], total: 3 }]];

test.each([
  [
    "byCursor",
    {},
    [[{ data: { rows: [1, 2] }, meta: { next: "b" } }], [{ data: { rows: [3] } }]],
    '/cursor {"page":{"token":"b"}}',
  ],
  ["byPage", { aisle: "tea" }, COUNTED, "/shops/4/tea?page=2"],
  ["byOffset", {}, COUNTED, "/offset?skip=2&take=2"],
  ["byLink", {}, [[[1, 2], { link: '</link?from=3>; rel="next"' }], [[3]]], "/link?from=3"],
])("%s reads every page", async (name, input, responses, second) => {
  const { sdk, client, seen } = await connected(...responses);
  expect(await all(sdk[name].items(client, input))).toEqual([1, 2, 3]);
  expect(seen.slice(1)).toEqual([second]);
});

test("a page size with no maximum may be as large as the caller likes", async () => {
  const { sdk, client, seen } = await connected([{ rows: [] }]);
  await sdk.byPage(client, { aisle: "tea", size: 100_000 });
  expect(seen).toEqual(["/shops/4/tea?size=100000"]);
});

test("an error in place of a page never passes for an answer", async () => {
  const { sdk, client } = await connected([{ error: "timed out" }]);
  await expect(sdk.byOffset(client)).rejects.toBeInstanceOf(sdk.ResponseError);
});

test("the SDK exports the errors that its profile and its bulk calls throw", async () => {
  const { sdk, client } = await connected([{ code: "CLOSED" }, { status: 409 }], [{ failures: [7] }]);
  const archive = () => sdk.archive(client, { where: { tag: "old" } });
  await expect(archive()).rejects.toBeInstanceOf(sdk.ShopClosedError);
  await expect(archive()).rejects.toBeInstanceOf(sdk.PartialFailureError);
});
