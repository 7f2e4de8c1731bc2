import { discriminated } from "./discriminator.ts";
import { type Document, follow, requiredOf, type Schema } from "./document.ts";
import { sampleNumber, sampleString } from "./sample-scalar.ts";
import type { Validator } from "./validator.ts";

export interface Source {
  document: Document;
  accepts: Validator;
  /** How many values a sample holds before it leaves out what is optional. */
  room: number;
}

export interface Wish {
  /** The fields to leave out. */
  without: "readOnly" | "writeOnly";
  /** The start of each free string. */
  text: string;
}

export interface Sample {
  value: unknown;
  /** Whether ajv accepted it. */
  valid: boolean;
}

/** How deep optional fields go, and which branch of a union is taken: fuller attempts first. */
const ATTEMPTS = [
  { depth: 4, branch: 0 },
  { depth: 4, branch: 1 },
  { depth: 1, branch: 0 },
  { depth: 1, branch: 2 },
  { depth: 0, branch: 0 },
  { depth: 0, branch: 1 },
];
const MOST_VALUES = 5000;
const DEEPEST = 24;

/** The fullest value that ajv accepts, or else the first attempt. */
export function sample(source: Source, schema: Schema, wish: Wish): Sample {
  let first: unknown;
  for (const attempt of ATTEMPTS) {
    const value = build(source, schema, { ...wish, ...attempt });
    if (source.accepts(schema, value)) return { value, valid: true };
    first ??= value;
  }
  return { value: first, valid: false };
}

const merges = new WeakMap<Schema, Schema[]>();

/** One schema that says what a schema, its `allOf` parts and one branch of its union say. */
export function merged(document: Document, reference: Schema, branch = 0): Schema {
  const schema: Schema = Object(reference);
  const byBranch = merges.get(schema) ?? [];
  merges.set(schema, byBranch);
  byBranch[branch] ??= merge(document, schema, { branch, depth: 0 });
  return byBranch[branch];
}

function merge(
  document: Document,
  reference: Schema,
  { branch, depth }: { branch: number; depth: number },
): Schema {
  const { allOf, anyOf, oneOf, ...own } = follow(document, Object(reference) as Schema);
  if (depth > DEEPEST / 4) return own;
  const chosen = [anyOf, oneOf].flatMap((union) => {
    const branches = union?.filter((each) => each.type !== "null") ?? [];
    return branches[branch % branches.length] ?? [];
  });
  const parts = [
    ...[...(Array.isArray(allOf) ? allOf : []), ...chosen].map((part) =>
      merge(document, part, { branch, depth: depth + 1 }),
    ),
    own,
  ];
  // A discriminator's value goes by the name of the branch that was taken, or else by the schema's own.
  const ofBranch = chosen.length ? parts.at(-2)?.named : undefined;
  const named = ofBranch ?? reference?.$ref ?? parts.find((part) => part.named)?.named;
  if (parts.length === 1) return named ? { ...own, named } : own;

  const fields = new Map<string, Schema>();
  for (const [name, field] of parts.flatMap(({ properties }) => Object.entries(properties ?? {}))) {
    const earlier = fields.get(name);
    fields.set(name, earlier ? { allOf: [earlier, field] } : field);
  }
  const required = parts.flatMap((part) => (Array.isArray(part.required) ? part.required : []));
  return Object.assign(
    {},
    ...parts,
    { required, named },
    fields.size && { properties: Object.fromEntries(fields) },
  );
}

export function typeOf(schema: Schema): string {
  const declared = [schema.type ?? []].flat();
  const stated = declared.find((type) => type !== "null") ?? declared[0];
  if (stated) return stated;
  if (schema.properties || schema.additionalProperties || schema.required?.length) return "object";
  return schema.items ? "array" : "string";
}

function build({ document, room }: Source, root: Schema, plan: Wish & (typeof ATTEMPTS)[number]): unknown {
  // It also makes each value differ from the others, so that two that are swapped show.
  let count = 0;
  const hasRoom = (depth: number): boolean => depth < plan.depth && count < room;

  function valueFor(reference: Schema, depth: number): unknown {
    if (++count > MOST_VALUES || depth > DEEPEST) return null;
    const schema = merged(document, reference, plan.branch);
    const type = typeOf(schema);
    if (schema.const !== undefined) return schema.const;
    if (type === "array") return listFor(schema, depth);
    const listed = schema.enum?.filter((value) => value !== null) ?? [];
    if (listed.length) return listed[count % listed.length];
    if (type === "object") {
      const { tag, subtype } = discriminated(document, schema);
      return subtype && subtype.$ref !== reference.$ref
        ? valueFor(subtype, depth)
        : { ...objectFor(schema, depth), ...tag };
    }
    if (type === "integer" || type === "number") return sampleNumber(schema, count);
    if (type === "boolean") return count % 2 === 0;
    return type === "null" ? null : sampleString(schema, plan.text, count);
  }

  function listFor(schema: Schema, depth: number): unknown[] {
    if (schema.prefixItems) return schema.prefixItems.map((item) => valueFor(item, depth + 1));
    const wanted = hasRoom(depth) && depth < 2 ? 2 : Number(depth <= plan.depth);
    const length = Math.min(Math.max(schema.minItems ?? 0, wanted), schema.maxItems ?? 100);
    // An enum beside `type: array` is a common slip, and means the items.
    const items = schema.enum?.some(Array.isArray) ? schema.items : { enum: schema.enum, ...schema.items };
    return Array.from({ length }, () => valueFor(withoutUndefined(items ?? {}), depth + 1));
  }

  function objectFor(schema: Schema, depth: number): object {
    const { properties = {}, additionalProperties } = schema;
    const required = requiredOf(schema);
    const others = typeof additionalProperties === "object" ? additionalProperties : {};
    const names = new Set([...Object.keys(properties), ...required]);
    if (!names.size && additionalProperties !== false) names.add("anyName");
    const entries: [string, unknown][] = [];
    for (const name of names) {
      const field = Object.hasOwn(properties, name) ? (properties[name] ?? {}) : others;
      if (!required.includes(name) && !hasRoom(depth)) continue;
      if (!merged(document, field)[plan.without]) entries.push([name, valueFor(field, depth + 1)]);
    }
    return Object.fromEntries(entries);
  }

  return valueFor(root, 0);
}

function withoutUndefined(schema: Schema): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}
