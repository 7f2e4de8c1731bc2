import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { operations } from "./support/cases.ts";

// These stop growth. They are above the ceilings of 10 kB and 12.5 kB, which the benchmark reports as missed:
// see docs/performance.md.
const MAX_SPLIT_BYTES = 12_500;
const MAX_SINGLE_BYTES = 15_000;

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

test.each(operations)(
  "createClient and $id stay within their size, and hold no other operation",
  async (operation) => {
    const code = await bundle(operation, true);
    // A chunk that is imported statically would load too, and escape the count.
    expect(code).not.toMatch(/\b(from|import)\s*"\.\//);
    expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(MAX_SPLIT_BYTES);
    expect(operations.filter(({ path }) => code.includes(`"${path}"`)).map(({ path }) => path)).toSatisfy(
      (paths) => paths.length > 0 && paths.every((path) => path === operation.path),
    );
  },
);

test("as one file, with openapi-fetch inlined, no bundle outgrows its size or holds undici", async () => {
  for (const operation of operations) {
    const code = await bundle(operation, false);
    expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(MAX_SINGLE_BYTES);
    expect(code).not.toContain("EnvHttpProxyAgent");
  }
});
