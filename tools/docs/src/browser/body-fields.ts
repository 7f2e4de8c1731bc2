export interface BodySchema {
  /** Scalar puts the target of a `$ref` here. */
  "$ref-value"?: BodySchema;
  "x-path-id"?: boolean;
  properties?: Record<string, BodySchema>;
}

/** What a typed body adds to a function's input. Text that is no JSON object gives nothing. */
export function bodyFields(body: string | undefined, schema: BodySchema | undefined): object | undefined {
  try {
    const value: unknown = JSON.parse(body ?? "{}", keepDigits);
    return isObject(value) ? withoutPathIds(value, schema) : undefined;
  } catch {
    return undefined;
  }
}

/** A number past 2^53 would be rounded to another id. The SDK takes it as a string. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

/** Where the body repeats an id of the path, the SDK fills it in. */
function withoutPathIds(value: object, schema: BodySchema | undefined): object {
  const { properties = {} } = schema?.["$ref-value"] ?? schema ?? {};
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name]) => !properties[name]?.["x-path-id"])
      .map(([name, item]) => [name, isObject(item) ? withoutPathIds(item, properties[name]) : item]),
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
