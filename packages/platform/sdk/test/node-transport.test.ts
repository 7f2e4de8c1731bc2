import { execFile } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect, promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { createClient, InputError } from "@codesec/sdk";
import { addDeploymentUser, listProjects } from "@codesec/sdk/experimental";
import { nodeTransport } from "@codesec/sdk/node";
import { generate } from "selfsigned";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { rejection, TOKEN } from "./support/clients.ts";
import { closedPort, listen, ok, serve, silence, text } from "./support/server.ts";

const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});
const clientFor = (baseUrl, transport) =>
  createClient({ baseUrl, token: TOKEN, deploymentId: 1, maxRetries: 0, transport });

beforeEach(() => {
  for (const name of ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toLowerCase(), undefined);
  }
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

async function secureServer() {
  const { port } = await listen(
    createTlsServer({ cert, key }, (_, response) => response.end('{"projects":[1]}')),
  );
  return `https://127.0.0.1:${port}`;
}

function tunnel(socket, target) {
  const upstream = connect(target.split(":")[1], "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
  socket.pipe(upstream.on("error", () => {})).pipe(socket);
}

/** Starts a proxy and names it in HTTPS_PROXY. Gives the CONNECT requests that it receives. */
async function proxy(answer = tunnel, secure = false) {
  const requests = [];
  const server = (secure ? createTlsServer({ cert, key }) : createServer()).on(
    "connect",
    ({ url, headers }, socket) => {
      requests.push({ url, headers });
      answer(socket, url);
    },
  );
  vi.stubEnv(
    "HTTPS_PROXY",
    `${secure ? "https" : "http"}://me:hunter2@127.0.0.1:${(await listen(server)).port}`,
  );
  return requests;
}

test("calls share a bounded pool of kept-alive connections", async () => {
  const server = await serve(ok({}));
  const client = clientFor(server.url, nodeTransport({ connections: 3 }));
  await Promise.all(Array.from({ length: 30 }, () => listProjects(client)));
  expect([server.requests.length, server.sockets.size]).toEqual([30, 3]);
});

test("a write that times out while it waits for a connection is never sent later", async () => {
  const server = await serve(silence, ok({}));
  const client = clientFor(server.url, nodeTransport({ connections: 1 }));
  const controller = new AbortController();
  const blocking = rejection(listProjects(client, {}, { signal: controller.signal }));
  await vi.waitUntil(() => server.requests.length, 30_000);
  await expect(addDeploymentUser(client, {}, { timeoutMs: 20 })).rejects.toMatchObject({
    name: "TimeoutError",
    mayHaveApplied: false,
  });
  controller.abort();
  await Promise.all([blocking, listProjects(client)]);
  expect(server.requests.filter(({ url }) => url.endsWith("/users"))).toEqual([]);
});

test("gzip is asked for, and a cut stream of it is an error", async () => {
  const zipped = gzipSync('{"projects":[1]}');
  const server = await serve(
    ...[zipped, zipped.subarray(0, -4)].map((body) => text(200, body, { "content-encoding": "gzip" })),
  );
  const client = clientFor(server.url, nodeTransport());
  expect(await listProjects(client)).toEqual({ projects: [1] });
  expect(server.requests[0].headers["accept-encoding"]).toBe("gzip");
  await expect(listProjects(client)).rejects.toMatchObject({ name: "ConnectionError" });
});

test("a plain call builds no web Request, Response or Headers", async () => {
  const client = clientFor((await serve(ok({}))).url, nodeTransport());
  for (const name of ["fetch", "Request", "Response", "Headers"]) vi.stubGlobal(name, undefined);
  expect(await listProjects(client)).toEqual({ projects: [] });
});

test("a private CA is trusted however its file was saved", async () => {
  const url = await secureServer();
  const windows = `\uFEFF# Company root\r\n${cert.replace(/\r?\n/g, "\r\n")}`;
  for (const ca of [cert, [cert], Buffer.from(windows), new X509Certificate(cert).raw]) {
    expect(await listProjects(clientFor(url, nodeTransport({ ca })))).toEqual({ projects: [1] });
  }
});

test.each([{ ca: "/etc/company-ca.pem" }, { ca: "" }, { connections: 0 }, { proxy: "http://127.0.0.1" }])(
  "the option %o is refused",
  (options) => {
    expect(() => nodeTransport(options)).toThrow(InputError);
  },
);

test("a refused certificate is not retried, and the default transport points to this one", async () => {
  const url = await secureServer();
  for (const transport of [undefined, nodeTransport()]) {
    const error = await rejection(addDeploymentUser(clientFor(url, transport), {}, { maxRetries: 2 }));
    expect(error).toMatchObject({ name: "ConnectionError", attempts: 1, mayHaveApplied: false });
    expect(error.message.includes("nodeTransport()")).toBe(!transport);
  }
});

test("the default transport's connection error points to this one only when HTTPS_PROXY is set", async () => {
  const client = clientFor(await closedPort());
  expect((await rejection(listProjects(client))).message).not.toContain("nodeTransport");
  await proxy();
  expect((await rejection(listProjects(client))).message).toContain("nodeTransport");
});

test.each([false, true])(
  "HTTPS_PROXY is tunnelled through, and doesn't see the token (TLS to the proxy: %s)",
  async (secure) => {
    const url = await secureServer();
    const requests = await proxy(tunnel, secure);
    expect(await listProjects(clientFor(url, nodeTransport({ ca: cert })))).toEqual({ projects: [1] });
    expect(requests).toMatchObject([
      { url: new URL(url).host, headers: { "proxy-authorization": `Basic ${btoa("me:hunter2")}` } },
    ]);
    expect(requests[0].headers.authorization).toBeUndefined();
  },
);

test("plain http to loopback never goes through a proxy, which would see the token", async () => {
  const requests = await proxy();
  vi.stubEnv("HTTP_PROXY", process.env.HTTPS_PROXY);
  const transport = nodeTransport();
  const client = clientFor((await serve(ok({}))).url, transport);
  expect(await listProjects(client)).toEqual({ projects: [] });
  expect(requests).toEqual([]);
  await transport.close();
  await expect(addDeploymentUser(client)).rejects.toMatchObject({
    name: "ConnectionError",
    mayHaveApplied: false,
  });
});

test("NO_PROXY goes round the proxy", async () => {
  const requests = await proxy();
  vi.stubEnv("NO_PROXY", "other.example, 127.0.0.1");
  expect(await listProjects(clientFor(await secureServer(), nodeTransport({ ca: cert })))).toEqual({
    projects: [1],
  });
  expect(requests).toEqual([]);
});

test.each([
  ["refuses", (socket) => socket.end("HTTP/1.1 407 No\r\n\r\n")],
  ["hangs up", (socket) => socket.end()],
])("when the proxy %s, a write fails once and was not applied", async (_, answer) => {
  const requests = await proxy(answer);
  const error = await rejection(
    addDeploymentUser(clientFor(await secureServer(), nodeTransport()), {}, { timeoutMs: 5000 }),
  );
  expect(error).toMatchObject({ name: "ConnectionError", mayHaveApplied: false });
  expect(inspect(error, { depth: null })).not.toContain("hunter2");
  expect(requests).toHaveLength(1);
});

test("a proxy URL that can't be read is refused without being repeated", () => {
  vi.stubEnv("HTTPS_PROXY", "//me:hunter2@127.0.0.1:1");
  expect(nodeTransport).toThrow(
    expect.toSatisfy((error) => error instanceof InputError && !inspect(error).includes("hunter2")),
  );
});

test.each([
  [407, "The proxy wants credentials"],
  [403, "The proxy refuses this host"],
])("a proxy's %i is not retried, and is not blamed on baseUrl", async (status, advice) => {
  const url = await secureServer();
  const requests = await proxy((socket) => socket.end(`HTTP/1.1 ${status} No\r\ncontent-length: 0\r\n\r\n`));
  const error = await rejection(addDeploymentUser(clientFor(url, nodeTransport()), {}, { maxRetries: 2 }));
  expect([requests.length, error.attempts, error.mayHaveApplied]).toEqual([1, 1, false]);
  expect(error.message).toContain(advice);
  expect(inspect(error)).not.toMatch(/baseUrl|hunter2/);
});

test("a 407 from a gateway is not retried on either transport, and names the proxy", async () => {
  for (const transport of [undefined, nodeTransport()]) {
    const server = await serve(text(407, ""));
    const error = await rejection(listProjects(clientFor(server.url, transport), {}, { maxRetries: 2 }));
    expect([server.requests.length, error.message]).toEqual([
      1,
      expect.stringMatching(/A proxy may want credentials/),
    ]);
  }
});

test("a ca is trusted beside those of NODE_EXTRA_CA_CERTS", async () => {
  const folder = mkdtempSync(join(tmpdir(), "codesec-ca-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "extra.pem"), cert);
  const program = `
    import { rootCertificates } from "node:tls";
    import { createClient } from "@codesec/sdk";
    import { nodeTransport } from "@codesec/sdk/node";
    const transport = nodeTransport({ ca: rootCertificates[0] });
    console.log(await createClient({ baseUrl: process.argv[1], token: "t", transport }).raw("GET", "/"));`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "-e", program, await secureServer()],
    {
      cwd: import.meta.dirname,
      env: { NODE_EXTRA_CA_CERTS: join(folder, "extra.pem") },
    },
  );
  expect(stdout).toContain("projects");
});

test.each(["HEADERS", "BODY"])("fetch's own limit on a wait for %s is named", async (part) => {
  // What Node's fetch throws after 300 s.
  const cause = Object.assign(new Error("Timeout Error"), { code: `UND_ERR_${part}_TIMEOUT` });
  const fetch = () => Promise.reject(new TypeError("fetch failed", { cause }));
  const client = clientFor(await closedPort()).with({ fetch, timeoutMs: 600_000 });
  const { message } = await rejection(listProjects(client));
  expect(message).toMatch(/300 s.*nodeTransport/);
  expect(message).not.toContain("baseUrl");
});
