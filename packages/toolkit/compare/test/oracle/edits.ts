import { keywordsFor, newField, placesIn, scalars, schemaFrom } from "./schemas.ts";

const typeOf = (schema) => [schema.type].flat().find((type) => type && type !== "null");

function edited(dice, root, edit) {
  const copy = structuredClone([root]);
  const place = dice.pick(...placesIn(copy, 0));
  place.holder[place.key] = edit(place.holder[place.key], place);
  return copy[0];
}

/** One change, at any depth. */
export function changed(dice, root) {
  return edited(dice, root, (schema, { isPart }) => {
    const type = typeOf(schema);
    const union = ["oneOf", "anyOf"].find((keyword) => schema[keyword]);
    const without = (keyword) =>
      Object.fromEntries(Object.entries(schema).filter(([key]) => key !== keyword));
    const withKeyword = () => {
      const [keyword, make] = dice.pick(...Object.entries(keywordsFor(dice, type, 1)));
      return { ...schema, [keyword]: make() };
    };
    const ways = [
      type && withKeyword,
      type && withKeyword,
      type && (() => without(dice.pick(...Object.keys(schema).filter((key) => key !== "type")))),
      type && (() => ({ ...schema, type: Array.isArray(schema.type) ? type : [type, "null"] })),
      /integer|number/.test(type) && (() => ({ ...schema, type: type === "number" ? "integer" : "number" })),
      schema.enum &&
        (() => ({
          ...schema,
          enum: [...new Set([...schema.enum.slice(1), dice.pick(null, ...(scalars[type] ?? []))])],
        })),
      schema.properties &&
        (() => ({ ...schema, properties: { ...schema.properties, [newField]: schemaFrom(dice, 2) } })),
      schema.prefixItems && (() => ({ ...schema, prefixItems: schema.prefixItems.toReversed() })),
      union && (() => ({ ...without(union), [union === "oneOf" ? "anyOf" : "oneOf"]: schema[union] })),
      union && (() => ({ ...schema, [union]: [...schema[union], changed(dice, schema[union][0])] })),
      schema[union]?.length > 1 && (() => ({ ...schema, [union]: schema[union].slice(1) })),
      !isPart && (() => schemaFrom(dice, 1)),
      !isPart && (() => ({ [dice.pick("oneOf", "anyOf")]: [schema, schemaFrom(dice, 1)] })),
      () => schema,
    ];
    return dice.either(...ways.filter(Boolean));
  });
}

/** The same meaning in other words. Schemas that get a name go into `named`. */
export function rewritten(dice, root, named) {
  const isCondition = /"(not|if|then|else|contains|propertyNames)"/.test(JSON.stringify(root));
  return edited(dice, root, (schema) => {
    const type = typeOf(schema);
    const { enum: values, const: only, anyOf, oneOf, minimum, properties, ...rest } = schema;
    const [field] =
      Object.entries(properties ?? {}).find(([, inner]) => Object.keys(inner).join() === "anyOf") ?? [];
    const omit = (keyword) => Object.fromEntries(Object.entries(schema).filter(([key]) => key !== keyword));
    const naming = () => {
      const name = `S${Object.keys(named).length}`;
      named[name] = schema;
      return { $ref: `#/components/schemas/${name}` };
    };
    const plain = [
      naming,
      () => ({ allOf: [schema] }),
      () => ({ ...Object.fromEntries(dice.shuffled(Object.entries(schema))), description: "New" }),
      anyOf && (() => ({ ...schema, anyOf: dice.shuffled(anyOf) })),
      oneOf && (() => ({ ...schema, oneOf: dice.shuffled(oneOf) })),
      only !== undefined && !values && (() => ({ ...omit("const"), enum: [only] })),
    ];
    // The manual says that a condition is compared only for sameness.
    const deep = !isCondition && [
      () => ({ [dice.pick("anyOf", "oneOf")]: [schema] }),
      () => ({ anyOf: [schema, schema] }),
      anyOf && (() => ({ ...schema, anyOf: [{ anyOf }, anyOf[0]] })),
      Array.isArray(schema.type) &&
        Object.keys(schema).length === 1 &&
        (() => ({ anyOf: schema.type.map((one) => ({ type: one })) })),
      values && !anyOf && (() => ({ ...omit("enum"), anyOf: values.map((value) => ({ const: value })) })),
      minimum !== undefined && !schema.allOf && (() => ({ ...omit("minimum"), allOf: [{ minimum }] })),
      type === "integer" &&
        Number.isInteger(minimum) &&
        rest.exclusiveMinimum === undefined &&
        (() => ({ ...omit("minimum"), exclusiveMinimum: minimum - 1 })),
      scalars[type] &&
        schema.type === type &&
        !values &&
        (() => ({ anyOf: [schema, { ...schema, enum: [dice.pick(...scalars[type])] }] })),
      field &&
        (() => ({
          anyOf: properties[field].anyOf.map((one) => ({
            ...schema,
            properties: { ...properties, [field]: one },
          })),
        })),
    ];
    return dice.either(...[...plain, ...(deep || [])].filter(Boolean));
  });
}
