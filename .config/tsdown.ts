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

/** The formats of a package that uses libraries with no CommonJS build. Jest can't load those, so they are copied in. */
export function formatsWithCopiesOf(libraries: string[]): UserConfig["format"] {
  const notice = `/*! Includes parts of ${libraries.join(", ")} and what they use, (c) their authors, under the MIT or ISC licence. */`;
  const alwaysBundle = (id: string): boolean => libraries.some((name) => `${id}/`.startsWith(`${name}/`));
  return { esm: {}, cjs: { deps: { alwaysBundle, onlyBundle: false }, banner: { js: notice } } };
}
