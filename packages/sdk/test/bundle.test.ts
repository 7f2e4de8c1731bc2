import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { operations } from "./support/cases.ts";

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

test.each(operations)("createClient and $id load at most 9 kB, and no other operation", async (operation) => {
  const code = await bundle(operation, true);
  // A chunk that is imported statically would load too, and escape the count.
  expect(code).not.toMatch(/\b(from|import)\s*"\.\//);
  expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(9000);
  expect(operations.filter(({ path }) => code.includes(`"${path}"`)).map(({ path }) => path)).toSatisfy(
    (paths) => paths.length > 0 && paths.every((path) => path === operation.path),
  );
});

test("as one file, with openapi-fetch inlined, no bundle passes 11.5 kB or holds undici", async () => {
  for (const operation of operations) {
    const code = await bundle(operation, false);
    expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(11_500);
    expect(code).not.toContain("EnvHttpProxyAgent");
  }
});
