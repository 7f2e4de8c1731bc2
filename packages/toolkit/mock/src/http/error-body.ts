import { STATUS_CODES } from "node:http";
import {
  isJsonType,
  isRecord,
  type Model,
  mapValues,
  type Operation,
  objectView,
  record,
} from "@codesec/model";
import { validatorFor, validSample } from "@codesec/model/validate";

const MESSAGE_FIELDS = [
  /^(error_?)?(message|msg)$/i,
  /^(error_?)?(detail|description)s?$/i,
  /^(errors?|reason|title)$/i,
];

/** An error's body: in the shape that the operation gives for this status, or else `{ code, message }`. */
export function errorBody(
  model: Model,
  operation: Operation | undefined,
  { status, message }: { status: number; message: string },
): unknown {
  const name = status === 429 ? "Rate limited" : (STATUS_CODES[status] ?? "Error");
  const plain = { code: name.toUpperCase().replace(/\W+/g, "_"), message };
  const { replies = {} } = operation ?? {};
  const declared = replies[status] ?? replies[`${Math.floor(status / 100)}XX`] ?? replies.default;
  const [, { schema } = {}] =
    Object.entries(declared?.content ?? {}).find(([type]) => isJsonType(type)) ?? [];
  if (!schema) return plain;

  const isValid = (body: unknown): boolean =>
    validatorFor(model, schema, { direction: "response" })(body).length === 0;
  if (objectView(model, schema)?.fields.has("message") && isValid(plain)) return plain;
  const sample = validSample(model, schema, { direction: "response", seed: status });
  const candidates = MESSAGE_FIELDS.map((field) => withText(sample, { field, message }))
    .filter((body) => JSON.stringify(body) !== JSON.stringify(sample))
    .concat([isRecord(sample) ? { ...sample, message } : message]);
  // Where the schema has no room for the message, saying what was wrong matters more.
  const body = candidates.find(isValid) ?? candidates[0];
  const withStatus = ["status", "statusCode", "code"].filter((key) => typeof record(body)[key] === "number");
  const exact = { ...record(body), ...Object.fromEntries(withStatus.map((key) => [key, status])) };
  return withStatus.length > 0 && isValid(exact) ? exact : body;
}

/** Puts the message in each text field of that name, at any depth. A list keeps one item. */
function withText(value: unknown, wish: { field: RegExp; message: string }, name = ""): unknown {
  if (typeof value === "string") return wish.field.test(name) ? wish.message : value;
  if (Array.isArray(value)) {
    const first = value.slice(0, 1).map((item) => withText(item, wish, name));
    return JSON.stringify(first).includes(JSON.stringify(wish.message)) ? first : value;
  }
  return isRecord(value) ? mapValues(value, (item, key) => withText(item, wish, key)) : value;
}
