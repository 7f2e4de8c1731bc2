import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { createSandbox } from "../../src/index.ts";
import { operations, send } from "../call.ts";
import { departures } from "../departures.ts";

const require = createRequire(import.meta.url);
const sandbox = createSandbox();
beforeEach(() => sandbox.reset());

describe("through Prism's validating proxy", () => {
  const proxy = {};

  beforeAll(async () => {
    const server = await sandbox.listen();
    const document = require.resolve("@codesec/types/openapi.json");
    const command = [
      require.resolve("@stoplight/prism-cli"),
      "proxy",
      document,
      server.url,
      "--errors",
      "-p",
      "0",
    ];
    const prism = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
    proxy.url = await new Promise((resolve, reject) => {
      let output = "";
      prism.stdout.on("data", (chunk) => {
        output += chunk;
        const url = /listening on (http:\/\/[\d.:]+)\s/.exec(output)?.[1];
        if (url) resolve(url);
      });
      prism.on("exit", () => reject(new Error(`Prism stopped: ${output}`)));
    });
    return () => {
      prism.kill();
      return server.close();
    };
  });

  test.each(operations)("$id answers the spec's example with no violation", async (operation) => {
    const response = await send(proxy, operation.id, operation.example);
    expect(response.headers.get("sl-violations")).toBeNull();
    expect(response.ok).toBe(true);
    expect(sandbox.requests.map((request) => request.operationId)).toEqual([operation.id]);
    expect(await departures(operation, response)).toEqual([]);
  });

  test("Prism does report a response that breaks the spec", async () => {
    sandbox.inject("getProject", { body: { project: { id: 42, name: 7 } } });
    const response = await send(proxy, "getProject");
    expect(response.status).toBe(500);
    expect(await response.text()).toContain("must be string");
  });
});
