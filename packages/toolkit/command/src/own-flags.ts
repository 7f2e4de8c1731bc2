// The flags that are the command's own, and not an operation's. Every run loads this file.
import type { FlagParametersForType } from "@stricli/core";
import type { Api } from "./api.ts";
import { parsed, text, texts, toggle } from "./flags.ts";

export interface ConnectionFlags {
  sandbox?: boolean;
  "token-file"?: string;
  "ca-file"?: string;
  /** In milliseconds, once it is parsed. */
  timeout?: number;
  header?: [name: string, value: string][];
}

/** Timers go no further. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

function parseSeconds(seconds: string): number {
  const ms = /^\d+(\.\d+)?$/.test(seconds) ? Math.ceil(Number(seconds) * 1000) : 0;
  if (ms < 1 || ms > LONGEST_TIMEOUT_MS) throw new Error("it must be a number of seconds, such as 600.");
  return ms;
}

function parseHeader(line: string): [name: string, value: string] {
  const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*(\S.*?)[ \t]*$/.exec(line) ?? [];
  if (!name || !value) throw new Error('it must be a name and a value, such as "X-Trace: 1".');
  return [name, value];
}

/** No flag takes the token itself, since other users of a machine can read a command line. */
export const connectionFlags: FlagParametersForType<ConnectionFlags> = {
  sandbox: toggle("Use made-up data, and call no server"),
  "token-file": text("path", "Read the token from this file, not from the environment"),
  "ca-file": text("path", "Also trust the certificate authority in this file"),
  timeout: parsed("seconds", "How many seconds one attempt may take. The default is 30", parseSeconds),
  header: {
    ...parsed("name: value", 'Send this header too, such as "X-Trace: 1"', parseHeader),
    variadic: true,
  },
};

export interface AddressFlags extends ConnectionFlags {
  "base-url"?: string;
  "no-token"?: boolean;
}

export function addressFlags({ apiFlag, baseUrlFlag }: Api): FlagParametersForType<AddressFlags> {
  return {
    // It is here for help and completion only, since it is taken out before the flags are parsed.
    ...(apiFlag && { api: text("dir", "Use the API that codesec-generate wrote to this folder") }),
    "base-url": { ...text("url", "The API's address, in place of the document's"), hidden: !baseUrlFlag },
    "no-token": toggle("Send no token, for a server that has authentication switched off"),
    ...connectionFlags,
  };
}

export interface SendFlags extends AddressFlags {
  input?: string;
  output?: string;
  "allow-partial"?: boolean;
  "dry-run"?: boolean;
  yes?: boolean;
}

export function sendFlags(api: Api): FlagParametersForType<SendFlags> {
  return {
    input: text("file", "Read the input from this JSON file, or - for standard input"),
    output: text("file", "Write to this file, which is replaced only once all has arrived"),
    "allow-partial": toggle("Exit 0 even if some items fail, or a list that can't be followed has more"),
    "dry-run": toggle("Print the request, without the token, and send nothing"),
    yes: toggle("Make a bulk write or a delete without asking"),
    ...addressFlags(api),
  };
}

const FORMATS = ["table", "json", "jsonl", "csv"] as const;
export type Format = (typeof FORMATS)[number];

export interface ShowFlags {
  format?: Format;
  json?: boolean;
  /** Each holds one name, or several with commas between. */
  fields?: string[];
}

function parseFormat(name: string): Format {
  const format = FORMATS.find((each) => each === name);
  if (!format) throw new Error(`it must be one of ${FORMATS.join(", ")}.`);
  return format;
}

// The library's own enums and separators get a note in a last column, which an input's long help pushes off the screen.
export const showFlags: FlagParametersForType<ShowFlags> = {
  format: {
    kind: "parsed",
    parse: parseFormat,
    optional: true,
    brief: "table, json, jsonl or csv. The default is table on a terminal, and json in a pipe",
    proposeCompletions: (start) => FORMATS.filter((format) => format.startsWith(start)),
  },
  json: toggle("The same as --format json"),
  fields: texts("a,b.c", "Show only these fields, such as a,b.c"),
};

/** The names in a flag that may be repeated, and may hold several with commas between. */
export function namesIn(given: string[] | undefined): string[] | undefined {
  return given?.flatMap((names) => names.split(",")).map((name) => name.trim());
}

export function fieldNames({ fields }: Pick<ShowFlags, "fields">): string[] | undefined {
  return namesIn(fields);
}
