import { type Context, text, texts, toggle, wholeNumber } from "@codesec/command";
import { buildCommand } from "@stricli/core";
import { coverageFlags } from "../coverage/command.ts";
import { type FlagValues, jobFlags } from "../job-flags.ts";

const flags = {
  file: texts("path", "Read a list or a folder of lists (lines, CSV, advisories). - is standard input"),
  baseline: text("path", "Compare with this earlier JSON report. Exit 1 then means that something is new"),
  "by-tag": text("prefix", "Group the table or Markdown by the tags that start with this, such as team:"),
  strict: toggle("Exit 2 when nothing matched but some projects are stale or have no dependency data"),
  verbose: toggle("Also list the packages that did not match"),
  concurrency: wholeNumber("How many requests at once", { default: 4, max: 256 }),
  ...coverageFlags,
};

export type ExposureFlags = FlagValues<typeof flags>;

export const exposure = buildCommand<ExposureFlags, string[], Context>({
  loader: async () => (await import("./run.ts")).runExposure,
  parameters: {
    positional: {
      kind: "array",
      parameter: { parse: String, placeholder: "package", brief: "A name, with or without versions" },
    },
    flags: { ...flags, ...jobFlags() },
  },
  docs: {
    brief: "Find the repositories that have a package",
    fullDescription: `Lists the repositories and lockfiles that hold a package, by its whole name, archived ones included.
Quote a range: lodash  lodash@4.17.20  "@babel/core@>=7.0.0 <7.23.2"  pkg:pypi/django@4.2
Exit code: 0 clean, 1 exposed, 2 not established.`,
  },
});
