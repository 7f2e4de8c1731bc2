import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { operations } from "./support/cases.ts";
import { rejection, TOKEN } from "./support/clients.ts";
import { closedPort, ok, serve, silence, transient } from "./support/server.ts";

const MAX_BYTES = 15_000;

/** Bundles `createClient` and one operation for a browser, as one file. That fails on any import of Node's. */
async function bundle({ id, source }) {
  const subpath = source["x-maturity"] === "stable" ? "" : `/${source["x-maturity"]}`;
  const contents = `export { createClient } from "@codesec/sdk"; export { ${id} } from "@codesec/sdk${subpath}";`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    platform: "browser",
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

test.each(operations)("createClient and $id fit in 15 kB, and hold no other operation", async (operation) => {
  const code = await bundle(operation);
  expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(MAX_BYTES);
  expect(code).not.toContain("EnvHttpProxyAgent");
  const paths = operations.map(({ path }) => path).filter((path) => code.includes(`"${path}"`));
  expect(new Set(paths)).toEqual(new Set([operation.path]));
});

test("a bundle for browsers, which leaves out what only Node needs, still retries, aborts and reports", async () => {
  const code = await bundle(operations.find(({ id }) => id === "syncProject"));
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
