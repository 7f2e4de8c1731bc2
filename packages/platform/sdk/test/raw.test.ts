import { InputError, NotFoundError, rawItems, rawPages } from "@codesec/sdk";
import { expect, test } from "vitest";
import { collect, onAnyTransport, rejection } from "./support/clients.ts";
import { ok, respond, serve, text } from "./support/server.ts";

const pagination = { cursor: "cursor", items: "tokens" };

onAnyTransport((clientFor) => {
  test("raw sends each path value as one segment, and refuses one that could reach another route", async () => {
    const server = await serve(ok({}));
    const call = (path) => clientFor(server).raw("GET", "/{deploymentId}/tags/{tag}", { path });
    await call({ tag: "a/b?c#d" });
    await call({ tag: 5, deploymentId: 2 });
    for (const path of [
      { tag: ".." },
      { tag: "" },
      {},
      { tag: "a", tga: "b" },
      { tag: "a", deploymentId: undefined },
    ]) {
      await expect(call(path)).rejects.toBeInstanceOf(InputError);
    }
    expect(server.requests.map(({ url }) => url)).toEqual(["/1/tags/a%2Fb%3Fc%23d", "/2/tags/5"]);
  });

  test("braces in a query are text, unless they name a value that the call has", async () => {
    const server = await serve(ok({}));
    await clientFor(server).raw("GET", '/a?filter={"x":1}&d={deploymentId}&q={name}');
    await clientFor(server).GET('/a?filter={"x":1}');
    expect(server.requests.map(({ url }) => decodeURIComponent(url))).toEqual([
      '/a?filter={"x":1}&d=1&q={name}',
      '/a?filter={"x":1}',
    ]);
  });

  test("raw gives text, bytes or the response when asked, and a failure is still an error", async () => {
    const server = await serve(
      text(200, "a,é"),
      text(200, Buffer.from([0xff, 0])),
      respond(201, [1], { etag: "7" }),
      respond(404),
    );
    const { raw } = clientFor(server);
    expect(await raw("GET", "/x", { parseAs: "text" })).toBe("a,é");
    expect(await raw("GET", "/x", { parseAs: "bytes" })).toEqual(new Uint8Array([0xff, 0]));
    const { data, response } = await raw.withResponse("POST", "/x");
    expect([data, response.status, response.headers.get("etag")]).toEqual([[1], 201, "7"]);
    await expect(raw("GET", "/x", { parseAs: "text" })).rejects.toBeInstanceOf(NotFoundError);
    expect(server.requests.map(({ headers }) => headers.accept).slice(0, 3)).toEqual([
      "*/*",
      "*/*",
      "application/json",
    ]);
  });

  test("raw sends what its options held when it was called", async () => {
    const server = await serve(ok({}));
    const options = { query: { since: new Date(0) }, headers: new Headers({ "x-day": "0" }) };
    const call = clientFor(server).raw("GET", "/x", options);
    options.query.since.setUTCFullYear(2000);
    options.headers.set("x-day", "1");
    await call;
    expect(server.requests).toMatchObject([
      { url: expect.stringContaining("1970"), headers: { "x-day": "0" } },
    ]);
  });

  test("rawItems sends the cursor in a GET's query and a POST's body, to the last page", async () => {
    const steps = [ok({ tokens: [1], cursor: "a b" }), ok({ tokens: [2] })];
    const [get, post] = [await serve(...steps), await serve(...steps)];
    expect(await collect(rawItems(clientFor(get), "GET", "/t", { pagination, query: { q: 1 } }))).toEqual([
      1, 2,
    ]);
    expect(
      await collect(rawPages(clientFor(post), "POST", "/t", { pagination, body: { q: 1 } })),
    ).toHaveLength(2);
    expect([get.requests[1].url, post.requests[1].body]).toEqual([
      "/t?q=1&cursor=a%20b",
      { q: 1, cursor: "a b" },
    ]);
  });

  test.each([
    ["repeats its cursor", { tokens: [1], cursor: "a" }, "PaginationError"],
    ["calls its cursor something else", { tokens: [1], nextCursor: "a" }, "PaginationError"],
    ["calls its list something else", { records: [1] }, "ResponseError"],
    ["holds an error", { error: "No" }, "ResponseError"],
  ])("rawItems fails when the response %s", async (_, body, name) => {
    const items = rawItems(clientFor(await serve(ok(body))), "GET", "/t", { pagination });
    expect((await rejection(collect(items))).name).toBe(name);
  });

  test.each([
    undefined,
    { items: "a" },
    { cursor: "a" },
    { ...pagination, style: "x" },
    { ...pagination, item: "a" },
  ])("the pagination %j is refused", async (pagination) => {
    const items = rawItems(clientFor(await serve(ok({}))), "GET", "/t", { pagination });
    await expect(collect(items)).rejects.toThrow(/^GET \/t: pagination/);
  });
});
