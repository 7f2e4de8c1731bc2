import { mergeConfig } from "vitest/config";
import shared from "../../.config/vitest.ts";

// An install on a new machine downloads all that it needs.
export default mergeConfig(shared, { test: { testTimeout: 600_000, hookTimeout: 600_000 } });
