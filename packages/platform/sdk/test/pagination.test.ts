import { PaginationError } from "@codesec/sdk";
import { listDependencyRepositories, listProjects } from "@codesec/sdk/experimental";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { paged } from "./support/cases.ts";
import { collect, onAnyTransport, rejection } from "./support/clients.ts";
import { cutBody, ok, respond, serve, silence, text, transient } from "./support/server.ts";

const pause = () => new Promise((resolve) => setTimeout(resolve, 50));

onAnyTransport((clientFor) => {
  describe.each(paged)("$id", ({ run, input: example, cursor, items, hasMore, pageSize, source }) => {
    const { [cursor]: _cursor, [pageSize]: _size, ...input } = example;
    const page = (ids, next, more = next !== undefined) =>
      ok({ [items]: ids, [cursor]: next, ...(hasMore && { [hasMore]: more }) });
    const cursorOf = ({ body, url }) =>
      body?.[cursor] ?? new URL(url, "http://x").searchParams.get(cursor) ?? undefined;
    const list = (server, more, options) => run.items(clientFor(server), { ...input, ...more }, options);

    test("goes on past empty and short pages, with the same filter and the largest size", async () => {
      const server = await serve(page([1], "a"), page([], "b"), page(undefined, "c"), page([2, 3]));
      const frozen = Object.freeze(structuredClone(input));
      expect(await collect(run.items(clientFor(server), frozen))).toEqual([1, 2, 3]);
      expect(server.requests.map(cursorOf)).toEqual([undefined, "a", "b", "c"]);
      expect(frozen).toEqual(input);
      const largest = source.requestBody?.content["application/json"].schema.properties[pageSize].maximum;
      for (const { body } of server.requests) {
        expect(body?.[pageSize]).toBe(largest);
        expect(body && { ...body, [cursor]: undefined }).toEqual(server.requests[0].body);
      }
    });

    test.each([undefined, null, ""])("stops at a last page whose cursor is %j", async (last) => {
      const server = await serve(page([1], "a"), page([2], last, false));
      expect(await collect(list(server))).toEqual([1, 2]);
      expect(server.requests).toHaveLength(2);
    });

    test.each([
      [["a", "a"], [0]],
      [
        ["a", "b", "c", "a"],
        [0, 1, 2],
      ],
    ])("the cursors %j end in PaginationError", async (cursors, delivered) => {
      const server = await serve(...cursors.map((next, index) => page([index], next)));
      const seen = [];
      const error = await rejection(collect(list(server), seen));
      expect(error).toBeInstanceOf(PaginationError);
      expect(error.resumeFrom).toBeUndefined();
      expect(seen).toEqual(delivered);
    });

    test("a cursor that can't be sent back is a PaginationError, not the end", async () => {
      await expect(collect(list(await serve(page([1], { at: 2 }))))).rejects.toBeInstanceOf(PaginationError);
    });

    test("a renamed cursor or flag is a PaginationError, not the end", async () => {
      const renamed = hasMore ? { [cursor]: "a", has_more: true } : { nextPageToken: "a" };
      const seen = [];
      const error = await rejection(collect(list(await serve(ok({ [items]: [1], ...renamed }))), seen));
      expect(error).toBeInstanceOf(PaginationError);
      expect(seen).toEqual([1]);
      expect(await collect(list(await serve(ok({ [items]: [1], total: 1, next: null }))))).toEqual([1]);
    });

    if (hasMore) {
      test.each([
        [0, false],
        ["a", false],
        ["b", false],
        ["b", null],
      ])("stops at cursor %j when hasMore is %j", async (last, more) => {
        expect(await collect(list(await serve(page([1], "a"), page([2], last, more))))).toEqual([1, 2]);
      });

      test("stops when hasMore is left out", async () => {
        expect(await collect(list(await serve(ok({ [items]: [1], [cursor]: "a" }))))).toEqual([1]);
      });

      test("zero is a cursor", async () => {
        const server = await serve(page([1], 0), page([2]));
        expect(await collect(list(server))).toEqual([1, 2]);
        expect(cursorOf(server.requests[1])).toBe(0);
      });

      test.each([undefined, null, ""])("hasMore with the cursor %j is a PaginationError", async (next) => {
        await expect(collect(list(await serve(page([1], next, true))))).rejects.toBeInstanceOf(
          PaginationError,
        );
      });
    }

    test("any split into pages, with any faults between, yields each item once and in order", async () => {
      let plan;
      const server = await serve((response, request) => {
        const index = Number(cursorOf(request) ?? 0);
        const { faults, ids } = plan[index];
        (faults.shift() ?? page(ids, index + 1 < plan.length ? `${index + 1}` : undefined))(response);
      });
      const client = clientFor(server);
      const fault = fc.constantFrom(
        transient(429),
        transient(503),
        cutBody,
        respond(400),
        text(200, "<html>"),
      );
      const pages = fc.array(fc.record({ size: fc.nat(4), faults: fc.array(fault, { maxLength: 4 }) }), {
        minLength: 1,
        maxLength: 5,
      });
      const property = fc.asyncProperty(pages, fc.boolean(), async (sizes, prefetch) => {
        let count = 0;
        plan = sizes.map(({ size, faults }) => ({
          faults: [...faults],
          ids: Array.from({ length: size }, () => count++),
        }));
        const seen = [];
        const from = (start) => collect(run.items(client, { ...input, [cursor]: start }, { prefetch }), seen);
        const resume = (error) =>
          error.status ? from(error.resumeFrom).catch(resume) : Promise.reject(error);
        await from(undefined).catch(resume);
        expect(seen).toEqual([...Array(count).keys()]);
      });
      await fc.assert(property, { seed: 7, numRuns: 12 });
    });
  });

  const projects = (token) => ok({ projects: [{ id: 1 }], pageToken: token });

  test("pagination keeps the caller's page size, and ignores later changes to input and pages", async () => {
    const server = await serve(projects("a"), projects("b"), projects(""));
    const input = { pageSize: 7, filter: { names: ["api"] } };
    for await (const page of listProjects.pages(clientFor(server), input, {
      prefetch: false,
      extraBody: { sort: "id" },
    })) {
      input.filter.names.pop();
      page.pageToken = "changed";
    }
    const fixed = { pageSize: 7, filter: { names: ["api"] }, sort: "id" };
    expect(server.requests.map(({ body }) => body)).toEqual([
      fixed,
      { ...fixed, pageToken: "a" },
      { ...fixed, pageToken: "b" },
    ]);
  });

  test("pagination uses its input as it was when it was asked for", async () => {
    const server = await serve(projects(""));
    const input = { filter: { names: [] } };
    const lists = ["items", "pages"].map((kind) => {
      input.filter.names[0] = kind;
      return listProjects[kind](clientFor(server), input);
    });
    for (const list of lists) await collect(list);
    expect(server.requests.map(({ body }) => body.filter.names)).toEqual([["items"], ["pages"]]);
  });

  test("an integer cursor past 2^53 goes back exact", async () => {
    const server = await serve(text(200, '{"hasMore":true,"cursor":9007199254740993}'), ok({}));
    await collect(listDependencyRepositories.items(clientFor(server)));
    expect(server.requests[1].body.cursor).toBe("9007199254740993");
  });

  test("pagination fetches one page ahead and no more, and leaving cancels it", async () => {
    const server = await serve(projects("a"), projects("b"), silence);
    const list = listProjects.pages(clientFor(server));
    await list.next();
    await vi.waitUntil(() => server.requests.length > 1, 30_000);
    await pause();
    expect(server.requests).toHaveLength(2);
    await list.next();
    await vi.waitUntil(() => server.requests.length > 2, 30_000);
    await list.return();
    await server.requests[2].closed;
  });

  test("prefetch: false fetches a page only when it is asked for", async () => {
    const server = await serve(projects("a"));
    await listProjects.pages(clientFor(server), {}, { prefetch: false }).next();
    await pause();
    expect(server.requests).toHaveLength(1);
  });

  test("a prefetched page's failure waits for that page, and is dropped when the caller leaves", async () => {
    for (const leave of [false, true]) {
      const server = await serve(projects("a"), respond(400));
      const list = listProjects.pages(clientFor(server));
      await list.next();
      await vi.waitUntil(() => server.requests.length > 1, 30_000);
      await pause();
      if (leave) expect(await list.return()).toMatchObject({ done: true });
      else await expect(list.next()).rejects.toMatchObject({ status: 400, resumeFrom: "a" });
    }
  });

  test.each(["items", "pages"])("an abort ends .%s even when more has already arrived", async (kind) => {
    const controller = new AbortController();
    const server = await serve(ok({ projects: [1, 2], pageToken: "a" }), projects(""));
    const list = listProjects[kind](clientFor(server), {}, { signal: controller.signal });
    await list.next();
    await pause();
    controller.abort("stop");
    expect(await rejection(list.next())).toBe("stop");
  });
});
