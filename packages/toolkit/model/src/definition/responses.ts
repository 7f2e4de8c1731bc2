import type { Definition, ResponseFormat } from "@codesec/runtime";
import { essenceOf } from "../http.ts";
import { defined, ifAny, put } from "../json.ts";
import { formatWithoutContent } from "../operation/successes.ts";
import type { Model, Operation, Success } from "../types/model.ts";
import { envelopeOf } from "./envelope.ts";

const isPlainJson = ({ format, mediaType = "" }: Success): boolean =>
  format === "json" && essenceOf(mediaType) === "application/json";

/** A definition's `envelopes` and `responses`. */
export function responsesOf(model: Model, operation: Operation): Pick<Definition, "envelopes" | "responses"> {
  const successes = [...operation.successes, ...(operation.alternatives ?? [])];
  // A call asks for the JSON types in `responses`. Another one comes only to a caller who asks, and reads alike.
  const listed = successes.filter((each) => each.format !== "json" || operation.successes.includes(each));
  const envelopes: NonNullable<Definition["envelopes"]> = {};
  const responses: Record<string, Record<string, ResponseFormat>> = {};
  for (const { status, format: stored, mediaType } of listed) {
    // A model.json from before the format `any` has `none` wherever the document gives no content.
    const format = stored === "none" ? formatWithoutContent(operation.method, status) : stored;
    const formats = responses[status] ?? {};
    responses[status] = formats;
    if (format !== "none") put(formats, mediaType ?? "*/*", format);

    if (format !== "json") continue;
    const schemas = successes
      .filter((each) => each.status === status && each.format === "json")
      .map(({ schema = {} }) => schema);
    envelopes[status] ??= envelopeOf(model, operation, schemas[1] ? { anyOf: schemas } : (schemas[0] ?? {}));
  }
  // Where any JSON or a scalar is promised, bare text may come.
  const mayBeText = Object.values(envelopes).some(({ types }) => /any|string|number/.test(`${types}`));
  return defined({
    envelopes: ifAny(envelopes),
    responses: listed.every(isPlainJson) && !mayBeText ? undefined : responses,
  });
}
