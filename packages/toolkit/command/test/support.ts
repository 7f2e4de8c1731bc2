import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { buildModel, loadModel } from "@codesec/model/load";
import { onTestFinished } from "vitest";
import { createCommand } from "../src/index.ts";
import { connectAgent, runLine } from "./in-process.ts";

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
