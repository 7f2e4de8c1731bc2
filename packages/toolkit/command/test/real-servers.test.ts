// What real servers do with limits and pages, met from the shell and by an agent.
import { brotliCompressSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createCommand } from "../src/index.ts";
import { connectAgent, readAsAgent, runLine } from "./in-process.ts";
import { acme, json, listOf, modelWith, object, query } from "./support.ts";

// So large that an agent needs several calls, which each resume the list.
const ITEMS = Array.from({ length: 30 }, (_, id) => ({ id, text: "x".repeat(1000) }));
const list = (operationId, pagination, ...parameters) => ({
  get: { operationId, "x-pagination": pagination, parameters, responses: { 200: json(listOf(object({}))) } },
});
const numbered = { style: "page", cursor: "page", pageSize: "size", items: "" };
const size = { name: "size", in: "query", schema: { type: "integer", maximum: 10 } };
const model = modelWith({
  "/linked": list("listLinked", { style: "link", items: "" }),
  "/numbered": list("listNumbered", numbered, query("page", "integer"), size),
  "/undescribed": list("listUndescribed", false),
  "/things": { post: { operationId: "addThing", responses: { 201: json() } } },
});

function linked({ pathname, searchParams }) {
  const at = Number(searchParams.get("at"));
  const link = `<${pathname}?at=${at + 10}>; rel="next"; results="${at + 10 < ITEMS.length}"`;
  return Response.json(ITEMS.slice(at, at + 10), { headers: { link } });
}

/** It gives at most `most` items, and steps by the size asked. */
const numberedFrom =
  (first, most = Infinity) =>
  ({ searchParams }) => {
    const size = Number(searchParams.get("size") ?? 10);
    const start = Math.max(Number(searchParams.get("page") ?? first) - first, 0) * size;
    return Response.json(ITEMS.slice(start, start + Math.min(size, most)));
  };

/** It takes `room` requests, and then refuses for 40 seconds. `headers` gets the seconds that are left. */
const limited =
  (status, headers, room = 1) =>
  (url, seen) => {
    const left = Math.ceil((seen.start + 40_000 - Date.now()) / 1000);
    if (seen.requests <= room || left <= 0) return linked(url);
    seen.refusals++;
    return Response.json({ message: "Slow down" }, { status, headers: headers(left) });
  };

/** A command whose server is `respond`, on a clock that runs as fast as it can. */
async function commandOn(respond) {
  const seen = { requests: 0, refusals: 0, start: 0 };
  async function fetch(url) {
    if (seen.requests++ === 0) seen.start = Date.now();
    return respond(new URL(url), seen);
  }
  const sandbox = () => ({ clientOptions: { baseUrl: "https://acme.invalid", fetch } });
  const program = createCommand({ name: "acme", model, sandbox });
  const agent = await connectAgent(program, ["--sandbox", "--allow-writes"]);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  async function quickly(work) {
    let isDone = false;
    work.finally(() => (isDone = true)).catch(() => {});
    // Time stands still until the first request, while the command is still loading.
    while (!isDone) await vi.advanceTimersByTimeAsync(seen.requests > 0 ? 100 : 0);
    return work;
  }
  return { program, agent, seen, quickly };
}

const PATIENT = { timeout: 2 ** 30 };
const FRONTS = {
  "the shell": {
    read: async ({ program }, name) => JSON.parse((await runLine(program, [name, "--sandbox"])).stdout),
    failure: async ({ program }, _tool, name) => (await runLine(program, [name, "--sandbox"])).stderr,
  },
  "an agent": {
    read: ({ agent }, name) => readAsAgent(agent, { name }, PATIENT),
    failure: async ({ agent }, tool, name) =>
      (await agent.call(tool, { name }, PATIENT)).structuredContent.error ?? "",
  },
};

describe.each(Object.entries(FRONTS))("from %s", (_, { read, failure }) => {
  const inSeconds = (left) => `${Math.ceil(Date.now() / 1000) + left}`;

  test.each([
    ['a next link with results="false"', "listLinked", linked, 0],
    ["pages from 0", "listNumbered", numberedFrom(0), 0],
    ["pages from 1", "listNumbered", numberedFrom(1), 0],
    ["short pages that step by the size asked", "listNumbered", numberedFrom(1, 4), 0],
    ["403 with Retry-After", "listLinked", limited(403, (left) => ({ "retry-after": left })), 1],
    ["503 with Retry-After", "listLinked", limited(503, (left) => ({ "retry-after": left })), 1],
    [
      "403 with no quota left, and a reset in epoch seconds",
      "listLinked",
      limited(403, (left) => ({ "x-ratelimit-remaining": 0, "x-ratelimit-reset": inSeconds(left) })),
      1,
    ],
    [
      "several policies, with t before r",
      "listLinked",
      limited(429, (left) => ({ ratelimit: `"burst";r=5;t=1, "minute";t=${left};r=0` })),
      1,
    ],
    [
      "a limit by the minute that an earlier command used up",
      "listLinked",
      limited(429, () => ({}), 0),
      expect.any(Number),
    ],
    ["a limit by the minute with no headers", "listLinked", limited(429, () => ({})), expect.any(Number)],
    [
      "a limit among links that the document lacks",
      "listUndescribed",
      limited(429, () => ({})),
      expect.any(Number),
    ],
  ])("%s gives every item once", async (_, name, respond, refusals) => {
    const command = await commandOn(respond);
    expect(await command.quickly(read(command, name))).toEqual(ITEMS);
    expect(command.seen.refusals).toEqual(refusals);
    expect(Date.now() - command.seen.start).toBeLessThan(refusals ? 60_000 : 30_000);
  });

  test.each([
    ["call_read", "listLinked", 403, 3600, /wait of 3600 s/, 1],
    ["call_write", "addThing", 403, 5, /^$/, 2],
    ["call_write", "addThing", 503, 5, /may have been applied/, 1],
  ])(
    "%s %s, after a %i with Retry-After %i, says %s in %i requests",
    async (tool, name, status, wait, says, requests) => {
      const command = await commandOn((_url, seen) =>
        Response.json(
          {},
          seen.requests === 1 ? { status, headers: { "retry-after": wait } } : { status: 201 },
        ),
      );
      const said = await command.quickly(failure(command, tool, name));
      expect([said, command.seen.requests]).toEqual([expect.stringMatching(says), requests]);
      expect(said).not.toContain("token");
    },
  );
});

test("an agent's calls share one pace, so none fails under a limit of five at once that take 8 s each", async () => {
  let open = 0;
  const { agent, quickly } = await commandOn(async () => {
    if (open === 5) return Response.json({}, { status: 429 });
    open++;
    await new Promise((resolve) => setTimeout(resolve, 8000));
    open--;
    return Response.json([{ id: 1 }]);
  });
  const calls = Array.from({ length: 20 }, () => readAsAgent(agent, { name: "listLinked" }, PATIENT));
  expect(await quickly(Promise.all(calls))).toEqual(Array(20).fill([{ id: 1 }]));
});

test("a response in brotli is read", async () => {
  const { run, agent } = await acme(model, (_url, response) => {
    response.setHeader("content-type", "application/json").setHeader("content-encoding", "br");
    return brotliCompressSync(JSON.stringify(ITEMS));
  });
  expect(JSON.parse((await run("listLinked")).stdout)).toEqual(ITEMS);
  expect(await readAsAgent(await agent(), { name: "listLinked" })).toEqual(ITEMS);
});
