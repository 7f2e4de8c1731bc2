import { fieldsOf, flatTypeOf, flatten, type Model, type Operation, spacedWords } from "@codesec/model";
import type { Suggestion } from "./overlay-text.ts";

/** The full guard for a write that a convention found to act in bulk, and could guard only in part. */
export function suggestBulk(model: Model, operation: Operation): Suggestion | undefined {
  const { bulk, evidence, inputs, successes } = operation;
  if (!bulk || !evidence?.bulk) return undefined;
  const results = [...fieldsOf(model, successes[0]?.schema)];
  const result = (type: string, name: RegExp): string | undefined =>
    results.find(([key, field]) => flatTypeOf(model, field) === type && name.test(spacedWords(key)))?.[0];

  const candidates = inputs.filter(({ name }) => bulk.maySelect?.includes(name));
  const objects = candidates.filter(
    (input) => input.in === "body" && flatTypeOf(model, input.schema) === "object",
  );
  const filter = candidates.length === 1 ? objects[0]?.name : undefined;
  const selectors = filter ? undefined : bulk.maySelect;
  const errors = result("array", /^(errors|failures|failed)\b/);
  const count = result("integer", /^(num|number)\b|\b(count|affected|updated|deleted)$/);
  const size = inputs.find(({ name, schema }) => {
    const { default: stated, maximum } = flatten(model, schema);
    return name === "limit" && Number(stated ?? maximum) > 0;
  });
  const ids = selectors?.find((name) => /^(\w+ )?ids$/.test(spacedWords(name)));
  const limit = size && count ? { input: size.name, count, ids } : undefined;
  if (!bulk.maySelect && !errors && !limit) return undefined;

  return {
    update: {
      "x-bulk": { filter, selectors, filterOptional: bulk.maySelect ? undefined : true, limit, errors },
    },
    reason: `${evidence.bulk} With this, an empty selection is refused, and a write that is done in part throws.${
      selectors ? " Keep in selectors only the inputs that choose records." : ""
    }`,
  };
}
