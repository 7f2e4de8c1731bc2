import { MATURITIES, type Maturity } from "@codesec/model";
import type { FlagParametersForType } from "@stricli/core";
import type { formats } from "../report/formats.ts";

export interface Flags {
  api?: string;
  operations?: string[];
  usedBy?: string[];
  failOn: Maturity;
  failOnUnjudged: boolean;
  baseline?: string;
  updateBaseline: boolean;
  format: keyof typeof formats;
  verbose: boolean;
  allowRemoteRefs: boolean;
  allowOutsideRefs: boolean;
}

export function parsePath(text: string): string {
  // An unset variable in a CI script gives an empty argument.
  if (text === "") throw new Error("a path is empty");
  return text;
}

const path = { kind: "parsed", parse: parsePath, optional: true } as const;
const toggle = { kind: "boolean", withNegated: false } as const;

export const flags: FlagParametersForType<Flags> = {
  api: { ...path, placeholder: "dir", brief: "Check the SDK that codesec-generate wrote to this folder" },
  operations: {
    ...path,
    parse: String,
    variadic: ",",
    placeholder: "a,b",
    brief: 'Keep only these operations, each an id or a route such as "GET /pets"',
  },
  usedBy: {
    ...path,
    variadic: true,
    placeholder: "dir",
    brief: "Keep only the operations that this code imports",
  },
  failOn: {
    kind: "enum",
    values: MATURITIES,
    default: "experimental",
    brief: "The lowest maturity that can fail",
  },
  failOnUnjudged: { ...toggle, brief: "Also fail on a difference that was not judged" },
  baseline: { ...path, placeholder: "file", brief: "Accept the differences in this file" },
  updateBaseline: { ...toggle, brief: "Write today's differences to the baseline" },
  format: {
    kind: "enum",
    values: ["text", "markdown", "github", "json"],
    default: "text",
    brief: "The report's format",
  },
  verbose: { ...toggle, brief: "List the operations that were checked" },
  allowRemoteRefs: { ...toggle, brief: "Fetch what a $ref with a full URL points to" },
  allowOutsideRefs: {
    ...toggle,
    brief: "Follow a $ref to an absolute path, or out of the document's folder and this one",
  },
};
