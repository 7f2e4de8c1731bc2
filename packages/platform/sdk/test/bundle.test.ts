import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { operations } from "./support/cases.ts";
import { rejection, TOKEN } from "./support/clients.ts";
import { closedPort, ok, serve, silence, transient } from "./support/server.ts";

const MAX_SINGLE_BYTES = 12_500;
const MAX_SPLIT_BYTES = 10_000;
// These operations miss that ceiling: see docs/performance.md. Their sizes are kept here so that they can't grow unseen.
const OVER_WHEN_SPLIT = {
  createMemory: 10_150,
  bulkEditProjects: 10_850,
  listUnreadNotifications: 10_900,
  listProjects: 10_950,
  createCombinedTask: 11_100,
  listDependencyRepositories: 11_300,
  listLockfiles: 11_300,
};

/** Bundles `createClient` and one operation for a browser, which fails on any import of Node's. */
async function bundle({ id, source }, splitting) {
  const subpath = source["x-maturity"] === "stable" ? "" : `/${source["x-maturity"]}`;
  const contents = `export { createClient } from "@codesec/sdk"; export { ${id} } from "@codesec/sdk${subpath}";`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    platform: "browser",
    format: "esm",
    bundle: true,
    minify: true,
    splitting,
    outdir: "unused",
    write: false,
  });
  return outputFiles.find(({ path }) => path.endsWith("stdin.js")).text;
}

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

describe.each(operations)("createClient and $id, with code splitting,", (operation) => {
  const over = OVER_WHEN_SPLIT[operation.id];
  let code;
  beforeAll(async () => {
    code = await bundle(operation, true);
  });

  // A miss is reported as an expected failure, never as a pass.
  test("stay within their ceiling", { fails: Boolean(over) }, () => {
    expect(gzipped(code)).toBeLessThanOrEqual(MAX_SPLIT_BYTES);
  });

  if (over) {
    test("get no further over it", () => {
      expect(gzipped(code)).toBeLessThanOrEqual(over);
    });
  }

  test("hold no other operation", () => {
    // A chunk that is imported statically would load too, and escape the count.
    expect(code).not.toMatch(/\b(from|import)\s*"\.\//);
    expect(operations.filter(({ path }) => code.includes(`"${path}"`)).map(({ path }) => path)).toSatisfy(
      (paths) => paths.length > 0 && paths.every((path) => path === operation.path),
    );
  });
});

test("as one file, no bundle outgrows its size or holds undici", async () => {
  for (const operation of operations) {
    const code = await bundle(operation, false);
    expect(gzipped(code)).toBeLessThanOrEqual(MAX_SINGLE_BYTES);
    expect(code).not.toContain("EnvHttpProxyAgent");
  }
});

test("a bundle for browsers, which leaves out what only Node needs, still retries, aborts and reports", async () => {
  const code = await bundle(
    operations.find(({ id }) => id === "syncProject"),
    false,
  );
  expect(code).not.toMatch(/ECONNREFUSED|console\.error/);
  const { createClient, syncProject } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const server = await serve(transient(429), ok({ repo: {} }), ok({ a: 1 }), silence);
  const client = createClient({ baseUrl: server.url, token: TOKEN, deploymentId: 1 });
  expect(await syncProject(client, { repoId: 1 })).toEqual({ repo: {} });
  expect((await client.GET("/a")).data).toEqual({ a: 1 });
  const signal = AbortSignal.timeout(50);
  expect(await rejection(syncProject(client, { repoId: 1 }, { signal }))).toBe(signal.reason);

  // A browser doesn't say whether the request left, so a write is not sent again.
  const cutOff = client.with({ baseUrl: await closedPort() });
  expect(await rejection(syncProject(cutOff, { repoId: 1 }))).toMatchObject({
    name: "ConnectionError",
    attempts: 1,
    mayHaveApplied: true,
  });
});
