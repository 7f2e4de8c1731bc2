import { InputError } from "@codesec/sdk";
import { getBacklogByProduct } from "@codesec/sdk/beta";
import * as api from "@codesec/sdk/experimental";
import fc from "fast-check";
import { expect, test } from "vitest";
import { operations, paged } from "./support/cases.ts";
import { collect, onAnyTransport, rejection, sampleOf } from "./support/clients.ts";
import { ok, serve } from "./support/server.ts";

const change = { updateTags: true, tags: ["pci"] };

onAnyTransport((clientFor) => {
  /** Asserts that the call is refused with nothing sent, and gives the message. */
  async function refusal(call) {
    const server = await serve(ok({}));
    const error = await rejection(call(clientFor(server)));
    expect(error).toBeInstanceOf(InputError);
    expect(server.requests).toEqual([]);
    return error.message;
  }

  async function sent(call) {
    const server = await serve(ok({ memory: {}, response: {}, repo: {} }));
    await call(clientFor(server));
    return server.requests[0];
  }

  test.each(sampleOf(operations))(
    "$id refuses each path value that could reach another route",
    async ({ run, input, path, id }) => {
      for (const [, name] of path.matchAll(/{(\w+)}/g)) {
        for (const value of [
          "",
          ".",
          "..",
          undefined,
          null,
          Number.NaN,
          2 ** 53,
          1.5,
          {},
          ["1"],
          true,
          "\ud800",
        ]) {
          expect(await refusal((client) => run(client, { ...input, [name]: value }))).toContain(
            `${id}: ${name} must be`,
          );
        }
      }
      expect(await refusal((client) => run(client, { ...input, nonsense: 1 }))).toMatch(
        /no field "nonsense".*extraBody/,
      );
    },
  );

  test("any path value arrives as that one segment, or is refused", async () => {
    const server = await serve(ok({}));
    const client = clientFor(server);
    const tricky = fc.constantFrom(
      ".",
      "/",
      "\\",
      "%",
      "%2e",
      "%2F",
      "#",
      "?",
      " ",
      ":",
      "\t",
      "\n",
      "é",
      "😀",
      "\ud800",
      "{deploymentId}",
      "$&",
    );
    const property = fc.asyncProperty(
      fc.oneof(fc.string({ unit: tricky, maxLength: 3 }), fc.string({ unit: "binary" })),
      async (tag) => {
        server.requests.length = 0;
        const call = api.deleteDeploymentTag(client, { repositoryTag: tag });
        if (["", ".", ".."].includes(tag) || !tag.isWellFormed()) {
          await expect(call).rejects.toBeInstanceOf(InputError);
          return void expect(server.requests).toEqual([]);
        }
        await call;
        const [, segment] = server.requests[0].url.match(/^\/api\/agent\/deployments\/1\/tags\/([^/?#\\]+)$/);
        expect(decodeURIComponent(segment)).toBe(tag);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test("input's deploymentId wins over the client's, in the path and wherever the body repeats it", async () => {
    expect(
      await sent((client) => api.createCombinedTask(client, { deploymentId: 7, task: {} })),
    ).toMatchObject({
      url: "/api/ai/7/combined_task",
      body: { deploymentId: "7", task: { deploymentId: "7" } },
    });
    expect(
      await refusal((client) => api.createCombinedTask(client, { task: { deploymentId: 2 } })),
    ).toContain("task.deploymentId differs");
  });

  test("an id is sent as its wire type, and as a string past 2^53", async () => {
    const filter = (repositoryId) => (client) =>
      api.listDependencyRepositories(client, { dependencyFilter: { repositoryId } });
    expect((await sent(filter([1, "2", "9007199254740993"]))).body.dependencyFilter.repositoryId).toEqual([
      1,
      2,
      "9007199254740993",
    ]);
    for (const id of ["abc", "", "1.5", 2 ** 53, Number.NaN, null, undefined]) {
      expect(await refusal(filter([1, id]))).toContain("dependencyFilter.repositoryId[1]");
    }
  });

  test("what JSON would silently change is refused, wherever it is", async () => {
    const circular = {};
    circular.self = circular;
    for (const value of [
      new Date(Number.NaN),
      Number.NaN,
      Number.POSITIVE_INFINITY,
      new Set([1]),
      new Map(),
      () => {},
      circular,
    ]) {
      await refusal((client) =>
        api.submitSurveyResponse(client, { surveyName: "s", data: { list: [value] } }),
      );
      await refusal((client) => api.listProjects(client, {}, { extraBody: { value } }));
    }
    expect(
      await refusal((client) =>
        getBacklogByProduct(client, { filters: { timePeriod: { since: new Date("x") } } }),
      ),
    ).toBe("getBacklogByProduct: filters.timePeriod.since must be a valid date.");
  });

  test.each([
    ["a string for a filter", { filter: "api" }],
    ["a promise for a filter", { filter: Promise.resolve({ names: ["api"] }) }],
    ["a string for a list", { filter: { names: "api" } }],
    ["a Set for a list", { filter: { names: new Set(["api"]) } }],
    ["a string for a boolean", { filter: { assignedToTeams: "false" } }],
    ["an inherited name", { filter: { constructor: "x" } }],
    ["a number for input", 42],
    ["null for input", null],
  ])("%s is refused", async (_, input) => {
    expect(await refusal((client) => api.listProjects(client, input))).toMatch(/must be|no field/);
  });

  test("an unknown field is refused with the right names, at the top and anywhere in a filter", async () => {
    expect(await refusal((client) => api.listProjects(client, { filters: {} }))).toMatch(
      /"filters".*deploymentId, pageSize, pageToken, filter\..*extraBody/,
    );
    expect(
      await refusal((client) => collect(api.listProjects.items(client, { filter: { name: "x" } }))),
    ).toMatch(/filter has no field "name".*names/);
    expect(
      await refusal((client) =>
        api.listLockfiles(client, {
          repositoryId: 1,
          dependencyFilter: { packageFilters: [{ version: "1" }] },
        }),
      ),
    ).toMatch(/packageFilters\[0] has no field "version".*exactVersion/);
    await refusal((client) => getBacklogByProduct(client, { filters: { timePeriod: { from: "x" } } }));
    await refusal((client) => api.createCombinedTask(client, { filter: { cve: ["x"] } }));
    await refusal((client) => api.bulkEditProjects(client, { filters: { id: [1] }, change }));
  });

  test("a record from a response can be sent back with its nulls and unknown fields", async () => {
    const memory = { id: "3", content: "x", context: null, addedLater: { a: [1] } };
    expect((await sent((client) => api.createMemory(client, { memory }))).body.memory).toEqual(memory);
  });

  test.each([
    { ids: [] },
    { ids: [""] },
    { ids: undefined },
    { ids: null },
    { ids: [undefined] },
    { search: "" },
    { search: " " },
    { tagId: Number.NaN },
    { tagId: "" },
    { lastScanSince: "" },
    { archived: undefined },
  ])("a bulk edit with the filter value %o is always refused", async (empty) => {
    const input = { filters: { setup: true, ...empty }, change };
    expect(
      await refusal((client) => api.bulkEditProjects(client, input, { allowUnfiltered: true })),
    ).toContain(`filters.${Object.keys(empty)}`);
  });

  test.each([
    {},
    { filters: {} },
    { filters: undefined },
    { filters: null },
    { filters: { invertSearch: true } },
    { excludeIds: [1] },
  ])("a bulk edit with %o needs allowUnfiltered", async (input) => {
    expect(await refusal((client) => api.bulkEditProjects(client, { ...input, change }))).toContain(
      "allowUnfiltered",
    );
    expect(
      (await sent((client) => api.bulkEditProjects(client, { ...input, change }, { allowUnfiltered: true })))
        .body.change,
    ).toEqual(change);
  });

  test("a misspelt change is refused, since it could clear every tag", async () => {
    const input = { filters: { ids: [1] }, change: { updateTags: true, tag: ["pci"] } };
    expect(await refusal((client) => api.bulkEditProjects(client, input))).toContain(
      'change has no field "tag"',
    );
  });

  test("a filter of only false needs allowUnfiltered, and is then sent", async () => {
    const edit = (options?) => (client) =>
      api.bulkEditProjects(client, { filters: { archived: false }, change }, options);
    expect(await refusal(edit())).toContain("may read archived as not set");
    expect((await sent(edit({ allowUnfiltered: true }))).body.filters).toEqual({ archived: false });
  });

  test.each(paged.filter(({ pageSize }) => pageSize))(
    "$id holds a page size to its bounds",
    async ({ id, run, input, source }) => {
      const { maximum } = source.requestBody.content["application/json"].schema.properties.pageSize;
      for (const pageSize of [0, -1, maximum + 1]) {
        const message = `${id}: pageSize must be 1 to ${maximum}, got ${pageSize}. Use ${id}.items() to read every page.`;
        expect(await refusal((client) => run(client, { ...input, pageSize }))).toBe(message);
        expect(await refusal((client) => collect(run.pages(client, { ...input, pageSize })))).toBe(message);
      }
      expect(await refusal((client) => run(client, { ...input, pageSize: 1.5 }))).toContain("a whole number");
      for (const pageSize of [1, maximum])
        expect((await sent((client) => run(client, { ...input, pageSize }))).body.pageSize).toBe(pageSize);
    },
  );

  test.each([
    { dryRun: true },
    { timeoutMs: 0 },
    { timeoutMs: 2 ** 31 },
    { maxRetries: Number.NaN },
    { signal: new AbortController() },
    { headers: { a: "x\r\nb: y" } },
  ])("the call option %o is refused", async (options) => {
    expect(await refusal((client) => api.addDeploymentUser(client, {}, options))).toContain(
      Object.keys(options)[0],
    );
  });
});

test("a call without a client says what is missing", async () => {
  await expect(api.getProject({ projectId: 1 })).rejects.toThrow(
    "getProject: The first argument must be a client",
  );
});
