import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { inFreshProcess } from "./fresh-process.ts";
import { atMost, interleave, median, type Row } from "./measure.ts";

const ours = (operation: string): string =>
  `export { createClient } from "@codesec/sdk"; export { ${operation} } from "@codesec/sdk/experimental";`;

const GENERATED = `import { createApiClient, middleware, operation } from "@codesec/runtime";
  export const createClient = (options) => createApiClient({}, options, [middleware]);
  export const getOrder = operation({ id: "getOrder", method: "GET", path: "/orders/{id}", effect: "read" });`;

/** Gzipped bytes of a bundle for browsers, as one file. */
async function bundleSize(contents: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
  });
  return gzipSync(outputFiles[0]?.contents ?? "", { level: 9 }).length;
}

export async function benchSize(): Promise<Row[]> {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  async function row(what: string, contents: string, ceiling?: number): Promise<Row> {
    const bytes = await bundleSize(contents);
    const target = ceiling ? { target: `at most ${kilobytes(ceiling)}`, met: bytes <= ceiling } : {};
    return { measure: `Bundle: ${what}`, value: kilobytes(bytes), ...target };
  }
  return Promise.all([
    ...["getProject", "listLockfiles", "listFindings"].map((id) =>
      row(`createClient and ${id}`, ours(id), 15_000),
    ),
    row("a generated client and a plain JSON operation", GENERATED, 12_000),
    ...["openapi-fetch", "ky", "openai", "stripe"].map((peer) =>
      row(peer, `export { default } from "${peer}";`),
    ),
  ]);
}

export async function benchImport(rounds = 15): Promise<Row[]> {
  const names = ["@codesec/sdk", "openapi-fetch", "ky", "openai", "stripe"] as const;
  const samples = await interleave(rounds, names, (name) => {
    const modules = name === "@codesec/sdk" ? [name, `${name}/experimental`, `${name}/beta`] : [name];
    return inFreshProcess<number>(`
      const started = performance.now();
      for (const name of ${JSON.stringify(modules)}) await import(name);
      console.log(performance.now() - started);`);
  });
  return [
    ...names.map((name) => ({ measure: `Import: ${name}`, value: `${median(samples[name]).toFixed(1)} ms` })),
    atMost("Import time over openai's", median(samples["@codesec/sdk"]) / median(samples.openai), 1 / 3),
  ];
}
