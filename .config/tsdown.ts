import type { UserConfig } from "tsdown";

/** How every public package is built: ES modules and CommonJS, each with its own types. */
export const library: UserConfig = {
  format: ["esm", "cjs"],
  target: "es2022",
  fixedExtension: true,
  dts: { sourcemap: false },
  sourcemap: true,
  logLevel: "warn",
  checks: { pluginTimings: false },
};
