// The built command, as hosts start it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { deployment } from "../deployment.ts";

const pathTo = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const server = { command: process.execPath, args: [pathTo("bin/codesec.js"), "mcp"] };
const info = { name: "test", version: "1" };
const question = { name: "listProjects", fields: ["name"] };

test.each([
  [
    "the current client",
    () => new Client(info, { versionNegotiation: { mode: "auto" } }),
    StdioClientTransport,
  ],
  ["the older SDK", () => new OlderClient(info), OlderTransport],
])("%s lists the tools, calls one, and gets an error as a tool's", async (_, makeClient, Transport) => {
  const { env } = await deployment([{ name: "a" }]);
  const client = makeClient();
  await client.connect(new Transport({ ...server, env }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools).toHaveLength(4);
  const read = (args) => client.callTool({ name: "call_read", arguments: args });
  expect((await read(question)).structuredContent).toEqual({ items: [{ name: "a" }] });
  expect((await read({ name: "deleteMemory" })).isError).toBe(true);
});

test("the inspector calls a tool", async () => {
  const { env, cwd } = await deployment([{ name: "a" }]);
  const { stdout } = await promisify(execFile)(
    pathTo("node_modules/.bin/mcp-inspector"),
    [
      ...["--cli", server.command, ...server.args],
      ...["--method", "tools/call", "--tool-name", "call_read", "--tool-arg", "name=listProjects"],
      ...Object.entries(env).flatMap(([name, value]) => ["-e", `${name}=${value}`]),
    ],
    { cwd, env: { PATH: process.env.PATH, HOME: cwd } },
  );
  expect(JSON.parse(stdout).structuredContent).toMatchObject({ items: [{ name: "a" }] });
});

test("standard output holds only the protocol, and the server ends with its input", async () => {
  const child = spawn(server.command, [...server.args, "--sandbox"]);
  onTestFinished(() => child.kill());
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  send({
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: info },
  });
  send({ method: "notifications/initialized" });
  child.stdin.write("not JSON\n");
  send({
    id: 2,
    method: "tools/call",
    params: { name: "find_exposure", arguments: { packages: ["lodash"] } },
  });

  const exit = once(child, "exit");
  const answered = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const { jsonrpc, id, result } = JSON.parse(line);
    expect(jsonrpc).toBe("2.0");
    if (result) answered.push(id);
    if (id === 2) child.stdin.end();
  }
  expect([answered, await exit]).toEqual([
    [1, 2],
    [0, null],
  ]);
});
