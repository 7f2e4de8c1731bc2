import { createClient, InputError, PartialFailureError } from "@codesec/sdk";
import { createCombinedTask } from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { rejection, TOKEN } from "./support/clients.ts";
import { ok, serve } from "./support/server.ts";

async function answering(body) {
  const server = await serve(ok(body));
  return { server, client: createClient({ baseUrl: server.url, token: TOKEN, deploymentId: 1 }) };
}

test.each([
  [{ filter: { ids: [] } }, {}],
  [{ filter: { cves: ["CVE-2021-44228"], repositoryIds: undefined } }, {}],
  [{ filter: { ids: [1] } }, { extraBody: { filter: { ids: [] } } }],
])(
  "an empty filter value would start work on everything, so nothing is sent: %j %j",
  async (input, options) => {
    const { server, client } = await answering({});
    expect(await rejection(createCombinedTask(client, input, options))).toBeInstanceOf(InputError);
    expect(server.requests).toEqual([]);
  },
);

test("failures are thrown with the whole reply, unless allowPartial is set", async () => {
  const body = { numAnalyzed: 1, groupId: "7", failures: [{ issueId: "1002" }] };
  const { client } = await answering(body);
  const input = { task: { issueIds: [1001, 1002] } };
  const error = await rejection(createCombinedTask(client, input));
  expect(error).toBeInstanceOf(PartialFailureError);
  expect(error.result).toEqual(body);
  expect(await createCombinedTask(client, input, { allowPartial: true })).toEqual(body);
});

test.each([{}, { failures: null }, { message: "Started", taskIds: [1] }])(
  "a reply with no failures passes as it came: %j",
  async (body) => {
    expect(await createCombinedTask((await answering(body)).client, { task: { issueIds: [1] } })).toEqual(
      body,
    );
  },
);
