import { parseArgs } from "node:util";
import { MATURITIES, type Maturity } from "@codesec/model";
import { DriftError, messageOf } from "../error.ts";
import { formats } from "../report/formats.ts";

export const usage = `Usage: codesec-drift <command> [options]

Commands:
  diff <base> <revision>   What changed between two OpenAPI documents
  provider <document>...   Whether the provider's documents still fit the SDK's spec
  live                     Whether a deployment answers as the spec says. Makes read calls only, with
                           the SDK's variables, such as CODESEC_BASE_URL and CODESEC_TOKEN

A document is a file, a URL or <git ref>:<path>.

Options:
  --api <dir>              Check the SDK that codesec-generate wrote to <dir>, in place of ours
  --operations <a,b>       Keep only these operations, each an id or a route such as "GET /pets"
  --used-by <dir>          Keep only the operations that the code in <dir> imports
  --fail-on <level>        The lowest maturity that can fail: experimental (default), beta or stable
  --fail-on-unjudged       Also fail on a difference that was not judged
  --baseline <file>        Accept the differences listed in <file>
  --update-baseline        Write today's differences to the baseline
  --format <format>        text (default), markdown, github or json
  --verbose                List the operations that were checked
  --allow-remote-refs      Fetch what a $ref with a full URL points to
  -h, --help               Show this
  -v, --version            Show the version

Exit status: 0 nothing fails, 1 drift, 2 could not check.`;

export interface Options {
  command: "diff" | "provider" | "live";
  documents: string[];
  operations: string[] | undefined;
  usedBy: string[];
  api: string | undefined;
  failOn: Maturity;
  failOnUnjudged: boolean;
  verbose: boolean;
  baseline: string | undefined;
  updateBaseline: boolean;
  format: keyof typeof formats;
  allowRemoteRefs: boolean;
}

const flags = {
  operations: { type: "string", multiple: true },
  "used-by": { type: "string", multiple: true },
  "fail-on": { type: "string", default: "experimental" },
  "fail-on-unjudged": { type: "boolean", default: false },
  api: { type: "string" },
  verbose: { type: "boolean", default: false },
  baseline: { type: "string" },
  "update-baseline": { type: "boolean", default: false },
  format: { type: "string", default: "text" },
  "allow-remote-refs": { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const misuse = (problem: string): DriftError => new DriftError(`${problem}. See codesec-drift --help.`);

function oneOf<T extends string>(name: string, value: string | undefined, choices: readonly T[]): T {
  const choice = choices.find((known) => known === value);
  if (choice) return choice;
  throw misuse(
    `${name} must be one of ${choices.join(", ")}${value === undefined ? "" : `, got "${value}"`}`,
  );
}

function parsed(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof flags; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: flags, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error).replace(/\.\s.*/s, ""));
  }
}

export function readOptions(args: string[]): Options | "help" | "version" {
  const { values, positionals } = parsed(args);
  if (values.help) return "help";
  if (values.version) return "version";
  const [name, ...documents] = positionals;
  const command = oneOf("the command", name, ["diff", "provider", "live"]);
  if (command === "diff" && documents.length !== 2)
    throw misuse("diff takes two documents: <base> <revision>");
  if (command === "provider" && documents.length === 0) throw misuse("provider takes at least one document");
  if (command === "live" && documents.length > 0)
    throw misuse("live takes no document; it reads CODESEC_BASE_URL");
  // What an unset variable in a CI script turns into.
  if ([...documents, values.baseline, values.api, ...(values["used-by"] ?? [])].includes(""))
    throw misuse("a path is empty");
  if (command === "diff" && values.api && !values["used-by"])
    throw misuse("diff takes --api only with --used-by; to check that SDK against a document, use provider");
  if (values["update-baseline"] && !values.baseline)
    throw misuse("--update-baseline needs --baseline <file>");
  return {
    command,
    documents,
    operations: values.operations
      ?.flatMap((names) => names.split(",").map((part) => part.trim()))
      .filter(Boolean),
    usedBy: values["used-by"] ?? [],
    failOn: oneOf("--fail-on", values["fail-on"], MATURITIES),
    failOnUnjudged: values["fail-on-unjudged"],
    api: values.api,
    verbose: values.verbose,
    baseline: values.baseline,
    updateBaseline: values["update-baseline"],
    format: oneOf("--format", values.format, Object.keys(formats) as Options["format"][]),
    allowRemoteRefs: values["allow-remote-refs"],
  };
}
