// Every style of pagination against a server that misbehaves on some page: the whole list, or an error.
import { CodesecError } from "@codesec/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clientFor, collect, define } from "./support.ts";

const BASE = "https://api.example";

/** Each style's definition, where a request starts, and how a page says what follows it. */
const STYLES = {
  cursor: { pagination: { cursor: "at", next: "next" }, onward: (at) => ({ next: `${at}` }) },
  "nested cursor": {
    pagination: { cursor: "at", next: "meta.next", items: "result.rows" },
    onward: (at) => ({ meta: { next: `${at}` } }),
  },
  "cursor and flag": {
    pagination: { cursor: "at", next: "next", hasMore: "more" },
    onward: (at) => ({ next: `${at}`, more: true }),
  },
  "last item": {
    pagination: { style: "lastItem", cursor: "at", hasMore: "more" },
    startOf: (at) => (at === null ? 0 : Number(at) + 1),
    onward: () => ({ more: true }),
  },
  "next URL": {
    pagination: { style: "link", next: "next" },
    onward: (at) => ({ next: `${BASE}/things?at=${at}` }),
  },
  "Link header": { pagination: { style: "link" }, link: (at) => `</things?at=${at}>; rel="next"` },
  offset: { pagination: { style: "offset", cursor: "at" } },
  ...Object.fromEntries(
    [0, 1].flatMap((first) =>
      [first, undefined].map((firstPage) => [
        `pages from ${first}, ${firstPage === undefined ? "unstated" : "stated"}`,
        {
          pagination: { style: "page", cursor: "at", firstPage },
          startOf: (at, step) => Math.max(0, Number(at ?? first) - first) * step,
        },
      ]),
    ),
  ),
};

const json = (body, init?) => new Response(JSON.stringify(body), init);
const renamed = (body, from, to) => JSON.parse(JSON.stringify(body).replace(`"${from}":`, `"${to}":`));

/** What comes in place of a page. Those that look like the end can be told from it only by a total. */
const FAULTS = {
  error: () => json({ error: "timed out" }),
  "not ok": () => json({ ok: false }),
  message: () => json({ message: "Try later" }),
  "other object": () => json({ state: "pending" }),
  202: () => json({}, { status: 202 }),
  500: () => json({}, { status: 500 }),
  HTML: () => new Response("<html>Sign in</html>"),
  "no body": () => new Response(""),
  "renamed list": (body, init) => json(renamed(body, "rows", "entries"), init),
  "renamed cursor": (body, init) =>
    json(renamed(renamed(body, "next", "nextCursor"), "more", "has_more"), init),
  "empty object, with a total": () => json({}),
  "null, with a total": () => json(null),
  "no way on, with a total": ({ next, meta, more, ...body }) => json(body),
};
const HABITS = ["none", "ignores the position", "steps by the size asked", "loses an item, with a total"];

const scenario = fc.record({
  count: fc.integer({ min: 0, max: 40 }),
  cap: fc.integer({ min: 2, max: 12 }),
  misbehaviour: fc.constantFrom(...Object.keys(FAULTS), ...HABITS, ...HABITS),
  onRequest: fc.integer({ min: 0, max: 5 }),
  hasTotal: fc.boolean(),
  prefetch: fc.boolean(),
});

function serverFor({ pagination, onward, link, startOf }, { count, cap, misbehaviour, onRequest, hasTotal }) {
  const needsTotal = misbehaviour.endsWith("with a total");
  const ids = [...Array(count).keys()];
  let requests = 0;
  async function fetch(url) {
    const request = requests++;
    if (request > 100) throw new Error("The list never ends.");
    const query = new URL(url).searchParams;
    const asked = Number(query.get("size") ?? cap);
    const size = Math.min(asked, cap);
    const at = misbehaviour === "ignores the position" ? null : query.get("at");
    const isCounted = /page|offset/.test(pagination.style);
    const isLosing =
      misbehaviour.startsWith("loses") && isCounted && request === onRequest + 1 && ids.length > 0;
    if (isLosing) ids.shift();
    const start = startOf?.(at, misbehaviour === "steps by the size asked" ? asked : size) ?? Number(at);
    const rows = ids
      .slice(start, start + size)
      .map((id) => ({ id, url: `${BASE}/files/${id}?signature=${request}` }));
    const end = start + size < ids.length ? start + size : undefined;
    const body = {
      ...(pagination.items ? { result: { rows } } : { rows }),
      ...(end && onward?.(end)),
      ...((hasTotal || needsTotal) && { total: ids.length }),
    };
    const init = { headers: end && link ? { link: link(end) } : {} };
    // As the first response, an empty one is an empty list.
    const isDue = request === onRequest + Number(needsTotal);
    return ((isDue && FAULTS[misbehaviour]) || json)(body, init);
  }
  return { fetch, ids };
}

test.each(Object.entries(STYLES))("by %s, the result is the whole list or an error", async (_, style) => {
  const list = define({
    method: "GET",
    effect: "read",
    query: { at: "stringId", size: "number" },
    envelopes: { 200: {} },
    pagination: {
      in: "query",
      items: "rows",
      total: "total",
      pageSize: ["size", 1, 10],
      ...style.pagination,
    },
  });
  const property = fc.asyncProperty(scenario, async (plan) => {
    const { fetch, ids } = serverFor(style, plan);
    const client = clientFor({ url: BASE }, {}, { fetch, maxRetries: 0 });
    const outcome = await collect(list.items(client, {}, { prefetch: plan.prefetch })).catch(
      (error) => error,
    );
    if (Array.isArray(outcome)) {
      const delivered = outcome.map(({ id }) => id);
      expect(delivered.filter((id) => ids.includes(id))).toEqual(ids);
    } else {
      expect(outcome).toBeInstanceOf(CodesecError);
      expect(outcome.name).not.toBe("ConnectionError");
      expect(["none", "steps by the size asked"]).not.toContain(plan.misbehaviour);
    }
  });
  await fc.assert(property, { seed: 22, numRuns: Number(process.env.RUNS ?? 80) });
});
