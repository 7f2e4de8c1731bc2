// An integer past 2^53 fits no JavaScript number. The SDK takes it as its digits, and writes those as a JSON number
// where its definition has an int64. A definition doesn't reach into a union or a map, so there it is done here.
import { randomUUID } from "node:crypto";
import {
  isJsonType,
  type Model,
  type Operation,
  objectView,
  type Schema,
  typeOf,
  visitSchema,
} from "@codesec/model";
import { type Client, type MiddlewareMethods, parseJson } from "@codesec/runtime";
import { type Fields, isRecord } from "./values.ts";

type Path = (string | number)[];

function mapScalars(
  value: unknown,
  change: (scalar: unknown, path: Path) => unknown,
  path: Path = [],
): unknown {
  if (Array.isArray(value)) return value.map((item, at) => mapScalars(item, change, [...path, at]));
  if (!isRecord(value)) return change(value, path);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapScalars(item, change, [...path, key])]),
  );
}

function isLarge(value: unknown): value is string | bigint {
  if (typeof value !== "string") return typeof value === "bigint";
  return /^-?[1-9]\d*$/.test(value) && !Number.isSafeInteger(Number(value));
}

/** `JSON.parse`, except that a large integer is a bigint, and so is told from a string of the same digits. */
export function parseExactly(text: string): unknown {
  const rounded: unknown = JSON.parse(text);
  const isNumber = (path: Path): boolean =>
    typeof path.reduce((holder, key) => (holder as Fields)[key], rounded) === "number";
  return mapScalars(parseJson(text), (value, path) =>
    isLarge(value) && isNumber(path) ? BigInt(value) : value,
  );
}

/** The schemas that a place in a value may have. None means any. */
function schemasAt(model: Model, schema: Schema, path: Path): Schema[] {
  return visitSchema<Schema[]>(model, schema, {
    union: ({ instead }, branches) => branches.flatMap((branch) => instead(branch.schema)),
    other({ flat, steps, below }) {
      const key = path[steps.length];
      if (key === undefined) return [flat];
      const inner =
        typeof key === "number"
          ? (flat.prefixItems?.[key] ?? flat.items)
          : (objectView(model, flat)?.fields.get(key) ?? flat.additionalProperties);
      return typeof inner === "object" ? below(`${key}`, inner) : [];
    },
  });
}

/** It goes as it was written, unless the schema takes only the other kind. An `x-id` is the SDK's to spell. */
function goesAsNumber(value: string | bigint, schemas: Schema[]): boolean {
  const types = schemas.flatMap((flat) => flat.type ?? typeOf(flat) ?? ["string", "number"]);
  const takesNumber = types.includes("integer") || types.includes("number");
  if (schemas.length > 0 && schemas.every(({ $marks }) => $marks?.id)) return false;
  return takesNumber === types.includes("string") ? typeof value === "bigint" : takesNumber;
}

/** Where a part of the input stands in the body, if it does. */
function placeInBody(
  { inputs, body }: Pick<Operation, "inputs" | "body">,
  [key = "", ...below]: Path,
): Path | undefined {
  const { in: place = "body", wireName = key } = inputs.find(({ name }) => name === key) ?? {};
  if (place !== "body") return undefined;
  return body && body.layout !== "whole" ? [wireName, ...below] : below;
}

/** The input as the SDK takes it, and a client that sends its large integers as numbers. With no `body` described, it is `input.body`. */
export function withLargeIntegers(
  model: Model,
  operation: Pick<Operation, "inputs" | "body">,
  { client, input }: { client: Client; input: Fields },
): { client: Client; input: Fields } {
  const numbers = new Set<string>();
  const digits = mapScalars(input, (value, path) => {
    if (!isLarge(value)) return value;
    const place = placeInBody(operation, path);
    if (place && goesAsNumber(value, schemasAt(model, operation.body?.schema ?? {}, place)))
      numbers.add(JSON.stringify(place));
    return `${value}`;
  }) as Fields;
  if (numbers.size === 0) return { client, input: digits };

  const own = client.with({}) as Client & MiddlewareMethods;
  own.use({
    async onRequest({ request }) {
      if (!request.body || !isJsonType(request.headers.get("content-type") ?? "")) return undefined;
      // Node 20 has no `JSON.rawJSON`, so each is written as a marked string, which then loses its quotes.
      const mark = randomUUID();
      const marked = mapScalars(parseExactly(await request.text()), (value, path) =>
        isLarge(value) && (typeof value === "bigint" || numbers.has(JSON.stringify(path)))
          ? mark + value
          : value,
      );
      return new Request(request, {
        body: JSON.stringify(marked).replace(new RegExp(`"${mark}(.*?)"`, "g"), "$1"),
      });
    },
  });
  return { client: own, input: digits };
}
