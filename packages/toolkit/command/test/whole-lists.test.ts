// The command and the agent's server give the whole list, or fail.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readAsAgent } from "./in-process.ts";
import { acme, json, listOf, modelWith, object, query } from "./support.ts";

const ITEMS = Array.from({ length: 7 }, (_, at) => ({ id: at + 1 }));
const SIZE = 2;
const items = listOf(object({ id: { type: "integer" } }));
const [text, integer, boolean] = ["string", "integer", "boolean"].map((type) => ({ type }));

/** For each style: its mark, its parameter, its response's other fields, and how a server reads and writes those. */
const STYLES = {
  cursor: [
    { cursor: "at", next: "next" },
    "string",
    { next: text },
    (at) => at ?? 0,
    (end) => ({ next: end && `${end}` }),
  ],
  page: [
    { style: "page", cursor: "at", firstPage: 1, total: "total" },
    "integer",
    { total: integer },
    (at) => ((at ?? 1) - 1) * SIZE,
    () => ({ total: 7 }),
  ],
  offset: [
    { style: "offset", cursor: "at", total: "total" },
    "integer",
    { total: integer },
    (at) => at ?? 0,
    () => ({ total: 7 }),
  ],
  lastItem: [
    { style: "lastItem", cursor: "at", next: "id", hasMore: "more" },
    "integer",
    { more: boolean },
    (at) => at ?? 0,
    (end) => ({ more: !!end }),
  ],
  link: [
    { style: "link", next: "next" },
    "string",
    { next: text },
    (at) => at ?? 0,
    (end) => ({ next: end && `/things?at=${end}` }),
  ],
};

const FAULTS = {
  error: () => ({ error: "timed out" }),
  notOk: () => ({ ok: false }),
  accepted: (_page, response) => Object.assign(response, { statusCode: 202 }) && {},
  renamed: ({ things, ...rest }) => ({ ...rest, records: things }),
  html: () => "<html>Sign in</html>",
  forbidden: (_page, response) => Object.assign(response, { statusCode: 403 }) && { message: "No" },
  firstAgain: (page) => ({ ...page, things: ITEMS.slice(0, SIZE) }),
};

test.each(Object.entries(STYLES))(
  "by %s, any fault on any page gives the whole list or an error",
  async (_, style) => {
    const [mark, type, fields, startOf, restOf] = style;
    const get = {
      operationId: "listThings",
      "x-pagination": { items: "things", ...mark },
      parameters: [query("at", type)],
      responses: { 200: json(object({ things: items, ...fields })) },
    };
    let fault;
    const { run, agent } = await acme(modelWith({ "/things": { get } }), ({ searchParams }, response) => {
      const start = Number(startOf(searchParams.get("at") ?? undefined));
      const page = {
        things: ITEMS.slice(start, start + SIZE),
        ...restOf(start + SIZE < 7 ? start + SIZE : undefined),
      };
      return fault?.page === start / SIZE ? FAULTS[fault.kind](page, response) : page;
    });
    const server = await agent();
    expect(JSON.parse((await run("listThings")).stdout)).toEqual(ITEMS);
    expect(await readAsAgent(server, { name: "listThings" })).toEqual(ITEMS);

    const faults = fc.record({ kind: fc.constantFrom(...Object.keys(FAULTS)), page: fc.nat(3) });
    await fc.assert(
      fc.asyncProperty(faults, async (chosen) => {
        fault = chosen;
        const { code, stdout } = await run("listThings");
        if (code === 0) expect(JSON.parse(stdout)).toEqual(ITEMS);
        else expect(() => JSON.parse(stdout)).toThrow();
        expect([ITEMS, "error"]).toContainEqual(await readAsAgent(server, { name: "listThings" }));
        const counted = await run("listThings --count-by id");
        expect(counted.code === 0 ? JSON.parse(counted.stdout).length : counted.stdout).toBe(
          code === 0 ? 7 : "",
        );
      }),
      { seed: 1, numRuns: 16 },
    );
  },
);

describe("where the document says nothing of pagination", () => {
  const get = {
    operationId: "listThings",
    "x-pagination": false,
    parameters: [query("page", "integer")],
    responses: { 200: json() },
  };
  const model = modelWith({ "/things": { get } });
  const linked = ({ searchParams }, response) => {
    const page = Number(searchParams.get("page") ?? 1);
    if (page < 4) response.setHeader("link", `</things?page=${page + 1}>; rel="next"`);
    return { things: ITEMS.slice((page - 1) * SIZE, page * SIZE) };
  };

  test("a next link is followed, and the response keeps its shape", async () => {
    const { run, agent } = await acme(model, linked);
    expect(JSON.parse((await run("listThings")).stdout)).toEqual({ things: ITEMS });
    expect(await readAsAgent(await agent(), { name: "listThings" })).toEqual(ITEMS);
  });

  test("a caller who names a page gets that page", async () => {
    const { run, agent } = await acme(model, linked);
    const result = { things: ITEMS.slice(2, 4) };
    const { code, stdout } = await run("listThings --page 2");
    expect([code, JSON.parse(stdout)]).toEqual([0, result]);
    expect(await (await agent()).ask("call_read", { name: "listThings", input: { page: 2 } })).toEqual({
      result,
    });
  });

  test.each([{ next_cursor: "abc" }, { has_more: true }, { total: 7 }])(
    "%j is a failure that says how to go on",
    async (sign) => {
      const { run, agent } = await acme(model, () => ({ things: ITEMS.slice(0, 2), ...sign }));
      for (const line of ["listThings", "api GET /things"]) {
        expect(await run(line)).toMatchObject({
          code: 2,
          stderr: expect.stringContaining("--allow-partial"),
        });
        expect(await run(`${line} --allow-partial`)).toMatchObject({
          code: 0,
          stderr: expect.stringContaining("only a part"),
        });
      }
      expect((await run("listThings --max-items 2")).code).toBe(0);
      expect((await run("api GET /things?page=2")).code).toBe(0);
      expect(JSON.parse(await (await agent()).refusal("call_read", { name: "listThings" }))).toMatchObject({
        error: expect.stringContaining("only a part"),
        result: sign,
      });
    },
  );

  test("a link to another host is not followed", async () => {
    const other = await acme(model);
    const { run } = await acme(model, () => ({ things: ITEMS, next: `${other.url}/things?page=2` }));
    expect([(await run("listThings")).code, other.requests]).toEqual([2, []]);
  });

  test("a record with a total of its own is no list", async () => {
    const { run } = await acme(model, () => ({ id: 1, lines: [{ price: 30 }], total: 30 }));
    expect(await run("listThings")).toMatchObject({ code: 0, stderr: "" });
  });
});

test("naming a page of a paginated operation gives that page, and says so", async () => {
  const get = {
    operationId: "listThings",
    "x-pagination": { style: "page", cursor: "page", firstPage: 1, items: "things" },
    parameters: [query("page", "integer")],
    responses: { 200: json(object({ things: items })) },
  };
  const { run, requests } = await acme(modelWith({ "/things": { get } }), () => ({ things: ITEMS }));
  const { code, stdout, stderr } = await run("listThings --page 2");
  expect([code, JSON.parse(stdout), requests.length]).toEqual([0, ITEMS, 1]);
  expect(stderr).toContain("the one page that you named");
});

test("a time or a null names no page, and a count is a total", async () => {
  const get = {
    operationId: "listThings",
    "x-pagination": false,
    parameters: [query("start"), query("cursor")],
    responses: { 200: json() },
  };
  const { run } = await acme(modelWith({ "/things": { get } }), () => ({ things: ITEMS, count: 30 }));
  const codeOf = async (input) => (await run("listThings --input -", { stdin: JSON.stringify(input) })).code;
  for (const input of [{ start: "2026-01-01" }, { start: "1767225600" }, { cursor: null }])
    expect(await codeOf(input)).toBe(2);
  expect(await codeOf({ start: "20" })).toBe(0);
});

test("a record that links to the next record is whole", async () => {
  const get = { operationId: "getThing", responses: { 200: json() } };
  const { run } = await acme(modelWith({ "/things/1": { get } }), (_, response) => {
    response.setHeader("link", '</things/2>; rel="next"');
    return { id: 1, labels: ["red"] };
  });
  expect(await run("getThing")).toMatchObject({ code: 0, stderr: "" });
});

test("a search that may be a write is sent once, and its first page doesn't pass for the list", async () => {
  const post = {
    operationId: "searchThings",
    parameters: [query("page", "integer")],
    responses: { 200: json(object({ things: items, total: integer })) },
  };
  let total: number | undefined;
  const { run, agent, requests } = await acme(modelWith({ "/things": { post } }), () => ({
    things: ITEMS,
    total,
  }));
  expect(await run("searchThings")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("x-effect: read"),
  });
  expect(requests).toHaveLength(1);
  expect(await (await agent("--allow-writes")).refusal("call_write", { name: "searchThings" })).toContain(
    "only a part",
  );
  expect((await run("searchThings --page 1")).code).toBe(0);
  total = ITEMS.length;
  expect((await run("searchThings")).code).toBe(0);
});

test("a total that is only the page's size doesn't end an agent's list", async () => {
  const get = {
    operationId: "listThings",
    "x-pagination": { style: "page", cursor: "page", firstPage: 1, items: "things", total: "total" },
    parameters: [query("page", "integer")],
    responses: { 200: json(object({ things: items, total: integer })) },
  };
  const all = Array.from({ length: 25 }, (_, id) => ({ id }));
  const { agent } = await acme(modelWith({ "/things": { get } }), ({ searchParams }) => {
    const things = all.slice((Number(searchParams.get("page")) - 1) * 10).slice(0, 10);
    return { things, total: things.length };
  });
  expect(await readAsAgent(await agent(), { name: "listThings" })).toEqual(all);
});

test('{"status":"error"} beside an empty list is no end', async () => {
  const get = {
    operationId: "listThings",
    parameters: [query("cursor")],
    responses: { 200: json(object({ things: items, next_cursor: text })) },
  };
  const { run } = await acme(modelWith({ "/things": { get } }), ({ search }) =>
    search ? { status: "error", things: [] } : { things: ITEMS, next_cursor: "a" },
  );
  expect(await run("listThings")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("holds an error"),
  });
});
