import { openAsBlob } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { nodeTransport } from "@codesec/runtime/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clientFor, collect, define, ok, respond, serve, text, transient } from "./support.ts";

const reading = (formats, parts) =>
  define({ method: "GET", effect: "read", responses: { 200: formats }, ...parts });
const archive = reading({ "application/zip": "bytes" });
const ticks = reading({ "text/event-stream": "stream" }, { eventData: "json" });
const upload = define({ payload: { format: "bytes", mediaType: "application/zip", whole: "file" } });
const ZIP = { "content-type": "application/zip" };
const SSE = { "content-type": "text/event-stream" };
const sizeOf = async (stream) => Buffer.concat(await collect(stream)).length;

describe.each([
  ["fetch", () => undefined],
  ["nodeTransport", nodeTransport],
])("over %s", (_, transport) => {
  const clientOf = (server, options) => clientFor(server, {}, { transport: transport(), ...options });

  test("brotli is read", async () => {
    const server = await serve(text(200, brotliCompressSync('{"a":1}'), { "content-encoding": "br" }));
    expect(await define({})(clientOf(server))).toEqual({ a: 1 });
  });

  test.each([undefined, "gzip"])(
    "a download may be over maxResponseBytes (encoding: %s)",
    async (encoding) => {
      const bytes = Buffer.alloc(5_000_000);
      const step = encoding
        ? text(200, gzipSync(bytes), { ...ZIP, "content-encoding": encoding })
        : text(200, bytes, ZIP);
      const client = clientOf(await serve(transient(503), step), { maxResponseBytes: 100 });
      const { data, response } = await archive.stream.withResponse(client);
      expect([await sizeOf(data), response.headers.get("content-type")]).toEqual([
        bytes.length,
        "application/zip",
      ]);
    },
  );

  test("an unread download makes the server wait, and cancelling it closes the connection", async () => {
    let written = 0;
    const server = await serve((response) => {
      const block = Buffer.alloc(2 ** 20);
      const pour = () => response.write(block, (error) => error || (++written < 500 && pour()));
      response.writeHead(200, ZIP);
      pour();
    });
    const stream = await archive.stream(clientOf(server));
    await sleep(300);
    expect(written).toBeLessThan(30);
    await stream.cancel();
    await server.requests[0].closed;
  });

  test("a download that is cut, or falls silent, is an error", async () => {
    const start = (then) => (response) =>
      response.writeHead(200, { ...ZIP, "content-length": 99 }).write("PK", () => then?.(response));
    const cut = await serve(start((response) => response.socket.end()));
    await expect(archive.stream(clientOf(cut)).then(sizeOf)).rejects.toMatchObject({
      name: "ConnectionError",
    });
    const silent = clientOf(await serve(start()), { timeoutMs: 300 });
    await expect(archive.stream(silent).then(sizeOf)).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("an error or a login page never passes for a download", async () => {
    const server = await serve(respond(404), text(200, "<html>", { "content-type": "text/html" }));
    await expect(archive.stream(clientOf(server))).rejects.toMatchObject({ name: "NotFoundError" });
    await expect(archive.stream(clientOf(server))).rejects.toMatchObject({ name: "ResponseError" });
  });

  test("a file is read only as it is sent, and whole again for a retry, through middleware too", async () => {
    const folder = await mkdtemp(join(tmpdir(), "codesec-upload-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const content = "0123456789".repeat(450_000);
    await writeFile(join(folder, "big"), content);
    const body = await openAsBlob(join(folder, "big"));
    const server = await serve(transient(429), ok({}));
    const client = clientOf(server);
    client.use({ onRequest: ({ request }) => request.headers.set("x-trace", "1") });
    const whole = vi.spyOn(Request.prototype, "arrayBuffer");
    await upload(client, { body });
    expect(server.requests.map((each) => [each.text === content, each.headers["content-length"]])).toEqual(
      Array(2).fill([true, "4500000"]),
    );
    expect(whole).not.toHaveBeenCalled();
  });

  test("a slow reader gets every event that arrived before the connection dropped, and then the error", async () => {
    const server = await serve(async (response) => {
      response.writeHead(200, SSE);
      for (let n = 0; n < 20; n++) await new Promise((done) => response.write(`data: ${n}\n\n`, done));
      await sleep(50);
      response.socket.destroy();
    });
    const seen = [];
    async function readSlowly() {
      for await (const { data } of ticks.events(clientOf(server))) {
        if (!seen.length) await server.requests[0].closed.then(() => sleep(50));
        seen.push(data);
      }
    }
    await expect(readSlowly()).rejects.toMatchObject({ name: "ConnectionError" });
    expect(seen).toEqual([...Array(20).keys()]);
  });

  test("64 open streams hold up no other call, and leaving a loop closes its connection", async () => {
    const server = await serve((response, { method }) =>
      method === "GET" ? response.writeHead(200, SSE).write("data: 1\n\n") : ok({ a: 1 })(response),
    );
    const client = clientOf(server);
    const feeds = Array.from({ length: 64 }, () => ticks.events(client));
    await Promise.all(feeds.map((feed) => feed.next()));
    expect(await define({})(client)).toEqual({ a: 1 });
    await Promise.all(feeds.map((feed) => feed.return()));
    await Promise.all(server.requests.map(({ closed }) => closed));
  });
});

/** The events of a body that arrives a byte at a time. */
function eventsOf(operation, type, body) {
  const bytes = [...Buffer.from(body)].map((byte) => Uint8Array.of(byte));
  const fetch = async () => new Response(ReadableStream.from(bytes), { headers: { "content-type": type } });
  return collect(operation.events(clientFor({ url: "https://api.test" }, {}, { fetch })));
}

test("server-sent events have their data, name and id", async () => {
  const body =
    '\uFEFF: hi\r\n\r\nevent: tick\r\nid: 7\r\ndata: {"n":\r\ndata: "é"}\r\n\r\ndata:\n\ndata: 2\n\ndata: [DONE]\n\n';
  expect(await eventsOf(ticks, "text/event-stream", body)).toEqual([
    { data: { n: "é" }, event: "tick", id: "7" },
    { data: 2 },
  ]);
});

test("an event's data is text, JSON or either, as the document says", async () => {
  const dataOf = async (eventData) => {
    const operation = reading({ "text/event-stream": "stream" }, { eventData });
    return (await eventsOf(operation, "text/event-stream", "data: 1\n\ndata: a\n\n")).map(({ data }) => data);
  };
  expect([await dataOf("text"), await dataOf(undefined)]).toEqual([
    ["1", "a"],
    [1, "a"],
  ]);
  await expect(dataOf("json")).rejects.toMatchObject({ name: "ResponseError", body: "a" });
});

test("JSON lines are events, with or without a last line end, and a cut line is an error", async () => {
  const lines = reading({ "application/jsonl": "stream" });
  expect(await eventsOf(lines, "application/jsonl", '{"a":1}\r\n\n\x1e9007199254740993')).toEqual([
    { data: { a: 1 } },
    { data: "9007199254740993" },
  ]);
  await expect(eventsOf(lines, "application/jsonl", '1\n{"a"')).rejects.toThrow("not JSON");
});

test("a line that holds an error and none of an event's fields is no event", async () => {
  const lines = reading({ "application/jsonl": "stream" }, { eventFields: ["id"] });
  expect(await eventsOf(lines, "application/jsonl", '{"id":1,"error":"its own"}')).toHaveLength(1);
  await expect(eventsOf(lines, "application/jsonl", '{"error":"timed out"}')).rejects.toThrow(
    "holds an error",
  );
});

test("a range that the caller asks for is the result", async () => {
  const server = await serve(text(206, "PK", { ...ZIP, "content-range": "bytes 0-1/9" }));
  expect(await archive(clientFor(server), {}, { headers: { range: "bytes=0-1" } })).toHaveLength(2);
});

test(".events asks for the stream, and JSON in its place is an error", async () => {
  const server = await serve(ok({}));
  const either = reading({ "application/json": "json", "text/event-stream": "stream" });
  await expect(collect(either.events(clientFor(server)))).rejects.toThrow("no stream of events");
  expect(server.requests[0].headers.accept).toBe("text/event-stream");
});

describe("what comes in place of a file or of events", () => {
  const ERROR = '{"error":"timed out"}';
  const JSON_TYPE = { "content-type": "application/json" };
  const anyFile = reading({ "application/octet-stream": "bytes" });
  const chunked = (body) => (response) => {
    response.writeHead(200, JSON_TYPE).write(body);
    response.end();
  };

  test.each([
    ["JSON for a zip", archive, text(200, '{"state":"pending"}', JSON_TYPE)],
    ["an error for any file", anyFile, text(200, ERROR, JSON_TYPE)],
    ["an error of unknown size", anyFile, chunked(ERROR)],
    ["an error for CSV", reading({ "text/csv": "text" }), text(200, ERROR, JSON_TYPE)],
    ["text for a zip", archive, text(200, "Error: timed out", { "content-type": "text/plain" })],
    ["a range that nobody asked for", archive, text(206, "PK", { ...ZIP, "content-range": "bytes 0-1/9" })],
    ["an unlisted 202", archive, text(202, "Preparing", ZIP)],
    ["an unlisted 204", archive, text(204, "")],
  ])("%s is an error, whole or streamed", async (_, operation, step) => {
    const client = clientFor(await serve(step, step));
    await expect(operation(client)).rejects.toMatchObject({ name: "ResponseError" });
    await expect(operation.stream(client)).rejects.toMatchObject({ name: "ResponseError" });
  });

  test.each([
    [ticks, text(200, ERROR, JSON_TYPE)],
    [ticks, text(202, "", SSE)],
    [reading({ "application/x-ndjson": "stream" }), text(200, ERROR, JSON_TYPE)],
  ])("an error or a 202 is no event (%#)", async (operation, step) => {
    const events = operation.events(clientFor(await serve(step)));
    await expect(events.next()).rejects.toMatchObject({ name: "ResponseError" });
  });

  test("a file may be JSON, and an attachment may be any JSON", async () => {
    const attached = text(200, ERROR, { ...JSON_TYPE, "content-disposition": "attachment" });
    const client = clientFor(await serve(chunked('{"a":1}'), attached));
    expect(await sizeOf(await anyFile.stream(client))).toBe(7);
    expect(await anyFile(client)).toHaveLength(ERROR.length);
  });

  test("JSON of unknown size streams past maxResponseBytes", async () => {
    const large = JSON.stringify(Array(100_000).fill(1));
    const client = clientFor(await serve(chunked(large)), {}, { maxResponseBytes: 100 });
    const { data } = await define({ method: "GET", effect: "read" }).stream.withResponse(client);
    expect(await sizeOf(data)).toBe(large.length);
  });
});
