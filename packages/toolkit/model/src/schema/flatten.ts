import { isDeepStrictEqual } from "node:util";
import { mapValues, own, put } from "../json.ts";
import { cached } from "../maps.ts";
import type { Discriminator, NamedSchemas, Schema, SchemaType } from "../types/schema.ts";
import { merge } from "./merge.ts";
import { conjuncts, resolve, targetOf } from "./refs.ts";
import { branchesOf, isNull, typeOf, typesIn } from "./traits.ts";

const flattened = new WeakMap<NamedSchemas["schemas"], WeakMap<Schema, Schema>>();

/**
 * One schema in place of a `$ref`, an `allOf`, and a union of one branch or of one and `null`. Only a further union,
 * which can't be merged with the first, stays in `allOf`. The result is shared, so don't change it.
 */
export function flatten(model: NamedSchemas, schema: Schema): Schema {
  if (!schema.$ref && !schema.allOf && !schema.anyOf && !schema.oneOf) return schema;
  const cache = cached(flattened, model.schemas, () => new WeakMap());
  const known = cache.get(schema);
  if (known) return known;
  // A schema that is composed of itself adds nothing the second time.
  cache.set(schema, {});
  const flat = fold(model, schema);
  cache.set(schema, flat);
  return flat;
}

/** A schema's one type, past its `$ref` and `allOf`. */
export function flatTypeOf(model: NamedSchemas, schema: Schema): SchemaType | undefined {
  return typeOf(flatten(model, schema));
}

/** The flattened branches of a schema's union, or else the flattened schema alone. */
export function kindsOf(model: NamedSchemas, schema: Schema): Schema[] {
  const flat = flatten(model, schema);
  return branchesOf(flat)?.map((branch) => flatten(model, branch)) ?? [flat];
}

function fold(model: NamedSchemas, schema: Schema): Schema {
  const { $ref, allOf = [], ...rest } = schema;
  const target = targetOf(model, schema);
  if (target && Object.keys(schema).length === 1) return flatten(model, target);
  const parts = [...(target ? [target] : []), ...allOf].map((part) => flatten(model, part));
  for (const keyword of ["anyOf", "oneOf"] as const) {
    const branches = rest[keyword] ?? [];
    const [only, another] = branches.filter((branch) => !isNull(resolve(model, branch)));
    if (!only || another) continue;
    parts.push(branches.length > 1 ? orNull(flatten(model, only)) : flatten(model, only));
    delete rest[keyword];
  }
  const flat: Schema = {};
  for (const part of [...parts, rest]) addKeywords(model, flat, part);
  if (flat.discriminator && allOf.length > 0)
    flat.discriminator = ownBranches(model, schema, flat.discriminator);
  return flat;
}

/** A subtype inherits its parent's discriminator, and can only be itself or one of its own subtypes. */
function ownBranches(model: NamedSchemas, schema: Schema, discriminator: Discriminator): Discriminator {
  const own = Object.entries(discriminator.mapping).filter(([, $ref]) =>
    conjuncts(model, { $ref }).includes(schema),
  );
  return own.length > 0 ? { ...discriminator, mapping: Object.fromEntries(own) } : discriminator;
}

function orNull(schema: Schema): Schema {
  const implied = typeOf(schema);
  const types = typesIn(schema) ?? (implied && [implied]);
  if (types) return { ...schema, type: [...new Set<SchemaType>([...types, "null"])] };
  if (schema.anyOf) return { ...schema, anyOf: [...schema.anyOf, { type: "null" }] };
  return schema.oneOf ? { ...schema, oneOf: [...schema.oneOf, { type: "null" }] } : schema;
}

function addKeywords(model: NamedSchemas, flat: Schema, part: Schema): void {
  for (const keyword of Object.keys(part)) {
    const [had, value] = [own(flat, keyword), part[keyword]];
    if (had === value) continue;
    const isSecondUnion = (keyword === "anyOf" || keyword === "oneOf") && (flat.anyOf || flat.oneOf);
    if (isSecondUnion) flat.allOf = [...(flat.allOf ?? []), { [keyword]: value }];
    else put(flat, keyword, had === undefined ? value : combined(model, [flat, part], keyword));
  }
}

/** Of two limits the tighter holds, and of two annotations the later. */
function combined(model: NamedSchemas, [earlier, later]: [Schema, Schema], keyword: string): unknown {
  const [first, second] = [earlier[keyword], later[keyword]];
  if (typeof first === "number" && typeof second === "number") {
    if (/^(min|exclusiveMin)/.test(keyword)) return Math.max(first, second);
    if (/^(max|exclusiveMax)/.test(keyword)) return Math.min(first, second);
  }
  switch (keyword) {
    case "type":
      return commonType(typesIn(earlier) ?? [], typesIn(later) ?? []) ?? second;
    case "enum": {
      const common = later.enum?.filter((value) =>
        earlier.enum?.some((other) => isDeepStrictEqual(value, other)),
      );
      return common?.length ? common : second;
    }
    case "required":
    case "allOf":
      return [...new Set([...(first as unknown[]), ...(second as unknown[])])];
    case "items":
      return merge(model, "allOf", [first, second] as Schema[]);
    case "properties":
      return mapValues({ ...earlier.properties, ...later.properties }, (field, name) =>
        merge(model, "allOf", [own(earlier.properties, name) ?? field, field]),
      );
    case "$marks":
      return { ...earlier.$marks, ...later.$marks };
    default:
      return second;
  }
}

function commonType(first: SchemaType[], second: SchemaType[]): Schema["type"] {
  const fits = (type: SchemaType, types: SchemaType[]): boolean =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  const common = [...new Set([...first, ...second])].filter(
    (type) => fits(type, first) && fits(type, second),
  );
  return common.length > 1 ? common : common[0];
}
