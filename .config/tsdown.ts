import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { UserConfig } from "tsdown";

/** How every public package is built: ES modules and CommonJS, each with its own types. */
export const library: UserConfig = {
  format: ["esm", "cjs"],
  target: "es2022",
  fixedExtension: true,
  // Oxc writes declarations in a fraction of tsc's time, and each install from git waits for them. It infers no
  // types, so exports state theirs.
  dts: { sourcemap: false, oxc: true },
  sourcemap: true,
  // Jest, on its defaults, refuses `import()` in CommonJS.
  outputOptions: { dynamicImportInCjs: false },
  logLevel: "warn",
  checks: { pluginTimings: false },
  hooks: {
    // With `sourcemap` on, tsdown ends each declaration file with a link to a map that it doesn't write.
    "build:done"({ chunks }) {
      for (const { outDir, fileName } of chunks.filter((chunk) => /\.d\.[cm]ts$/.test(chunk.fileName))) {
        const file = join(outDir, fileName);
        writeFileSync(file, readFileSync(file, "utf8").replace(/^\/\/# sourceMappingURL=.*$/m, ""));
      }
    },
  },
};
