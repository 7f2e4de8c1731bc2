import type { TypedFlagParameter } from "@stricli/core";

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
