import type { Definition, Envelope } from "@codesec/runtime";
import { essenceOf } from "../http.ts";
import { defined, ifAny, put } from "../json.ts";
import { flatten } from "../schema/flatten.ts";
import { typeOf } from "../schema/traits.ts";
import type { Model, Operation, Success } from "../types/model.ts";
import type { Schema } from "../types/schema.ts";

const isPlainJson = ({ format, mediaType = "" }: Success): boolean =>
  format === "json" && essenceOf(mediaType) === "application/json";

/** A definition's `reply` and `replies`. */
export function repliesOf(model: Model, operation: Operation): Pick<Definition, "reply" | "replies"> {
  const successes = [...operation.successes, ...(operation.alternatives ?? [])];
  const [only, another] = successes;
  const { envelopes } = model.profile;
  if (envelopes && !another && only?.format === "none") return { reply: { empty: true } };
  if (envelopes && !another && only && isPlainJson(only)) return { reply: envelopeOf(model, only.schema) };
  if (successes.every(isPlainJson)) return {};

  const replies: NonNullable<Definition["replies"]> = {};
  for (const { status, format, mediaType } of successes) {
    const formats = replies[status] ?? {};
    replies[status] = formats;
    if (format !== "none") put(formats, mediaType ?? "*/*", format);
  }
  return { replies };
}

function envelopeOf(model: Model, schema: Schema | undefined): Envelope | undefined {
  if (!schema) return { empty: true };
  const flat = flatten(model, schema);
  if (typeOf(flat) !== "object") return undefined;
  const { properties, required = [], additionalProperties: isOpen } = flat;
  if (!properties && !isOpen) return { empty: true };
  const named = (type: string): string[] =>
    Object.entries(properties ?? {})
      .filter(([, field]) => typeOf(flatten(model, field)) === type)
      .map(([name]) => name);
  return defined({
    objects: ifAny(named("object").filter((name) => required.includes(name))),
    // In a reply that says it has other fields, another list is no sign that an optional one was renamed.
    lists: ifAny(named("array").filter((name) => !isOpen || required.includes(name))),
  });
}
