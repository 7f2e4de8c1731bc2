import { defineConfig } from "vitest/config";

export default defineConfig({
  // An install on a new machine downloads all that it needs.
  test: { include: ["test/**/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
