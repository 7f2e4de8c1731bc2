// Downloads, uploads and streams, from the shell and for an agent.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { acme, json, modelWith, object, SECRET, scratch } from "./support.ts";

const binary = { schema: { type: "string", format: "binary" } };
const giving = (operationId, content) => ({
  get: { operationId, responses: { 200: { description: "", content } } },
});
const taking = (operationId, content) => ({
  put: { operationId, requestBody: { content }, responses: { 204: { description: "" } } },
});
const model = modelWith({
  "/archive": {
    ...giving("getArchive", { "application/zip": binary }),
    ...taking("putArchive", { "application/zip": binary }),
  },
  "/photo": {
    ...giving("getPhoto", { "image/png": binary }),
    ...taking("putPhoto", { "multipart/form-data": { schema: object({ file: binary.schema }) } }),
  },
  "/scan": taking("putScan", {
    "multipart/form-data": {
      schema: object({ file: binary.schema }),
      encoding: { file: { contentType: "image/x-scan" } },
    },
  }),
  "/unsaid": giving("getUnsaid"),
  "/cached": { get: { operationId: "getCached", responses: { 200: json(), 304: { description: "" } } } },
  "/either": giving("getEither", { "application/zip": binary, "text/plain": {} }),
  "/ticks": giving("watchTicks", { "text/event-stream": {} }),
  "/lines": giving("watchLines", { "application/x-ndjson": {} }),
  "/task": {
    get: {
      operationId: "getTask",
      "x-wait": { status: "state", done: ["done"], failed: ["failed"], message: "why" },
      responses: { 200: json(object({ state: { type: "string" }, why: { type: "string" } })) },
    },
  },
});
const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const sending = (type, body) => (_url, response) => response.setHeader("content-type", type) && body;

test.each([
  ["getArchive", "application/zip", BYTES],
  ["getUnsaid", "application/zip", BYTES],
  ["getUnsaid", "text/csv", Buffer.from("a,b\r\n")],
  ["getUnsaid", "application/json", Buffer.from('{ "a":1.0 }')],
])("%s --output keeps the exact bytes of %s", async (name, type, bytes) => {
  const { run } = await acme(model, sending(type, bytes));
  const cwd = scratch();
  expect(await run(`${name} --output out`, { cwd })).toEqual({ code: 0, stdout: "", stderr: "" });
  expect([readdirSync(cwd), readFileSync(join(cwd, "out"))]).toEqual([["out"], bytes]);
});

test.each(["getArchive", "getUnsaid", "getEither"])("%s writes bytes to a pipe as they are", async (name) => {
  const { run } = await acme(model, sending("application/zip", Buffer.from("PK\x03\x04")));
  expect(await run(name)).toEqual({ code: 0, stdout: "PK\x03\x04", stderr: "" });
});

test("a 304 that the document lists is a result, and leaves the file as it is", async () => {
  const { run, agent } = await acme(model, (_url, response) => response.writeHead(304).end());
  const cwd = scratch({ out: "earlier" });
  for (const line of ["getCached", "getCached --output out", "getCached --output out --json"]) {
    expect(await run(line, { cwd })).toEqual({ code: 0, stdout: "", stderr: "Not modified.\n" });
  }
  expect([readdirSync(cwd), readFileSync(join(cwd, "out"), "utf8")]).toEqual([["out"], "earlier"]);
  expect(await (await agent()).ask("call_read", { name: "getCached" })).toEqual({
    result: null,
    note: "Not modified.",
  });
});

test("a download that breaks off leaves the earlier file, and no other", async () => {
  const { run } = await acme(model, (_url, response) => {
    response.writeHead(200, { "content-type": "application/zip", "content-length": 1000 });
    response.write(BYTES, () => response.destroy());
  });
  const cwd = scratch({ out: "earlier" });
  expect((await run("getArchive --output out", { cwd })).code).toBe(2);
  expect([readdirSync(cwd), readFileSync(join(cwd, "out"), "utf8")]).toEqual([["out"], "earlier"]);
});

test("an --output that can't be written sends nothing", async () => {
  const { run, requests } = await acme(model);
  const { code, stderr } = await run("getArchive --output missing/out", { cwd: scratch() });
  expect([code, stderr, requests]).toEqual([2, expect.stringContaining("Cannot write to missing/out"), []]);
});

test("an upload that is turned away is sent again, whole", async () => {
  const { run, requests } = await acme(model, (_url, response) => {
    if (requests.length === 1) response.writeHead(429, { "retry-after": "0" }).end();
  });
  expect((await run("putArchive --body in", { cwd: scratch({ in: BYTES }) })).code).toBe(0);
  expect(requests.map(({ bytes }) => bytes)).toEqual([BYTES, BYTES]);
});

test("a file's part has the type that its name suggests, unless the document gives one", async () => {
  const { run, agent, requests } = await acme(model);
  const cwd = scratch({ "a.png": BYTES, a: BYTES });
  for (const line of ["putPhoto --file a.png", "putPhoto --file a", "putScan --file a.png"])
    await run(line, { cwd });
  const { ask } = await agent("--allow-writes");
  await ask("call_write", { name: "putPhoto", input: { file: { base64: "AA==", filename: "a.pdf" } } });
  expect(requests.map(({ body }) => /Content-Type: (\S+)/.exec(body)[1])).toEqual([
    "image/png",
    "application/octet-stream",
    "image/x-scan",
    "application/pdf",
  ]);
});

test("an agent sends exact bytes, as a body or as a part", async () => {
  const { agent, requests } = await acme(model);
  const { ask, refusal } = await agent("--allow-writes");
  const base64 = BYTES.toString("base64");
  expect(
    (await ask("describe_operation", { name: "putArchive" })).inputSchema.properties.body.properties,
  ).toHaveProperty("base64");
  await ask("call_write", { name: "putArchive", input: { body: { base64 } } });
  await ask("call_write", { name: "putPhoto", input: { file: { base64, filename: "a.png" } } });
  expect(
    await refusal("call_write", { name: "putArchive", input: { body: { base64: "not base64!" } } }),
  ).toContain("not base64");
  expect(requests).toHaveLength(2);
  expect(requests[0].bytes).toEqual(BYTES);
  expect([requests[1].bytes.includes(BYTES), requests[1].body]).toEqual([
    true,
    expect.stringContaining('filename="a.png"'),
  ]);
});

test("an agent gets a picture as image content, past the limit on JSON", async () => {
  const picture = Buffer.concat(Array(400).fill(BYTES));
  const { call } = await (await acme(model, sending("image/png", picture))).agent();
  const { content } = await call("call_read", { name: "getPhoto" });
  expect(content[1]).toEqual({ type: "image", mimeType: "image/png", data: picture.toString("base64") });
});

test.each([
  ["getArchive", "application/zip"],
  ["getPhoto", "image/png"],
])("a key inside the bytes of %s does not reach an agent", async (name, type) => {
  const { call } = await (
    await acme(model, sending(type, Buffer.concat([BYTES, Buffer.from(SECRET)])))
  ).agent();
  const { content, structuredContent } = await call("call_read", { name });
  const bytes = Buffer.from(content[1]?.data ?? structuredContent.result.base64, "base64");
  expect(bytes).toEqual(Buffer.concat([BYTES, Buffer.from("[redacted]")]));
  expect(structuredContent.omitted).toHaveLength(1);
});

test("each event is printed as it arrives, and a dropped stream is exit 2", async () => {
  let stream;
  let printed = "";
  const { run } = await acme(model, (_url, response) => {
    stream = response.writeHead(200, { "content-type": "text/event-stream" });
    stream.write('event: tick\ndata: {"n":\ndata: 1}\n\n');
  });
  const onOutput = ({ stdout }) => {
    printed = stdout;
  };
  const ended = run("watchTicks", { onOutput });
  await vi.waitUntil(() => printed, { timeout: 50_000 });
  stream.write("data: 2\n\n", () => stream.destroy());
  expect(await ended).toMatchObject({ code: 2, stdout: '{"data":{"n":1},"event":"tick"}\n{"data":2}\n' });
});

test("JSON lines are printed as they are, and --max-items leaves an endless stream", async () => {
  const { run } = await acme(model, (_url, response) => {
    response.writeHead(200, { "content-type": "application/x-ndjson" }).write('{"n":1}\n{"n":2}\n{"n":3}\n');
  });
  expect(await run("watchLines --max-items 2")).toMatchObject({ code: 0, stdout: '{"n":1}\n{"n":2}\n' });
});

test("an agent gets the start of a stream that stalls or goes on, and the server is hung up on", async () => {
  const timeout = AbortSignal.timeout;
  vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => timeout(ms === 10_000 ? 500 : ms));
  let [lines, closed] = [1, undefined];
  const { agent } = await acme(model, (_url, response) => {
    closed = once(response, "close");
    response.writeHead(200, { "content-type": "application/x-ndjson" }).write('{"n":1}\n'.repeat(lines));
  });
  const { ask } = await agent();
  for (lines of [1, 5000]) {
    const { result, omitted } = await ask("call_read", { name: "watchLines" });
    expect([result.slice(0, 8), omitted[0]]).toEqual(['{"n":1}\n', expect.stringContaining("had not ended")]);
    await closed;
  }
});

test("--wait gives the finished task, and a failed one is exit 2", async () => {
  const states = [{ state: "running" }, { state: "done" }, { state: "failed", why: "No disk" }];
  const { run } = await acme(
    model,
    (_url, response) => response.setHeader("retry-after", "0") && states.shift(),
  );
  expect(JSON.parse((await run("getTask --wait")).stdout)).toEqual({ state: "done" });
  expect(await run("getTask --wait")).toMatchObject({ code: 2, stderr: expect.stringContaining("No disk") });
});

test("the api command sends an integer past 2^53 as it was written", async () => {
  const { run, requests } = await acme(modelWith({}));
  const stdin = '{"id":9007199254740993}';
  expect((await run("api POST /things --input -", { stdin })).code).toBe(0);
  expect(requests[0].body).toBe(stdin);
  const { stdout } = await run("api POST /things --input - --dry-run", { stdin });
  expect(stdout).toContain("9007199254740993");
});
