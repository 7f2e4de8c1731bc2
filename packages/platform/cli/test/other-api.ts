import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { generate } from "@codesec/generate";
import { afterAll, onTestFinished } from "vitest";

export const SHOP = fileURLToPath(new URL("fixtures/shop.yaml", import.meta.url));
export const DEPOT = fileURLToPath(new URL("fixtures/depot.yaml", import.meta.url));
export const FIGMA = createRequire(import.meta.url).resolve("@figma/rest-api-spec/openapi/openapi.yaml");

/** A folder with only the `model.json` of a document's SDK, which is all that `--api` needs. */
export async function generated(document, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "codesec-api-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const { model } = await generate([document], { out: folder, ...options });
  writeFileSync(join(folder, "model.json"), JSON.stringify(model));
  return { folder, model };
}

/** A server that records each request. `reply` gives JSON, text, or nothing for a 204, and may set headers. */
export async function serve(reply = () => undefined) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    const body = reply(new URL(url, "http://server"), response);
    if (body === undefined) return response.writeHead(204).end();
    const isText = typeof body === "string";
    response.writeHead(200, { "content-type": isText ? "text/plain" : "application/json" });
    response.end(isText ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
