import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import * as stable from "@codesec/sdk";
import * as experimental from "@codesec/sdk/experimental";
import { afterAll, beforeAll, expect, test } from "vitest";
import { operations, paged } from "../support/cases.ts";
import { collect } from "../support/clients.ts";

const { resolve } = createRequire(import.meta.url);
const sent = [];
let prism;
let client;

beforeAll(async () => {
  const args = [
    "mock",
    resolve("@codesec/types/openapi.json"),
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--errors",
  ];
  prism = spawn(process.execPath, [resolve("@stoplight/prism-cli"), ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const baseUrl = await new Promise((found, failed) => {
    let output = "";
    prism.on("exit", () => failed(new Error(`Prism stopped:\n${output}`)));
    prism.stdout.on("data", (chunk) => {
      output += chunk;
      const url = output.match(/listening on (http:\/\/[\d.:]+)/)?.[1];
      if (url) found(url);
    });
  });
  const recording = (url, init) => {
    sent.push({
      line: `${init.method} ${url.slice(baseUrl.length)}`,
      body: init.body && JSON.parse(init.body),
    });
    return fetch(url, init);
  };
  client = stable.createClient({
    baseUrl,
    token: "prism",
    deploymentId: 1,
    deploymentSlug: "acme",
    fetch: recording,
  });
});
afterAll(() => prism.kill());

test.each(operations)(
  "$id sends a valid request and returns the response",
  async ({ run, input, line, body, status, example }) => {
    const { data, response } = await run.withResponse(client, input);
    expect(sent.at(-1)).toEqual({ line, body });
    expect(response.status).toBe(status);
    expect(response.headers.get("sl-violations")).toBeNull();
    expect(data).toEqual(example);
    expect(await response.json()).toEqual(example);
    expect(await run(client, input)).toEqual(example);
  },
);

test.each(paged)(
  "$id.items() asks for a page that the spec allows",
  async ({ run, input, items, example }) => {
    expect(
      await collect(run.items(client, { ...input, ...(input.pageSize && { pageSize: undefined }) })),
    ).toEqual(example[items]);
  },
);

test.each([
  ["a page size past its bound", { pageSize: 3001 }],
  ["a value of the wrong type", { filter: { names: "api" } }],
  ["a value outside a closed enum", { filter: { statuses: ["PROJECT_STATUS_UNSPECIFIED"] } }],
])("Prism refuses %s", async (_, extraBody) => {
  await expect(experimental.listProjects(client, {}, { extraBody })).rejects.toMatchObject({ status: 400 });
});

test("Prism refuses a request without a required field, or without a token", async () => {
  await expect(experimental.createMemory(client, {})).rejects.toMatchObject({ status: 400 });
  expect((await fetch(`${client.baseUrl}/api/auth/authorized_resources`)).status).toBe(401);
});
