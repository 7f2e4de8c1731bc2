import { parseArgs } from "node:util";

export const HELP = `Turns OpenAPI 3.0 or 3.1 documents into a TypeScript SDK.

Usage
  codesec-generate <document>... --out <folder> [options]
  codesec-generate suggest <document>... > overlay.yaml

A document is JSON or YAML. With several, the first to describe a route wins.
suggest prints an overlay to review: paging, POSTs that only read, and short names.

Options
  --out <folder>       Where the SDK goes. Files that the generator did not write are left alone.
  --overlay <file>     An OpenAPI Overlay to apply first. Repeat it for several.
  --env-prefix <NAME>  Lets the client read NAME_BASE_URL and NAME_TOKEN. Without it, it reads no variable.
  --check              Writes nothing, and exits with 1 if the folder is stale.
  --strict             Writes nothing, and exits with 1, if an operation is skipped.
  -h, --help           Prints this.
  -v, --version        Prints the version.

Exit codes
  0  done, or up to date
  1  stale (--check), or an operation is skipped (--strict)
  2  could not do it, and the folder is as it was
`;

export interface Job {
  documents: string[];
  out: string;
  overlays: string[];
  envPrefix: string | undefined;
  check: boolean;
  strict: boolean;
}

export type Command =
  | { name: "help" }
  | { name: "version" }
  | { name: "suggest"; documents: string[] }
  | { name: "generate"; job: Job };

export class UsageError extends Error {}

export function commandOf(args: string[]): Command {
  const { values, positionals } = parse(args);
  if (values.help) return { name: "help" };
  if (values.version) return { name: "version" };

  const isSuggest = positionals[0] === "suggest";
  const documents = positionals.slice(isSuggest ? 1 : 0);
  if (!documents.length) throw new UsageError("Name an OpenAPI document.");
  if (isSuggest) {
    const [flag] = Object.keys(values);
    if (flag) throw new UsageError(`suggest takes no --${flag}. It prints the overlay to standard output.`);
    return { name: "suggest", documents };
  }

  const { overlay: overlays = [], check = false, strict = false } = values;
  const out = once("out", values.out);
  const envPrefix = once("env-prefix", values["env-prefix"]);
  if (!out) throw new UsageError("Name the SDK's folder with --out.");
  if (envPrefix !== undefined && !/^[A-Za-z_]\w*$/.test(envPrefix)) {
    throw new UsageError(
      `--env-prefix must be letters, digits and underscores, such as ACME. Got ${JSON.stringify(envPrefix)}.`,
    );
  }
  return { name: "generate", job: { documents, out, overlays, envPrefix, check, strict } };
}

const OPTIONS = {
  out: { type: "string", multiple: true },
  overlay: { type: "string", multiple: true },
  "env-prefix": { type: "string", multiple: true },
  check: { type: "boolean" },
  strict: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain `--`, which is seldom what was meant.
    throw new UsageError((error as Error).message.replace(/ To specify a positional.*/s, ""));
  }
}

function once(flag: string, values: string[] = []): string | undefined {
  if (values.length > 1) throw new UsageError(`Give --${flag} once.`);
  return values[0];
}
