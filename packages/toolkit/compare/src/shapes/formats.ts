/** Formats that servers enforce and programs parse, each with a sample where no number is written that way. */
const strict = new Map<string, string | undefined>([
  ["date", "2020-01-02"],
  ["time", "03:04:05Z"],
  ["date-time", "2020-01-02T03:04:05Z"],
  ["duration", "P1D"],
  ["uuid", "3f2a1b0c-9d8e-4f7a-8b6c-5d4e3f2a1b0c"],
  ["email", "a@example.com"],
  ["idn-email", "a@example.com"],
  ["ipv4", "192.0.2.1"],
  ["ipv6", "2001:db8::1"],
  ["uri", "https://example.com/"],
  ["iri", "https://example.com/"],
  ["json-pointer", "/a"],
  ...["hostname", "idn-hostname", "uri-reference", "iri-reference", "uri-template"].map(unsampled),
  ...["relative-json-pointer", "regex", "byte", "binary"].map(unsampled),
]);

function unsampled(format: string): [string, undefined] {
  return [format, undefined];
}

/** They tell a tool how to store or show a value, and refuse none that JSON programs send. */
const hints = new Set(["int64", "double", "password"]);

export const isStrict = (format: string | undefined): boolean => format !== undefined && strict.has(format);

export const isHint = (format: string | undefined): boolean => format === undefined || hints.has(format);

export const sampleOf = (format: string | undefined): string | undefined => strict.get(format ?? "");

export const fitsInt32 = (value: number): boolean => value >= -(2 ** 31) && value < 2 ** 31;

/** Undefined where that can't be told. */
export function meetsFormat(format: string | undefined, value: unknown): boolean | undefined {
  if (isHint(format)) return true;
  if (typeof value !== "string")
    return format === "int32" ? fitsInt32(Number(value)) : isStrict(format) || undefined;
  if (value === sampleOf(format)) return true;
  return sampleOf(format) && /^-?\d+$/.test(value) ? false : undefined;
}
