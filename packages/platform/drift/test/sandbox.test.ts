import { createClient } from "@codesec/client";
import { createSandbox } from "@codesec/sandbox";
import { expect, test } from "vitest";
import { checkLive, driftHook } from "../src/index.ts";
import { reads } from "./platform.ts";

test("every read of the sandbox is reached, and none has drifted", async ({ onTestFinished }) => {
  const sandbox = createSandbox();
  const { url, close } = await sandbox.listen();
  onTestFinished(close);
  const { findings, checked } = await checkLive(createClient({ baseUrl: url, token: sandbox.token }));
  expect({ findings, checked }).toEqual({ findings: [], checked: reads });
  expect(new Set(sandbox.requests.map(({ operationId }) => operationId))).toEqual(new Set(reads));
});

test("the hook checks a typed call", async () => {
  const sandbox = createSandbox();
  const messages = [];
  const hooks = driftHook({ onFinding: ({ message }) => messages.push(message) });
  const client = createClient({ ...sandbox.clientOptions, hooks });
  await client.GET("/api/auth/authorized_resources");
  expect(messages).toEqual([]);
  sandbox.inject("listAuthorizedResources", { body: { current: "none" } });
  await client.GET("/api/auth/authorized_resources");
  expect(messages).toEqual([
    "listAuthorizedResources (experimental): response field current changed type from array to string",
  ]);
});
