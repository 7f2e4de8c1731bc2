import type { Context } from "@codesec/command";
import { type ConnectionFlags, connectionFlags, texts, toggle, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";

const FORMATS = ["table", "json", "csv", "markdown"] as const;

export interface ExposureFlags extends ConnectionFlags {
  file?: string[];
  concurrency: number;
  format?: (typeof FORMATS)[number];
  json?: boolean;
  strict?: boolean;
  verbose?: boolean;
}

export const exposure = buildCommand<ExposureFlags, string[], Context>({
  loader: async () => (await import("./run.ts")).runExposure,
  parameters: {
    positional: {
      kind: "array",
      parameter: { parse: String, placeholder: "package", brief: "A name, with or without versions" },
    },
    flags: {
      file: texts("path", "Read a list (lines, CSV, TSV or OSV), from standard input with -"),
      concurrency: wholeNumber("How many calls at once", { default: 32, max: 256 }),
      format: {
        kind: "enum",
        values: FORMATS,
        optional: true,
        brief: "How to print the report (default table)",
      },
      json: toggle("Short for --format json"),
      strict: toggle("Exit 2 when nothing matched but some projects have no dependency data"),
      verbose: toggle("Also list the packages that did not match"),
      ...connectionFlags,
    },
  },
  docs: {
    brief: "Find the repositories that have a package",
    fullDescription: `Lists the repositories and lockfiles that hold a package, by its whole name, archived ones included.
Quote a range: lodash  lodash@4.17.20  "@babel/core@>=7.0.0 <7.23.2"  pkg:pypi/django@4.2
Exit code: 0 clean, 1 exposed, 2 not established.`,
  },
});
