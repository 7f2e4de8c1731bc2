import { defineConfig } from "vitest/config";

/** `vitest run` runs a package's quick tests, and `vitest run --mode slow` those in `test/slow`. */
export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === "slow"
      ? { include: ["test/slow/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 }
      : // Tests start real processes, which is slow on a busy machine. No test asserts on this limit.
        {
          include: ["test/**/*.test.ts"],
          exclude: ["test/slow/**"],
          testTimeout: 60_000,
          hookTimeout: 120_000,
        }),
    // Files share a process, so each library is loaded once.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
  },
}));
