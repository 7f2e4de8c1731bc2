import { flatten, groupBy, knownValues, objectView, type Schema } from "@codesec/model";
import type { Place, SchemaTypes } from "./schema-types.ts";
import { propertyKey } from "./source-text.ts";
import { block, intersection, type TypeText, UNKNOWN, union } from "./type-text.ts";

/** A pattern that only says how a key starts, such as `^x-`. */
const PREFIX_PATTERN = /^\^([\w-]+)(?:\.\*\$?)?$/;

/** An object's named fields, and those that it takes by pattern or by any name. */
export function objectType(writer: SchemaTypes, schema: Schema, place: Place): TypeText {
  const { model, dialect, typeFor, member } = writer;
  const inner = `${place.margin}  `;
  const whole = flatten(model, place.whole);
  const required = new Set([...(schema.required ?? []), ...(whole.required ?? [])]);
  // What a condition says of a field that is always there does not always hold.
  const conditional = Object.entries(conditionalFields(schema)).filter(
    ([name]) => !Object.hasOwn(whole.properties ?? {}, name),
  );
  const fields = Object.entries({ ...Object.fromEntries(conditional), ...schema.properties })
    .filter(([, field]) => !dialect.omits(flatten(model, field)))
    .map(([name, schema]) => ({ name, schema, required: required.has(name), type: typeFor(schema, inner) }));
  const others = otherFieldsOf(schema);
  const otherType = others.length ? union(others.map((other) => typeFor(other, inner))) : UNKNOWN;
  const members = [
    ...fields.map((field) => member(field, inner)),
    ...requiredKeys(writer, schema, place).map(
      (name) => `${inner}${propertyKey(name)}: ${otherType === UNKNOWN ? "{} | null" : otherType.text};`,
    ),
  ];

  const keys = listedKeys(writer, schema);
  if (keys && !fields.length) {
    const map = { text: `{ [key in ${keys.text}]?: ${otherType.text} }` };
    return intersection([members.length ? block(members, place.margin) : UNKNOWN, map]);
  }
  if (!members.length && otherType === UNKNOWN) return dialect.anyObject;

  const prefixed = prefixedFields(schema, [...fields.map(({ name }) => name), ...required]);
  if (prefixed) {
    for (const [prefix, field] of prefixed)
      members.push(`${inner}[key: \`${prefix}\${string}\`]: ${typeFor(field, inner).text};`);
  } else if (others.length) {
    // TypeScript holds the named fields to the index's type too, even those that a subtype adds.
    const named = fields.map(({ type, required }) =>
      required ? type : union([type, { text: "undefined" }]),
    );
    const isShort = named.every(({ text }) => !text.includes("\n"));
    const type = !named.length || (isShort && !place.isExtended) ? union([otherType, ...named]) : UNKNOWN;
    members.push(`${inner}[key: string]: ${type.text};`);
  }
  return block(members, place.margin);
}

/** The schemas of the fields that an object takes without naming them. */
export function otherFieldsOf(schema: Schema): Schema[] {
  const { patternProperties = {}, additionalProperties: rest = schema.unevaluatedProperties } = schema;
  const others = [...Object.values(patternProperties), ...(rest ? [rest === true ? {} : rest] : [])];
  return others.filter((other) => !other.not || Object.keys(other.not).length);
}

/** Fields that only apply under a condition. A type can't state the condition, so they are optional. */
export function conditionalFields(schema: Schema): Record<string, Schema> {
  const parts = [schema.then, schema.else, ...Object.values(schema.dependentSchemas ?? {})];
  const fields = parts.flatMap((part) => Object.entries(part?.properties ?? {}));
  const byName = [...groupBy(fields, ([name]) => name)];
  return Object.fromEntries(
    byName.map(([name, variants]) => [name, { anyOf: variants.map(([, field]) => field) }]),
  );
}

/** What `required` names beyond the schema's own fields: another part's field, or a key of a map. */
function requiredKeys({ model, dialect }: SchemaTypes, schema: Schema, { whole }: Place): string[] {
  const { properties = {}, required = [] } = schema;
  return [...new Set(required)].filter((name) => {
    if (Object.hasOwn(properties, name)) return false;
    const view = objectView(model, whole);
    const field = view?.fields.get(name);
    return field ? !dialect.omits(flatten(model, field)) : (view?.isOpen ?? true);
  });
}

/** The type of a map's keys, where the schema lists them. */
function listedKeys({ model, typeFor }: SchemaTypes, { propertyNames }: Schema): TypeText | undefined {
  const values = propertyNames && knownValues(flatten(model, propertyNames));
  return values?.length ? typeFor({ enum: values.map(String) }) : undefined;
}

/** By prefix, where every other key is known by one, and no named field has it. */
function prefixedFields(schema: Schema, named: string[]): [string, Schema][] | undefined {
  const patterns = Object.entries(schema.patternProperties ?? {});
  const prefixed = patterns.flatMap(([pattern, field]): [string, Schema][] => {
    const prefix = PREFIX_PATTERN.exec(pattern)?.[1];
    return prefix && !named.some((name) => name.startsWith(prefix)) ? [[prefix, field]] : [];
  });
  return prefixed.length && prefixed.length === otherFieldsOf(schema).length ? prefixed : undefined;
}
