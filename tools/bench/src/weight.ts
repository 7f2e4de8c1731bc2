import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { inFreshProcess } from "./fresh-process.ts";
import { atMost, interleave, median, type Row } from "./measure.ts";

const ours = (operation: string): string =>
  `export { createClient } from "@codesec/sdk"; export { ${operation} } from "@codesec/sdk/experimental";`;

/** Gzipped bytes of the file that a browser bundle loads first. Without `splitting`, that is all of it. */
async function bundleSize(contents: string, splitting: boolean): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    format: "esm",
    bundle: true,
    minify: true,
    splitting,
    outdir: "unused",
    write: false,
  });
  const entry = outputFiles.find(({ path }) => path.endsWith("stdin.js"));
  if (!entry) throw new Error("esbuild wrote no entry point.");
  return gzipSync(entry.contents, { level: 9 }).length;
}

export async function benchSize(): Promise<Row[]> {
  const rows: Row[] = [];
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  for (const splitting of [true, false]) {
    for (const operation of ["getProject", "listProjects", "listLockfiles"]) {
      const bytes = await bundleSize(ours(operation), splitting);
      const measure = `Bundle: createClient and ${operation}, ${splitting ? "with code splitting" : "as one file"}`;
      const ceiling = splitting ? 10_000 : 12_500;
      rows.push({
        measure,
        value: kilobytes(bytes),
        target: `at most ${kilobytes(ceiling)}`,
        met: bytes <= ceiling,
      });
    }
  }
  for (const peer of ["openapi-fetch", "ky", "openai", "stripe"]) {
    const bytes = await bundleSize(`export { default } from "${peer}";`, false);
    rows.push({ measure: `Bundle: ${peer}, as one file`, value: kilobytes(bytes) });
  }
  return rows;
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
