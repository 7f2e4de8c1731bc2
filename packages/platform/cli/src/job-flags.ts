import { type ConnectionFlags, connectionFlags, showFlags } from "@codesec/command";

const FORMATS = ["table", "json", "jsonl", "csv", "markdown"] as const;

export interface JobFlags extends ConnectionFlags {
  format?: (typeof FORMATS)[number];
  json?: boolean;
  fields?: string[];
}

/** What every job takes: how to print, and how to connect. */
export function jobFlags(defaultFormat = "table") {
  const brief = `How to print it. The default is ${defaultFormat}`;
  const format = { kind: "enum", values: FORMATS, optional: true, brief } as const;
  return { ...showFlags, format, ...connectionFlags };
}

type OneValue<Flag> = Flag extends { parse(text: string): infer Value }
  ? Value
  : Flag extends { values: readonly (infer Value)[] }
    ? Value
    : boolean;

/** What a job gets for the flags that it declares, and for `jobFlags`. */
export type FlagValues<Flags> = JobFlags & {
  [Name in keyof Flags]:
    | (Flags[Name] extends { variadic: true } ? OneValue<Flags[Name]>[] : OneValue<Flags[Name]>)
    | (Flags[Name] extends { optional: true } ? undefined : never);
};
