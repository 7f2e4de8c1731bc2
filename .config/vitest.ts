import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Tests start real processes, which is slow on a busy machine. No test asserts on this limit.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
