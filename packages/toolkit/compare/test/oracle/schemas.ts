// Schemas over a small alphabet, so that branches often overlap and bounds often meet. Each states its type and
// declares what it requires, since the manual has policies for those that don't.
export const scalars = {
  string: ["", "a", "b", "ab", "ba", "abc", "1"],
  integer: [-1, 0, 1, 2, 3, 4, 6],
  number: [-1, 0, 0.5, 1, 2, 2.5, 6],
  boolean: [true, false],
};
/** What a change calls the optional field that it adds. That is additive by policy, so no value has it. */
export const newField = "n";
const names = ["p", "q", "r"];

/** For each keyword that suits a type, a way to make its value. */
export function keywordsFor(dice, type, depth) {
  const inner = () => schemaFrom(dice, depth + 1);
  const count = () => dice.roll(4);
  const bound = () => dice.pick(...scalars.number);
  const listed = () => [...new Set(dice.times(1, 3, () => dice.pick(...scalars[type])))];
  const rule = () => ({ type, ...rulesFor(dice, type, depth + 2) });
  const ofNumbers = {
    ...{ minimum: bound, maximum: bound, exclusiveMinimum: bound, exclusiveMaximum: bound },
    multipleOf: () => dice.pick(0.5, 1, 2, 3),
  };
  const own = {
    string: { minLength: count, maxLength: count, pattern: () => dice.pick("^a", "a$", "b") },
    integer: ofNumbers,
    number: ofNumbers,
    array: {
      ...{ items: inner, minItems: count, maxItems: count, uniqueItems: () => true, contains: inner },
      prefixItems: () => dice.times(1, 2, inner),
      unevaluatedItems: () => dice.either(() => false, inner),
      minContains: count,
    },
    object: {
      properties: () => Object.fromEntries(dice.some(names).map((name) => [name, inner()])),
      required: () => dice.some(names),
      additionalProperties: () => dice.either(() => false, inner),
      unevaluatedProperties: () => dice.either(() => false, inner),
      patternProperties: () => ({ [dice.pick("^z", "^[pz]", "y$")]: inner() }),
      propertyNames: () => ({ type: "string", maxLength: count() }),
      dependentRequired: () => ({ [dice.pick(...names)]: [dice.pick(...names)] }),
      ...{ minProperties: count, maxProperties: count },
    },
  }[type];
  const ofScalars = scalars[type] && {
    enum: () => [...listed(), ...dice.some([null])],
    const: () => listed()[0],
  };
  const ofRules = depth < 2 && {
    allOf: () => dice.times(1, 2, rule),
    [dice.pick("anyOf", "oneOf")]: () => dice.times(2, 2, rule),
    [dice.pick("not", "if", "then", "else")]: rule,
  };
  return { ...own, ...ofScalars, ...ofRules };
}

function rulesFor(dice, type, depth) {
  const makers = keywordsFor(dice, type, depth);
  const usual = { object: ["properties", "required"], array: ["items"] }[type] ?? [];
  const chosen = [...usual, ...dice.times(0, 2, () => dice.pick(...Object.keys(makers)))];
  return Object.fromEntries(chosen.map((keyword) => [keyword, makers[keyword]()]));
}

export function schemaFrom(dice, depth = 0) {
  if (dice.roll(25) === 0) return dice.pick({}, { type: "null" }, { not: { const: "a" } });
  if (depth < 2 && dice.roll(3) === 0) {
    const type = dice.pick(undefined, "object");
    const branch = () => (type ? { type, ...rulesFor(dice, type, depth + 1) } : schemaFrom(dice, depth + 1));
    return { [dice.pick("oneOf", "anyOf")]: dice.times(2, 3, branch) };
  }
  const type = dice.pick(...Object.keys(scalars), ...(depth < 3 ? ["object", "object", "array"] : []));
  return { type: dice.roll(5) ? type : [type, "null"], ...rulesFor(dice, type, depth) };
}

const holdOne = ["items", "contains", "unevaluatedItems", "additionalProperties", "unevaluatedProperties"];
const holdMany = ["properties", "patternProperties", "prefixItems", "allOf", "anyOf", "oneOf"];

/** Each schema inside, as its holder and its key. `isPart` marks those that must keep their holder's type. */
export function placesIn(holder, key, isPart = false) {
  const schema = holder[key];
  if (typeof schema !== "object") return [];
  const inPlace = (keyword) => keyword === "allOf" || (keyword.endsWith("Of") && schema.type !== undefined);
  return [
    { holder, key, isPart },
    ...[...holdOne, "not", "if", "then", "else"].flatMap((keyword) => placesIn(schema, keyword)),
    ...holdMany.flatMap((keyword) =>
      Object.keys(schema[keyword] ?? {}).flatMap((inner) =>
        placesIn(schema[keyword], inner, inPlace(keyword)),
      ),
    ),
  ];
}

/** Whether two unions may apply to one value, or two parts give it different types. The manual says how these are read. */
export function isTangled(schema) {
  return placesIn([schema], 0).some(({ holder, key, isPart }) => {
    const { anyOf, oneOf, allOf, items, properties } = holder[key];
    return isPart ? items || properties || anyOf || oneOf : [anyOf, oneOf, allOf].filter(Boolean).length > 1;
  });
}

function listsStrings({ type, enum: values, const: only, anyOf = [], oneOf = [], allOf = [] }) {
  return (
    (`${type}`.includes("string") && (values ?? only) !== undefined) ||
    [...anyOf, ...oneOf, ...allOf].some(listsStrings)
  );
}

/**
 * Takes out what the manual has a policy for: a required name with no field, a oneOf's tag that may be left out, and
 * an open enum that is written as a oneOf.
 */
export function tidied(schema) {
  const copy = structuredClone([schema]);
  const hasOneOf = JSON.stringify(schema).includes("oneOf");
  for (const { holder, key } of placesIn(copy, 0)) {
    const { properties = {}, required = [] } = holder[key];
    if (holder[key].oneOf?.some(listsStrings)) {
      holder[key].anyOf = holder[key].oneOf;
      delete holder[key].oneOf;
    }
    // Beside prefixItems, ajv lets an empty list pass `contains`.
    const { contains, prefixItems, minContains, minItems = 0 } = holder[key];
    if (contains && prefixItems && minContains !== 0) holder[key].minItems = Math.max(minItems, 1);
    const isTag = (name) => hasOneOf && /"(enum|const)"/.test(JSON.stringify(properties[name]));
    const kept = Object.keys(properties).filter((name) => required.includes(name) || isTag(name));
    if (holder[key].required || kept.length > 0) holder[key].required = kept;
  }
  return copy[0];
}
