// The flags that are the command's own, and not an operation's. Every run loads this file.
import type { FlagParametersForType } from "@stricli/core";
import { type ConnectionFlags, connectionFlags, text, toggle } from "../flags.ts";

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

export type Format = "table" | "json" | "jsonl" | "csv";

export interface ShowFlags {
  format?: Format;
  fields?: string[];
}

export const showFlags: FlagParametersForType<ShowFlags> = {
  format: {
    kind: "enum",
    values: ["table", "json", "jsonl", "csv"],
    optional: true,
    brief: "The default is table on a terminal, and json in a pipe",
  },
  fields: {
    kind: "parsed",
    parse: (name) => name.trim(),
    variadic: ",",
    optional: true,
    placeholder: "a,b.c",
    brief: "Show only these fields",
  },
};
