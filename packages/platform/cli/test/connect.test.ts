import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { generate } from "selfsigned";
import { expect, onTestFinished, test, vi } from "vitest";
import { deployment, runJob } from "./deployment.ts";

async function without(variable) {
  const { env, cwd, ...context } = await deployment([{ name: "web" }]);
  const { [variable]: _, ...rest } = env;
  return {
    ...context,
    cwd,
    inventory: (args = [], more = {}) => runJob("inventory", args, { env: { ...rest, ...more }, cwd }),
  };
}

test("with no deployment id it finds the token's only deployment", async () => {
  const { inventory, heading } = await without("CODESEC_DEPLOYMENT_ID");
  expect(await inventory()).toMatchObject({ code: 0, stderr: `${heading}\nWrote 1 project.\n` });
});

test.each([
  [
    {
      body: {
        deployments: [
          { id: 1, name: "Acme" },
          { id: "2", slug: "labs" },
        ],
      },
    },
    "to one:\n  1  Acme\n  2  labs\n",
  ],
  [{ body: { deployments: [] } }, "lists no deployment"],
  [{ status: 404 }, "CODESEC_DEPLOYMENT_ID can name it"],
])("when the deployments come as %j it picks none", async (fault, message) => {
  const { inventory, sandbox } = await without("CODESEC_DEPLOYMENT_ID");
  sandbox.inject("listDeployments", fault);
  expect(await inventory()).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(sandbox.requests).toHaveLength(1);
});

test("an empty deployment id is a lost secret, not a call to find one", async () => {
  const { inventory, sandbox } = await without("CODESEC_DEPLOYMENT_ID");
  expect((await inventory([], { CODESEC_DEPLOYMENT_ID: "" })).stderr).toContain(
    "Missing or empty: CODESEC_DEPLOYMENT_ID",
  );
  expect(sandbox.requests).toEqual([]);
});

test("the token comes from a file, even one that Windows saved, and never from a flag", async () => {
  const { inventory, sandbox, cwd } = await without("CODESEC_TOKEN");
  writeFileSync(join(cwd, "token"), Buffer.from(`\ufeff${sandbox.token}\r\n`, "utf16le"));
  expect((await inventory(["--token-file", "token"], { CODESEC_TOKEN: "wrong" })).code).toBe(0);
  for (const args of [["--token", sandbox.token], [`--token=${sandbox.token}`]]) {
    const { code, stderr } = await inventory(args);
    expect([code, stderr.includes(sandbox.token)]).toEqual([2, false]);
  }
});

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

test("it goes through HTTPS_PROXY, and trusts a private CA only with --ca-file", async () => {
  const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
  });
  const port = await portOf(
    createTlsServer({ cert, key }, (_, response) => response.end('{"projects":[{"id":7}]}')),
  );
  const tunnels = new Set();
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.add(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  });
  const variables = { HTTPS_PROXY: `http://127.0.0.1:${await portOf(proxy)}`, NO_PROXY: "" };
  for (const [name, value] of Object.entries(variables)) {
    vi.stubEnv(name, value);
    vi.stubEnv(name.toLowerCase(), value);
  }
  onTestFinished(() => void vi.unstubAllEnvs());

  const { inventory, cwd } = await without("CODESEC_BASE_URL");
  const env = { CODESEC_BASE_URL: `https://127.0.0.1:${port}` };
  writeFileSync(join(cwd, "ca.pem"), cert);
  expect(await inventory([], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("self-signed certificate"),
  });
  expect(await inventory(["--ca-file", "ca.pem"], env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("\n7,"),
  });
  expect([...tunnels]).toEqual([`127.0.0.1:${port}`]);
});
