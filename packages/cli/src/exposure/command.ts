import { buildCommand } from "@stricli/core";
import type { Context } from "../context.ts";
import { type ConnectionFlags, connectionFlags, texts, toggle, wholeNumber } from "../flags.ts";

export interface ExposureFlags extends ConnectionFlags {
  file?: string[];
  concurrency: number;
  json?: boolean;
}

export const exposure = buildCommand<ExposureFlags, string[], Context>({
  loader: async () => (await import("./run.ts")).runExposure,
  parameters: {
    positional: {
      kind: "array",
      parameter: { parse: String, placeholder: "package", brief: "A name, with or without versions" },
    },
    flags: {
      file: texts("path", "Read packages from a file, or from standard input with -"),
      concurrency: wholeNumber("How many calls at once", { default: 32, max: 256 }),
      json: toggle("Print the report as JSON"),
      ...connectionFlags,
    },
  },
  docs: {
    brief: "Find the repositories that have a package",
    fullDescription: `Lists the repositories and lockfiles that hold a package, by its exact name, archived ones included.
Quote a range: lodash  lodash@4.17.20  "@babel/core@>=7.0.0 <7.23.2"  "axios@0.21.1 || ^1.6.0"
Exit code: 0 clean, 1 exposed, 2 could not check.`,
  },
});
