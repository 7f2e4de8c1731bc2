import { defineConfig, mergeConfig } from "vitest/config";
import shared from "../../../.config/vitest.ts";

// These tests read thousands of documents, and the built model runs faster when Node loads it than when Vite does.
const native = { test: { server: { deps: { external: [/\/model\/dist\//] } } } };

export default defineConfig((environment) => mergeConfig(shared(environment), native));
