import { newField, scalars } from "./schemas.ts";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * A value that may fit. As a program's do, it has only fields that its schema declares, and keys of a map.
 * `drawn` gets each object in it that was made for a branch of a `oneOf`, with that branch.
 */
export function valueFrom(dice, schema, drawn = []) {
  const parts = [schema];
  const branches = [];
  for (const part of parts) {
    parts.push(...(part.allOf ?? []));
    if (part.oneOf) {
      branches.push(dice.pick(...part.oneOf));
      parts.push(branches.at(-1));
    }
    if (part.anyOf) parts.push(...dice.times(1, 2, () => dice.pick(...part.anyOf)));
  }
  const said = (keyword) => parts.map((part) => part[keyword]).filter((value) => value !== undefined);
  const listed = [...said("enum").flat(), ...said("const")].filter((value) => value !== null);
  if (listed.length > 0 && dice.roll(4)) return dice.pick(...listed);
  const type =
    dice.pick(...said("type").flat()) ?? dice.pick(...Object.keys(scalars), "null", "array", "object");
  const inner = (...schemas) =>
    valueFrom(
      dice,
      dice.pick(...schemas.filter(isObject)) ?? { type: dice.pick("string", "number", "null") },
      drawn,
    );
  if (type === "null") return null;
  if (type === "array") {
    const rest = [...said("items"), ...said("contains"), ...said("unevaluatedItems")];
    return dice.times(0, 3, (_, index) =>
      inner(...(said("prefixItems")[0]?.slice(index, index + 1) ?? []), ...rest),
    );
  }
  if (type !== "object") return dice.pick(...scalars[type]);
  const required = said("required").flat();
  const fields = said("properties")
    .flatMap(Object.entries)
    .filter(([name]) => required.includes(name) || (name !== newField && dice.roll(2)));
  const ofMap = [
    ...said("additionalProperties"),
    ...said("unevaluatedProperties"),
    ...said("patternProperties").flatMap(Object.values),
  ].filter(isObject);
  const keys = ofMap.length > 0 ? dice.some(["z", "zy", "y"]) : [];
  const object = Object.fromEntries([
    ...fields.map(([name, field]) => [name, inner(field)]),
    ...keys.map((key) => [key, inner(...ofMap)]),
  ]);
  drawn.push(...branches.map((branch) => ({ branch, object })));
  return object;
}
