import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { operations } from "./support/cases.ts";
import { collect, DEPLOYMENT, rejection, TOKEN } from "./support/clients.ts";
import { closedPort, ok, serve, silence, text, transient } from "./support/server.ts";

const MAX_BYTES = 15_000;

/** Bundles for a browser, as one file and with no warning. That fails on any import of Node's. */
async function bundleOf(contents) {
  const { outputFiles, warnings } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    platform: "browser",
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
  });
  expect(warnings).toEqual([]);
  return outputFiles[0].text;
}

function bundle({ id, source }) {
  const subpath = source["x-maturity"] === "stable" ? "" : `/${source["x-maturity"]}`;
  return bundleOf(
    `export { createClient } from "@codesec/sdk"; export { ${id} } from "@codesec/sdk${subpath}";`,
  );
}

const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

test.each(["middleware", "securitySchemes, middleware", "oauthFlows, middleware"])(
  "a generated client with %s and a plain JSON operation fit in 12 kB",
  async (features) => {
    const code = await bundleOf(`
      import { createApiClient, operation, ${features} } from "@codesec/runtime";
      export const createClient = (options) => createApiClient({ baseUrl: "https://api.test" }, options, [${features}]);
      export const getOrder = operation({ id: "getOrder", method: "GET", path: "/orders/{id}", effect: "read" });`);
    expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(12_000);
    expect(code).not.toMatch(/querySerializer|TransformStream/);
  },
);

test("in the build for browsers, whose private names are shortened, every operation sends and reads the same", async () => {
  const sdk = await load(
    await bundleOf(
      ["", "/beta", "/experimental"].map((path) => `export * from "@codesec/sdk${path}";`).join(""),
    ),
  );
  for (const { id, input, line, body, example } of operations) {
    const server = await serve(ok(example));
    const client = sdk.createClient({ baseUrl: server.url, token: TOKEN, ...DEPLOYMENT });
    client.use({ onRequest() {} });
    expect(await sdk[id](client, input)).toEqual(example);
    expect(server.requests.map((sent) => [`${sent.method} ${sent.url}`, sent.body])).toEqual([[line, body]]);
  }
  const pages = await serve(ok({ projects: [1], pageToken: "a" }), ok({ projects: [2] }));
  const client = sdk.createClient({ baseUrl: pages.url, token: TOKEN, ...DEPLOYMENT });
  expect(await collect(sdk.listProjects.items(client))).toEqual([1, 2]);
});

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
  const { createClient, syncProject } = await load(code);
  const server = await serve(transient(429), ok({ repo: {} }), text(200, '{"id":9007199254740993}'), silence);
  const client = createClient({ baseUrl: server.url, token: TOKEN, deploymentId: 1 });
  expect(await syncProject(client, { repoId: 1 })).toEqual({ repo: {} });
  expect((await client.GET("/a")).data).toEqual({ id: "9007199254740993" });
  const signal = AbortSignal.timeout(50);
  expect(await rejection(syncProject(client, { repoId: 1 }, { signal }))).toBe(signal.reason);

  // A browser doesn't say whether the request left, so a write is not sent again.
  const cutOff = client.with({ baseUrl: await closedPort(), token: TOKEN });
  expect(await rejection(syncProject(cutOff, { repoId: 1 }))).toMatchObject({
    name: "ConnectionError",
    attempts: 1,
    mayHaveApplied: true,
  });
});
