import { defineConfig } from "tsdown";
import { formatsWithCopiesOf, library } from "../../../.config/tsdown.ts";

export default defineConfig({
  ...library,
  format: formatsWithCopiesOf(["@exodus/bytes", "cli-truncate", "stemmer", "string-width"]),
  entry: {
    index: "src/index.ts",
    shell: "src/shell/index.ts",
    agent: "src/agent/index.ts",
    reference: "src/reference/index.ts",
  },
  outputOptions: {
    ...library.outputOptions,
    // Each file that Node loads adds to the start. What every run needs goes in one, and what help needs in another.
    codeSplitting: {
      groups: [
        { name: "start", test: /src.(?:[\w-]+|shell.output|shell.text)(?<!index|\.d)\.ts$/, priority: 1 },
        { name: "help", test: /src.(?:reference.(?:example|flags|help)|calls.(?:schemas|values))\.ts$/ },
      ],
    },
  },
});
