import { defineConfig } from "vitest/config";

// An install on a new machine downloads all that it needs.
const patience = { testTimeout: 900_000, hookTimeout: 900_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patience,
          name: "installs",
          include: ["test/installs/*.test.ts"],
          globalSetup: "test/support/users-tools.ts",
        },
      },
      { test: { ...patience, name: "others", include: ["test/**/*.test.ts"], exclude: ["test/installs"] } },
    ],
  },
});
