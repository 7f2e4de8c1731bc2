import { defineConfig, mergeConfig } from "vitest/config";
import shared from "../../../.config/vitest.ts";

// Node loads the other packages' builds. Vite would transform each of them first, and they would run slower.
export default defineConfig((env) =>
  mergeConfig(shared(env), { test: { server: { deps: { external: [/\/dist\/.*\.mjs$/] } } } }),
);
