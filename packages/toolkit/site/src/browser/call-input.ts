import type { SampleRequest } from "./request-samples.ts";

export interface BodySchema {
  /** Scalar puts the target of a `$ref` here. */
  "$ref-value"?: BodySchema;
  "x-path-id"?: boolean;
  properties?: Record<string, BodySchema>;
}

/** A request in the terms of the SDK and the command. */
export interface CallInput {
  input: object;
  /** Those that are no input of the operation. */
  headers: Record<string, unknown>;
  /** What the request has and the call can't say. */
  leftOut: string[];
}

type Field = [name: string, value: unknown];

/** Returns undefined if the body is nothing that the function could send. */
export function callInputOf(request: SampleRequest): CallInput | undefined {
  const { target, values, bodySchema } = request;
  const body = parseJson(request.body ?? "{}");
  const fields = target.body?.isWhole ? {} : body;
  if (body === undefined || !isObject(fields)) return undefined;

  const input: Field[] = [];
  const headers: Field[] = [];
  const leftOut: string[] = [];

  /** Where the body repeats an id of the path, the SDK fills in the path's. */
  function withoutPathIds(object: object, schema: BodySchema | undefined, repeats: string[] = []): Field[] {
    const { properties = {} } = schema?.["$ref-value"] ?? schema ?? {};
    return Object.entries(object).flatMap(([name, value]): Field[] => {
      if (!repeats.includes(name) && !properties[name]?.["x-path-id"]) {
        return [
          [name, isObject(value) ? Object.fromEntries(withoutPathIds(value, properties[name])) : value],
        ];
      }
      if (String(value) !== String(values.path[name]))
        leftOut.push(`the body's ${quoted(name)}, which differs from the path's`);
      return [];
    });
  }

  const places = {
    body: Object.fromEntries(withoutPathIds(fields, bodySchema, target.body?.repeats)),
    ...values,
  };
  for (const [place, given] of Object.entries(places)) {
    for (const [wireName, value] of Object.entries(given)) {
      const known = target.inputs.find((each) => each.in === place && each.wireName === wireName);
      if (known || (place === "body" && target.body?.isOpen)) input.push([known?.name ?? wireName, value]);
      else if (place === "header") headers.push([wireName, value]);
      else leftOut.push(`${quoted(wireName)} in the ${place}, which the operation doesn't take`);
    }
  }
  if (target.body?.isWhole && request.body !== undefined) {
    input.push([target.inputs.find((each) => each.in === "body")?.name ?? "body", body]);
  }
  return { input: Object.fromEntries(input), headers: Object.fromEntries(headers), leftOut };
}

/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, keepDigits);
  } catch {
    return undefined;
  }
}

/** A number past 2^53 would be rounded to another id. The SDK takes it as a string. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

function quoted(name: string): string {
  return JSON.stringify(name);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
