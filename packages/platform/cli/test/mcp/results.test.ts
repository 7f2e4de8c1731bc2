import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { agentFor, deployment } from "../deployment.ts";
import { callsToList, readAll } from "./portions.ts";

test("a list that takes several calls, which end in mid-page, arrives once", async () => {
  expect(await callsToList(300, { input: { pageSize: 70 } })).toBeGreaterThan(3);
});

test("a bad, misplaced or stale cursor is an error, never a restart", async () => {
  const context = await deployment([], { projects: 200 });
  const { ask, refusal } = await agentFor(context);
  const name = "listProjects";
  const { next, items } = await ask("call_read", { name });
  for (const cursor of ["", next.slice(1)])
    expect(await refusal("call_read", { name, cursor })).toContain("unknown");
  const input = { filter: { names: ["a"] } };
  expect(await refusal("call_read", { name, input, cursor: next })).toContain("belongs to another call");
  expect(await (await agentFor(context)).refusal("call_read", { name, cursor: next })).toContain("unknown");

  // The first project has gone, so the same place in the page would skip one.
  context.sandbox.inject(name, { body: { projects: [...items.slice(1), { id: 1, name: "next" }] } });
  expect(await refusal("call_read", { name, cursor: next })).toContain("stale");
});

test("a failure in mid-list is an error, and the same cursor then goes on", async () => {
  const context = await deployment([], { projects: 200 });
  const { ask, refusal } = await agentFor(context);
  const question = { name: "listProjects", input: { pageSize: 10 } };
  const { next: cursor, items } = await ask("call_read", question);
  context.sandbox.inject("listProjects", { status: 403, after: 1, times: 1 });
  expect(await refusal("call_read", { ...question, cursor })).toContain("403");
  expect((await ask("call_read", { ...question, cursor })).items[0].id).toBe(items.at(-1).id + 1);
});

test("an oversized record says what was left out, and to use fields", async () => {
  const tags = Array.from({ length: 5000 }, (_, at) => `"тег-${at}"`);
  const context = await deployment([{ name: "large", tags }, { name: "small" }]);
  const { ask } = await agentFor(context);
  const question = { name: "getProject", input: { projectId: 42 } };
  const cut = {
    omitted: [expect.stringMatching(/tags: .* of 5000 items/)],
    note: expect.stringContaining("fields"),
  };
  expect(await ask("call_read", question)).toMatchObject({ result: { project: { name: "large" } }, ...cut });
  expect(await ask("call_read", { ...question, fields: ["project.name"] })).toEqual({
    result: { project: { name: "large" } },
  });
  expect(await readAll(ask, { name: "listProjects" })).toMatchObject([
    { items: [{ name: "large" }], ...cut },
    { items: [{ name: "small" }] },
  ]);
});

test("a cancelled call hangs up on the API", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => void silent.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${silent.address().port}`;
  const { ask } = await agentFor({ env: { CODESEC_BASE_URL: baseUrl, CODESEC_TOKEN: "secret" } });

  const cancel = new AbortController();
  const call = ask("call_read", { name: "listDeployments" }, { signal: cancel.signal });
  const [, response] = await once(silent, "request");
  let attempts = 1;
  silent.on("request", () => attempts++);
  // The attempt's own timeout would close the connection too, but only after this has fired.
  const closed = once(response, "close", { signal: AbortSignal.timeout(25_000) });
  cancel.abort();
  await expect(call).rejects.toThrow();
  await closed;
  expect(attempts).toBe(1);
});
