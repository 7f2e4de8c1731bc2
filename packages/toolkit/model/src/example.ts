import { isRecord, own } from "./json.ts";
import { objectView, requestFields } from "./schema/fields.ts";
import { flatten } from "./schema/flatten.ts";
import { branchesOf, isId, isNull, isPathId, knownValues, typeOf } from "./schema/traits.ts";
import type { Model, Operation } from "./types/model.ts";
import type { NamedSchemas, Schema } from "./types/schema.ts";

const TEXT_BY_FORMAT: Record<string, string> = {
  "date-time": "2026-01-01T00:00:00Z",
  date: "2026-01-01",
  uuid: "00000000-0000-4000-8000-000000000000",
  email: "someone@example.com",
  uri: "https://example.com",
};
/** Required fields can lead round in a circle. */
const MOST_LEVELS = 8;

/**
 * An input to show: the document's examples where they fit their schemas, and a made-up value for whatever else is
 * required. It leaves out what a walk sets and what the client fills in.
 */
export function exampleInput(model: Model, { inputs, body }: Operation): Record<string, unknown> {
  const inBody = inputs.filter((input) => input.in === "body");
  // The fields of a union go together only as one branch has them.
  const ofUnion = body?.layout === "union" ? unionExample(model, body.schema, inBody) : undefined;
  const entries = inputs.flatMap((input): [string, unknown][] => {
    const { name, schema, example, required, requiredWithBody, paging, fromClient } = input;
    if (fromClient || (paging && !required)) return [];
    if (ofUnion && input.in === "body") return Object.hasOwn(ofUnion, name) ? [[name, ofUnion[name]]] : [];
    const value = fitted(model, { schema, value: example, level: 0 });
    if (value !== undefined) return [[name, value]];
    return required || requiredWithBody ? [[name, madeUp(model, { schema, name, level: 0 })]] : [];
  });
  return Object.fromEntries(entries);
}

function unionExample(
  model: NamedSchemas,
  schema: Schema,
  inputs: Operation["inputs"],
): Record<string, unknown> {
  const given = inputs
    .filter(({ example }) => example !== undefined)
    .map(({ name, example }) => [name, example]);
  const value =
    given.length > 0 ? fitted(model, { schema, value: Object.fromEntries(given), level: 0 }) : undefined;
  const example = value ?? madeUp(model, { schema, name: "", level: 0 });
  return isRecord(example) ? example : {};
}

/** An example without what callers don't give, and with what they must. Nothing if it is of the wrong type. */
function fitted(
  model: NamedSchemas,
  { schema, value, level }: { schema: Schema; value: unknown; level: number },
): unknown {
  const flat = flatten(model, schema);
  const type = typeOf(flat);
  if (value === undefined || value === null) return undefined;
  if (isId(flat)) return typeof value === "string" || Number.isSafeInteger(value) ? value : undefined;
  if (flat.enum && !flat.enum.includes(value)) return undefined;
  if (type === "array") {
    if (!Array.isArray(value)) return undefined;
    const items = value.map((item) => fitted(model, { schema: flat.items ?? {}, value: item, level }));
    return items.includes(undefined) ? undefined : items;
  }
  const view = objectView(model, flat);
  if (!view)
    return type === undefined || typeof value === (type === "integer" ? "number" : type) ? value : undefined;
  if (!isRecord(value)) return undefined;
  const fields = new Map(givenFields(model, flat));
  const kept = Object.entries(value).flatMap(([name, item]) => {
    const field = fields.get(name) ?? (view.isOpen && !view.fields.has(name) ? {} : undefined);
    const inner = field && fitted(model, { schema: field, value: item, level: level + 1 });
    return inner === undefined ? [] : [[name, inner]];
  });
  const shown: Record<string, unknown> = Object.fromEntries(kept);
  return { ...shown, ...requiredFields(model, { flat, level, has: (name) => Object.hasOwn(shown, name) }) };
}

function givenFields(model: NamedSchemas, flat: Schema): [string, Schema][] {
  const view = objectView(model, flat);
  return view ? requestFields(model, view).filter(([, field]) => !isPathId(flatten(model, field))) : [];
}

function requiredFields(
  model: NamedSchemas,
  { flat, level, has }: { flat: Schema; level: number; has?: (name: string) => boolean },
): Record<string, unknown> {
  const required = objectView(model, flat)?.required;
  const missing = givenFields(model, flat).filter(
    ([name]) => level < MOST_LEVELS && required?.has(name) && !has?.(name),
  );
  return Object.fromEntries(
    missing.map(([name, schema]) => [name, madeUp(model, { schema, name, level: level + 1 })]),
  );
}

/** A schema with each of its unions narrowed to one branch. */
function firstBranch(model: NamedSchemas, schema: Schema, chosen: Schema[] = []): Schema {
  const flat = flatten(model, schema);
  const branch = branchesOf(flat)?.find((each) => !isNull(flatten(model, each)));
  if (!branch) return flat;
  const { anyOf, oneOf, allOf, ...shared } = flat;
  // A subtype has its parent's union, of which it is a branch.
  if (chosen.includes(branch)) return shared;
  return firstBranch(model, { allOf: [shared, branch] }, [...chosen, branch]);
}

function madeUp(
  model: NamedSchemas,
  { schema, name, level }: { schema: Schema; name: string; level: number },
): unknown {
  const flat = firstBranch(model, schema);
  const stated = [flat.examples?.[0], flat.default, ...(knownValues(flat) ?? [])];
  for (const value of stated) {
    const fit = fitted(model, { schema: flat, value, level });
    if (fit !== undefined && fit !== "") return fit;
  }
  switch (typeOf(flat)) {
    case "integer":
    case "number":
      return Math.min(
        Math.max(1, flat.minimum ?? 1, (flat.exclusiveMinimum ?? 0) + 1),
        flat.maximum ?? Number.POSITIVE_INFINITY,
      );
    case "boolean":
      return true;
    case "array":
      if (flat.prefixItems)
        return flat.prefixItems.map((item) => madeUp(model, { schema: item, name, level: level + 1 }));
      return level < MOST_LEVELS ? [madeUp(model, { schema: flat.items ?? {}, name, level: level + 1 })] : [];
    case "object":
      return requiredFields(model, { flat, level });
    default:
      return own(TEXT_BY_FORMAT, flat.format ?? "") ?? name;
  }
}
