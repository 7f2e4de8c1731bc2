import { expect, test } from "vitest";
import { acme, json, modelWith, SECRET } from "../support.ts";

const read = (operationId, summary) => ({ get: { operationId, summary, responses: { 200: json() } } });
const model = modelWith({
  "/keys": read("listKeys", "List API keys"),
  "/orders": read("listOrders", "List orders"),
});

test("a key that a response repeats as an object's key, or in an error, does not reach the agent", async () => {
  const { agent } = await acme(model, ({ pathname }, response) => {
    if (pathname === "/orders") response.statusCode = 400;
    return { [SECRET]: { uses: 3 } };
  });
  const { ask, refusal } = await agent();
  expect(await ask("call_read", { name: "listKeys" })).toEqual({ result: { "[redacted]": { uses: 3 } } });
  expect(await refusal("call_read", { name: "listOrders" })).not.toContain(SECRET);
});

test("a short key is hidden where it is a word, and only there", async () => {
  const { agent } = await acme(model, () => ({ key: "abc", url: "/?key=abc", word: "abcdef" }), {
    ACME_TOKEN: "abc",
  });
  expect((await (await agent()).ask("call_read", { name: "listKeys" })).result).toEqual({
    key: "[redacted]",
    url: "/?key=[redacted]",
    word: "abcdef",
  });
});

test("what --operations leaves out can't be found, described or called", async () => {
  const { agent, run, requests } = await acme(model, () => ({}));
  const { ask, refusal } = await agent("--operations", "listOrders");
  expect((await ask("search_operations", { query: "list keys" })).operations.map(({ name }) => name)).toEqual(
    ["listOrders"],
  );
  for (const tool of ["describe_operation", "call_read"])
    expect(await refusal(tool, { name: "listKeys" })).toContain("no operation");
  expect(requests).toEqual([]);
  expect(await ask("call_read", { name: "listOrders" })).toEqual({ result: {} });
  expect(await run("mcp --operations listOrders,listOrdrs")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("listOrdrs"),
  });
});

test("a request of 12 MB gets an error, and the server lives on", async () => {
  const { call, ask } = await (await acme(model, () => ({}))).agent();
  await expect(
    call("call_read", { name: "listKeys", input: { id: 1, text: "x".repeat(12e6) } }),
  ).rejects.toThrow("10 MB");
  expect(await ask("call_read", { name: "listOrders" })).toEqual({ result: {} });
});

test("search ranks by a summary's first sentence", async () => {
  const nouns = ["Comment", "Label", "Milestone", "Attachment", "Lock", "Link", "Time", "Watch"];
  const paths = nouns.map((noun) => [
    `/issues/${noun}`,
    read(`issueCreateIssue${noun}`, `Create an issue ${noun}`),
  ]);
  const wanted = read(
    "issueCreateIssue",
    "Create an issue. If it has a deadline, only the date counts, and the time of day is ignored.",
  );
  const { ask } = await (await acme(modelWith({ ...Object.fromEntries(paths), "/issues": wanted }))).agent();
  expect((await ask("search_operations", { query: "create an issue" })).operations[0].name).toBe(
    "issueCreateIssue",
  );
});
