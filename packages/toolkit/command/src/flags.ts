/** A flag that takes a value, as the flag library wants it described. */
export interface ValueFlag<Value> {
  kind: "parsed";
  placeholder: string;
  brief: string;
  parse(text: string): Value;
}

/** A flag that takes no value. */
export function toggle(brief: string): {
  kind: "boolean";
  optional: true;
  withNegated: false;
  brief: string;
} {
  return { kind: "boolean", optional: true, withNegated: false, brief };
}

/** A flag whose text `parse` reads, or refuses by throwing. */
export function parsed<Value>(
  placeholder: string,
  brief: string,
  parse: (text: string) => Value,
): ValueFlag<Value> & { optional: true } {
  return { kind: "parsed", parse, optional: true, placeholder, brief };
}

/** A flag that takes one text. */
export function text(placeholder: string, brief: string): ValueFlag<string> & { optional: true } {
  return parsed(placeholder, brief, filled);
}

/** A flag that takes a text each time that it is given. */
export function texts(
  placeholder: string,
  brief: string,
): ValueFlag<string> & { optional: true; variadic: true } {
  return { ...text(placeholder, brief), variadic: true };
}

export function wholeNumber(
  brief: string,
  limits: { default: number; max: number },
): ValueFlag<number> & { default: string } {
  const parse = (value: string): number => countUpTo(limits.max, value);
  return { kind: "parsed", parse, default: String(limits.default), placeholder: "n", brief };
}

export function countUpTo(max: number, value: string): number {
  if (/^[1-9]\d*$/.test(value) && Number(value) <= max) return Number(value);
  throw new Error(`it must be a whole number from 1${max < Infinity ? ` to ${max}` : ""}.`);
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
