import {
  flatTypeOf,
  isRecord,
  type Model,
  mapValues,
  type Schema,
  typeOf,
  visitSchema,
} from "@codesec/model";
import { validatorFor } from "@codesec/model/validate";
import { jsonOrText } from "../http/body.ts";

/** A URL, a header or a form holds only text. This gives each text the type that its schema asks for, if it can. */
export function fromText(model: Model, schema: Schema, sent: unknown): unknown {
  const parsed = (value: unknown): unknown => (typeof value === "string" ? jsonOrText(value) : value);
  return visitSchema<unknown, unknown>(
    model,
    schema,
    {
      union({ instead, state }, branches) {
        const readings = branches.map(({ schema: branch }) => ({ branch, value: instead(branch) }));
        const isValid = ({ branch, value }: (typeof readings)[number]): boolean =>
          validatorFor(model, branch, { direction: "request" })(value).length === 0;
        return (readings.find(isValid) ?? readings[0])?.value ?? state;
      },
      object({ below, state, flat }, { fields }) {
        const value = parsed(state);
        if (!isRecord(value)) return state;
        const others = isRecord(flat.additionalProperties) ? flat.additionalProperties : {};
        return mapValues(value, (item, name) => below(name, fields.get(name) ?? others, item));
      },
      array({ below, state }, items) {
        const asJson = parsed(state);
        const isJsonList = Array.isArray(asJson) && flatTypeOf(model, items) !== "array";
        return (isJsonList ? asJson : [state].flat()).map((item) => below("[]", items, item));
      },
      other({ flat, state }) {
        if (typeof state !== "string" || flat.enum?.includes(state)) return state;
        const types = [flat.type ?? typeOf(flat) ?? "string"].flat();
        if (types.includes("string") && !flat.enum) return state;
        const value = jsonOrText(state);
        // JavaScript can't hold an integer past 2^53, so that stays as its digits.
        return /^-?\d+$/.test(state) && !Number.isSafeInteger(value) ? state : value;
      },
    },
    sent,
  );
}
