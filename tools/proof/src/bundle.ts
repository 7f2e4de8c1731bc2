import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** Some of an SDK's exports as one minified file for a browser, and its gzipped bytes. */
export function bundle(folder: string, exports: string[]): { text: string; gzipped: number } {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${exports.join(", ")} } from "./index.ts";`, resolveDir: folder },
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  const text = outputFiles[0]?.text ?? "";
  return { text, gzipped: gzipSync(text, { level: 9 }).length };
}
