import { type BodySchema, parseJson } from "./call-input.ts";
import type { TargetInput } from "./parameter-text.ts";
import type { SampleRequest, Target } from "./request-samples.ts";

/** Scalar keeps what was typed in the console as the example named "default". */
interface Editable {
  example?: unknown;
  examples?: { default?: { value?: unknown; "x-disabled"?: boolean } };
}

interface Parameter extends Editable {
  name: string;
  in: string;
}

/** The console's own copy of an operation. */
export interface ConsoleOperation {
  "x-target": Target;
  parameters?: Parameter[];
  requestBody?: {
    content: Record<string, Editable & { schema?: BodySchema }>;
    "x-scalar-selected-content-type"?: { default?: string };
  };
}

/** What Send would send. A body of another type than JSON has no sample, and gives nothing. */
export function consoleRequest(operation: ConsoleOperation): SampleRequest | undefined {
  const { "x-target": target, parameters = [], requestBody } = operation;
  const type = requestBody?.["x-scalar-selected-content-type"]?.default ?? target.body?.mediaType ?? "none";
  if (!/json\b/.test(type) && type !== "none") return undefined;

  const sent = parameters.filter(isSent);
  const values = (place: string): Record<string, unknown> => {
    const rows = sent.filter((parameter) => parameter.in === place);
    return Object.fromEntries(
      rows.map(({ name }) => {
        const input = target.inputs.find((each) => each.in === place && each.wireName === name);
        const all = rows
          .filter((row) => row.name === name)
          .map((row) => typedValue(currentValue(row) ?? "", input));
        return [name, all.length > 1 ? all.flat() : all[0]];
      }),
    );
  };
  const content = requestBody?.content[type] ?? {};
  const value = currentValue(content);
  const body = typeof value === "string" ? value || undefined : JSON.stringify(value, undefined, 2);
  return {
    target,
    values: {
      path: values("path"),
      query: values("query"),
      header: values("header"),
      cookie: values("cookie"),
    },
    body,
    bodySchema: content.schema,
  };
}

function currentValue({ examples, example }: Editable): unknown {
  return examples?.default?.value ?? example;
}

/** Scalar's rule: a ticked row is sent, and so is an untouched one that has a value. */
function isSent(parameter: Parameter): boolean {
  const isOff = parameter.examples?.default?.["x-disabled"] ?? (currentValue(parameter) ?? "") === "";
  return !isOff && Boolean(parameter.name);
}

/** The console's fields hold text, where the SDK takes numbers, booleans, lists and objects. */
function typedValue(value: unknown, { type, itemType }: Partial<TargetInput> = {}): unknown {
  if (typeof value !== "string") return value;
  if (type === "object") return parseJson(value) ?? value;
  if (type === "array") {
    // Scalar's rule: a list is JSON, or has commas between its items.
    const parsed = parseJson(value);
    if (typeof parsed === "string" || Array.isArray(parsed)) return [parsed].flat();
    return value
      .split(/,\s?/)
      .filter(Boolean)
      .map((item) => typedValue(item, { type: itemType }));
  }
  if (type === "boolean" && (value === "true" || value === "false")) return value === "true";
  const isNumber = (type === "integer" || type === "number") && `${Number(value)}` === value;
  return isNumber ? Number(value) : value;
}
