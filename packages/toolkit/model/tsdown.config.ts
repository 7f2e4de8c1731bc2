import { defineConfig } from "tsdown";
import { library } from "../../../.config/tsdown.ts";

const BYTES = "@exodus/bytes";
const NOTICE = `/*! Includes parts of ${BYTES} (c) Exodus Movement, under the MIT licence, whose terms are in LICENSE. */`;
const PATTERNS = ["randexp", "ret", "drange"];
const PATTERNS_NOTICE = `/*! Includes ${PATTERNS.join(", ")} (c) their authors, under the MIT licence, whose terms are in LICENSE. */`;

export default defineConfig({
  ...library,
  entry: { index: "src/index.ts", load: "src/load/index.ts", validate: "src/validate/index.ts" },
  // It ships only ES modules, which Jest can't load. The others are many small files, which would slow every command's start.
  deps: { alwaysBundle: [new RegExp(`^${BYTES}`), ...PATTERNS], onlyBundle: [BYTES, ...PATTERNS] },
  outputOptions: {
    ...library.outputOptions,
    banner: ({ moduleIds }) =>
      (moduleIds.some((id) => id.includes(BYTES)) ? NOTICE : "") +
      (moduleIds.some((id) => id.includes("randexp")) ? PATTERNS_NOTICE : ""),
  },
});
