import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable, Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { buildModel, loadModel } from "@codesec/model/load";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished } from "vitest";
import { createCommand } from "../src/index.ts";

export async function fixture(name, options = {}) {
  const file = fileURLToPath(new URL(`fixtures/${name}.yaml`, import.meta.url));
  return (await loadModel([file], options)).model;
}

/** The model of a document with these paths. */
export function modelWith(paths, rest = {}) {
  return buildModel({ openapi: "3.1.0", info: { title: "Acme", version: "1" }, paths, ...rest }).model;
}

export const json = (schema = {}) => ({ description: "", content: { "application/json": { schema } } });
export const object = (properties) => ({ type: "object", properties });
export const listOf = (items) => ({ type: "array", items });
export const query = (name, type = "string") => ({ name, in: "query", schema: { type } });

export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "command-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** A server that records each request. `respond` gives JSON, text, bytes, or nothing for a 204, unless it answers itself. */
export async function serve(respond = () => undefined) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const bytes = await buffer(request);
    const received = { method, url, headers, body: bytes.toString() };
    requests.push(Object.defineProperty(received, "bytes", { value: bytes }));
    const body = await respond(new URL(url, "http://server"), response, received);
    if (response.headersSent) return;
    if (body === undefined) return response.writeHead(204).end();
    const isJson = typeof body !== "string" && !Buffer.isBuffer(body);
    if (!response.hasHeader("content-type"))
      response.setHeader("content-type", isJson ? "application/json" : "text/plain");
    response.end(isJson ? JSON.stringify(body) : body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Runs a command line in this process. `stdin` is its input, and any other option replaces that part of its `Io`. */
export async function runLine(program, line, { stdin = "", ...io } = {}) {
  const output = { stdout: "", stderr: "" };
  const stream = (key) =>
    new Writable({
      write(chunk, _encoding, done) {
        output[key] += chunk;
        io.onOutput?.(output);
        done();
      },
    });
  const code = await program.run(typeof line === "string" ? line.split(" ") : line, {
    env: {},
    cwd: tmpdir(),
    stdin: () => (stdin instanceof Readable ? stdin : Readable.from([Buffer.from(stdin)])),
    stdout: stream("stdout"),
    stderr: stream("stderr"),
    signal: new AbortController().signal,
    ...io,
  });
  return { code, ...output };
}

/** Runs `NAME mcp` in this process, and connects to it. Every result is held to the rules that all share. */
export async function connectAgent(program, flags = [], env = {}) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const ended = runLine(program, ["mcp", ...flags], { env, stdout, stdin });
  const client = new Client({ name: "test", version: "1" });
  // The server's transport only frames messages on two streams, so it serves for this end too.
  await client.connect(new StdioServerTransport(stdout, stdin));
  onTestFinished(async () => {
    stdin.end();
    expect((await ended).code).toBe(0);
  });

  async function call(name, args, options) {
    const result = await client.callTool({ name, arguments: args }, options);
    expect(
      Buffer.byteLength(JSON.stringify({ ...result, content: result.content.slice(0, 1) })),
    ).toBeLessThanOrEqual(24_000);
    return result;
  }
  async function ask(...question) {
    const { isError, content, structuredContent } = await call(...question);
    expect(isError, content[0].text).toBeFalsy();
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  }
  /** The text of a call that must fail. */
  async function refusal(...question) {
    const { isError, content, structuredContent } = await call(...question);
    expect(isError).toBe(true);
    expect(structuredContent?.items).toBeUndefined();
    return content[0].text;
  }
  return { client, call, ask, refusal };
}

/** Every item of a list, as an agent reads it, or "error". */
export async function readAsAgent({ call }, question, options) {
  const all = [];
  let cursor;
  do {
    const { isError, structuredContent } = await call("call_read", { ...question, cursor }, options);
    if (isError) return "error";
    all.push(...structuredContent.items);
    cursor = structuredContent.next;
  } while (cursor);
  return all;
}

export const SECRET = "acme/secret-key";

/** The command `acme` for a model, pointed at a server that answers with `respond`. */
export async function acme(model, respond, variables = { ACME_TOKEN: SECRET }) {
  const { url, requests } = await serve(respond);
  const program = createCommand({ name: "acme", model });
  const env = { ACME_BASE_URL: url, ...variables };
  return {
    url,
    requests,
    run: (line, io) => runLine(program, line, { env, ...io }),
    agent: (...flags) => connectAgent(program, flags, env),
  };
}
