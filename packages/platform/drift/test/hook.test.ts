import { createClient } from "@codesec/client";
import { expect, test, vi } from "vitest";
import { driftHook } from "../src/index.ts";
import { answer, platform, project } from "./platform.ts";

async function watched(edits, options) {
  const messages = [];
  const hooks = driftHook(options ?? { onFinding: ({ message }) => messages.push(message) });
  const { url } = await platform(edits);
  return { client: createClient({ baseUrl: url, token: "token", hooks }), messages, hooks };
}

const list = (client) => client.raw("POST", "/api/v2/deployments/1/projects/list", { body: {} });

test("reports each finding once, and the call gets its response untouched", async () => {
  const { client, messages } = await watched({ listProjects: project({ url: 5, owner: "a" }) });
  for (const response of [await list(client), await list(client)])
    expect(response.projects[0]).toMatchObject({ url: 5, owner: "a" });
  expect(messages.sort()).toEqual([
    "listProjects (experimental): response field projects[].owner was added",
    "listProjects (experimental): response field projects[].url changed type from string to integer",
  ]);
});

test("checks the responses of writes, by the operation's id", async () => {
  const { hooks, messages } = await watched();
  hooks.onResponse({ operationId: "deleteMemory", status: 200, body: undefined });
  hooks.onResponse({ operationId: "createCombinedTask", status: 200, body: { failures: [{ any: 1 }] } });
  hooks.onResponse({ operationId: "fromANewerSdk", status: 200, body: 1 });
  hooks.onResponse({ operationId: "syncProject", status: 200, body: { repo: { id: "1" } } });
  expect(messages).toEqual(["syncProject (experimental): response status 200 is not in the spec"]);
});

test("a 404 is a vanished route only where the path names no record", async () => {
  const { client, messages } = await watched({ all: answer({ status: 404 }) });
  await expect(client.raw("GET", "/api/v2/deployments/1/projects/5")).rejects.toMatchObject({ status: 404 });
  await expect(list(client)).rejects.toMatchObject({ status: 404 });
  expect(messages).toEqual(["listProjects (experimental): route has vanished (status 404)"]);
});

test("a reporter that throws fails no call and loses no other finding", async () => {
  const onFinding = vi.fn(() => {
    throw new Error("the log is down");
  });
  const { client } = await watched({ listProjects: project({ url: 5, owner: "a" }) }, { onFinding });
  await expect(list(client)).resolves.toHaveProperty("projects");
  expect(onFinding).toHaveBeenCalledTimes(2);
});

test("warns on the console by default", async ({ onTestFinished }) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await list((await watched({ listProjects: project({ owner: "a" }) }, {})).client);
  expect(warn.mock.calls).toEqual([
    ["codesec-drift: additive: listProjects (experimental): response field projects[].owner was added"],
  ]);
});

test("a raw call to a route beside one of ours is not held to our spec", async () => {
  const { client, messages } = await watched({ getProject: answer({ body: {} }) });
  await client.raw("GET", "/api/v2/deployments/1/projects/search");
  expect(messages).toEqual([]);
  await client.raw("GET", "/api/v2/deployments/1/projects/5");
  expect(messages).toEqual(["getProject (experimental): response field project is missing"]);
});
