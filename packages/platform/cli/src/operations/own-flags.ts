// The flags that are the command's own, and not an operation's. Every run loads this file.
import type { FlagParametersForType } from "@stricli/core";
import { type ConnectionFlags, connectionFlags, text, texts, toggle } from "../flags.ts";

export interface AddressFlags extends ConnectionFlags {
  api?: string;
  "base-url"?: string;
}

export const apiFlag = text("dir", "Use the API that codesec-generate wrote to this folder");

export const addressFlags: FlagParametersForType<AddressFlags> = {
  api: apiFlag,
  "base-url": text("url", "With --api: its address, in place of the document's"),
  ...connectionFlags,
  "token-file": text("path", "Read the token from this file, not from the environment"),
};

export interface SendFlags extends AddressFlags {
  input?: string;
  "dry-run"?: boolean;
  yes?: boolean;
}

export const sendFlags: FlagParametersForType<SendFlags> = {
  input: text("file", "Read the input from this JSON file, or - for standard input"),
  "dry-run": toggle("Print the request, without the token, and send nothing"),
  yes: toggle("Make a bulk edit or a delete without asking"),
  ...addressFlags,
};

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

export function fieldNames({ fields }: ShowFlags): string[] | undefined {
  return fields?.flatMap((names) => names.split(",")).map((name) => name.trim());
}
