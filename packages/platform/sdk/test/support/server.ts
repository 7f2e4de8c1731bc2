import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Listens on a free loopback port until the test ends. */
export async function listen(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { port: server.address().port, sockets };
}

/** A real server that answers with each step in turn, repeats the last, and records what it was sent. */
export async function serve(...steps) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const text = Buffer.concat(await incoming.toArray().catch(() => [])).toString();
    const { method, url, headers } = incoming;
    const closed = new Promise((resolve) => response.on("close", resolve));
    const isJson = text && headers["content-type"] === "application/json";
    const request = {
      method,
      url,
      headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
      closed,
      at: performance.now(),
    };
    requests.push(request);
    steps[Math.min(requests.length, steps.length) - 1](response, request);
  });
  const { port, sockets } = await listen(server);
  return { url: `http://127.0.0.1:${port}`, requests, sockets };
}

/** The URL of a loopback port that was just closed. */
export async function closedPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `http://127.0.0.1:${port}`;
}

export const text =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);
export const respond = (status, body = {}, headers = {}) =>
  text(status, JSON.stringify(body), { "content-type": "application/json", ...headers });
export const ok = (body) => respond(200, body);
/** A failure that asks for no wait, so that a test of what is retried needn't sit through a backoff. */
export const transient = (status) => respond(status, {}, { "retry-after": "0" });

export const silence = () => {};
export const reset = (response) => response.socket.destroy();
const start = (response, then) =>
  response.writeHead(200, { "content-length": 500, "retry-after": "0" }).write('{"pro', then);
export const stalledBody = (response) => start(response);
export const cutBody = (response) => start(response, () => response.socket.end());
