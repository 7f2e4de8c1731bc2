import { isDeepStrictEqual } from "node:util";
import { own, put } from "../json.ts";
import type { Discriminator, NamedSchemas, Schema, SchemaType } from "../types/schema.ts";
import { conjuncts, resolve, targetOf } from "./refs.ts";
import { isNull, typeOf, typesIn } from "./traits.ts";

const flattened = new WeakMap<NamedSchemas["schemas"], WeakMap<Schema, Schema>>();

/**
 * One schema in place of a `$ref`, an `allOf`, and a union of one branch or of one and `null`. Only a further union,
 * which can't be merged with the first, stays in `allOf`. The result is shared, so don't change it.
 */
export function flatten(model: NamedSchemas, schema: Schema): Schema {
  if (!schema.$ref && !schema.allOf && !schema.anyOf && !schema.oneOf) return schema;
  const cache = flattened.get(model.schemas) ?? new WeakMap<Schema, Schema>();
  flattened.set(model.schemas, cache);
  const known = cache.get(schema);
  if (known) return known;
  // A schema that is composed of itself adds nothing the second time.
  cache.set(schema, {});
  const flat = fold(model, schema);
  cache.set(schema, flat);
  return flat;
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
  for (const part of [...parts, rest]) {
    for (const keyword of Object.keys(part)) addKeyword(flat, part, keyword);
  }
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

/** Of two limits the tighter holds, and of two annotations the later. */
function addKeyword(flat: Schema, part: Schema, keyword: string): void {
  const [had, value] = [own(flat, keyword), part[keyword]];
  const isUnion = keyword === "anyOf" || keyword === "oneOf";
  if (isUnion && (flat.anyOf || flat.oneOf) && had !== value) {
    flat.allOf = [...(flat.allOf ?? []), { [keyword]: value }];
  } else {
    put(flat, keyword, had === undefined || had === value ? value : combined(flat, part, keyword));
  }
}

function combined(earlier: Schema, later: Schema, keyword: string): unknown {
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
      return both(earlier.items, later.items ?? {});
    case "properties": {
      const properties = { ...earlier.properties };
      for (const [name, field] of Object.entries(later.properties ?? {})) {
        put(properties, name, both(own(properties, name), field));
      }
      return properties;
    }
    case "$marks":
      return { ...earlier.$marks, ...later.$marks };
    default:
      return second;
  }
}

function both(first: Schema | undefined, second: Schema): Schema {
  return !first || isDeepStrictEqual(first, second) ? second : { allOf: [first, second] };
}

function commonType(first: SchemaType[], second: SchemaType[]): Schema["type"] {
  const fits = (type: SchemaType, types: SchemaType[]): boolean =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  const common = [...new Set([...first, ...second])].filter(
    (type) => fits(type, first) && fits(type, second),
  );
  return common.length > 1 ? common : common[0];
}
