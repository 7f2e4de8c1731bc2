import type { FlagParametersForType, TypedFlagParameter } from "@stricli/core";

export interface ConnectionFlags {
  sandbox?: boolean;
  "token-file"?: string;
  "ca-file"?: string;
}

/** A flag that takes no value. */
export function toggle(brief: string): TypedFlagParameter<boolean | undefined> {
  return { kind: "boolean", optional: true, withNegated: false, brief };
}

/** A flag that takes one text. */
export function text(placeholder: string, brief: string): TypedFlagParameter<string | undefined> {
  return { kind: "parsed", parse: filled, optional: true, placeholder, brief };
}

/** A flag that takes a text each time that it is given. */
export function texts(placeholder: string, brief: string): TypedFlagParameter<string[] | undefined> {
  return { kind: "parsed", parse: filled, optional: true, variadic: true, placeholder, brief };
}

export function wholeNumber(
  brief: string,
  limits: { default: number; max: number },
): TypedFlagParameter<number> {
  const parse = (value: string): number => {
    if (/^[1-9]\d*$/.test(value) && Number(value) <= limits.max) return Number(value);
    throw new Error(`it must be a whole number from 1 to ${limits.max}.`);
  };
  return { kind: "parsed", parse, default: String(limits.default), placeholder: "n", brief };
}

/** Refuses a blank value. That is most often an unset shell variable, and as a filter it matches everything. */
export function filled(value: string): string {
  if (value.trim() === "") throw new Error("it must not be empty.");
  return value;
}

/** No flag takes the token itself, since other users of a machine can read a command line. */
export const connectionFlags: FlagParametersForType<ConnectionFlags> = {
  sandbox: toggle("Use made-up data, not the CODESEC_ variables"),
  "token-file": text("path", "Read the token from this file, not from CODESEC_TOKEN"),
  "ca-file": text("path", "Also trust the certificate authority in this file"),
};

/** The format that `--format` or its short form `--json` asks for. */
export function chosenFormat<Format extends string>(flags: {
  format?: Format;
  json?: boolean;
}): Format | "json" | undefined {
  if (flags.json && flags.format && flags.format !== "json") {
    throw new Error(`Give --json or --format ${flags.format}, not both.`);
  }
  return flags.json ? "json" : flags.format;
}

/** The arguments with only the last of a flag that takes one value, so that a script can override its own default. */
export function lastOfEach(
  args: string[],
  flags: Record<string, { kind: string; variadic?: unknown }>,
): string[] {
  const kept = [...args];
  const earlier = new Map<string, number[]>();
  for (const [at, arg] of args.entries()) {
    if (arg === "--") break;
    const [, name = "", equals] = /^--([^=]+)(=)?/.exec(arg) ?? [];
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag || flag.variadic) continue;
    for (const index of earlier.get(name) ?? []) delete kept[index];
    const hasValueAfter = !equals && flag.kind !== "boolean" && !args[at + 1]?.startsWith("--");
    earlier.set(name, hasValueAfter ? [at, at + 1] : [at]);
  }
  return kept.filter((arg) => arg !== undefined);
}
