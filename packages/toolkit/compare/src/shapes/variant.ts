import { cached, type Schema } from "@codesec/model";
import { byKey, canonical } from "../canonical.ts";
import { joined, type Value } from "../findings/value.ts";
import { boundOf, commonMultiple } from "./bounds.ts";
import { type Inside, insideArray, insideObject } from "./contents.ts";
import { digestOf } from "./digest.ts";
import { valuesOf } from "./enums.ts";
import {
  assumedIn,
  fitsType,
  impliedTypes,
  isNumeric,
  isUnjudged,
  stated,
  typeOfValue,
  typesIn,
  valuesIn,
} from "./keywords.ts";
import { formatsOf, restrictionsOf } from "./restrictions.ts";
import { anyVariant, none, type Variant } from "./shape.ts";
import type { Shapes } from "./shapes.ts";

/** One variant for each type that the parts allow. Those past the first `outer` come from a union's branch. */
export function variantsOf(shapes: Shapes, parts: Schema[], outer: number): Variant[] {
  const unjudged = unjudgedIn(shapes, parts, outer);
  let types = typesOf(parts);
  const listed = parts.map(typesIn).filter((stated) => stated !== undefined);
  // Types that contradict each other rule a branch out. Outside a union they are a mistake, and the innermost is used.
  if (types.length === 0 && outer === 0 && listed.every((stated) => stated.length > 0)) {
    types = listed.at(-1) ?? [];
    // Generators put a bare `type: object` round any reference.
    const meant = parts.filter((part) => typesIn(part)?.join() !== "object" || part.properties);
    const others = meant.flatMap((part) => typesIn(part)?.join() ?? []);
    if (new Set(others).size > 1) unjudged.set("contradictingTypes", { allOf: others });
  }
  const covered = types.includes("number") ? ["null", "integer"] : ["null"];
  const [ownDefault] =
    outer > 0 && stated(parts.slice(0, outer), "default").length === 0 ? stated(parts, "default") : [];
  return [...new Set(types)]
    .filter((type) => !covered.includes(type))
    .map((type) => {
      const inside = insideOf(shapes, parts, type);
      const values = valuesOf(parts, type);
      const restrictions = restrictionsOf(shapes.parts, parts, { type, sealed: inside.sealed ?? false });
      return {
        type,
        values,
        closed: values !== undefined,
        mayGrow: (type === "string" || isNumeric(type)) && (values?.size ?? 0) > 1,
        format: formatsOf(parts)[0],
        min: boundOf(parts, type, 1),
        max: boundOf(parts, type, -1),
        multipleOf: isNumeric(type) ? commonMultiple(stated(parts, "multipleOf")) : undefined,
        default: ownDefault === undefined ? undefined : canonical(ownDefault),
        restrictions: restrictions.size > 0 ? restrictions : none,
        fields: inside.fields ?? none,
        takesOthers: inside.takesOthers,
        required: type === "object" || type === "any" ? requiredIn(parts) : anyVariant.required,
        contents: inside.contents?.length
          ? new Map(inside.contents.sort(byKey).map(([step, schemas]) => [step, shapes.of(...schemas)]))
          : none,
        unjudged:
          unjudged.size > 0 || inside.unjudged?.length
            ? new Map([...unjudged, ...(inside.unjudged ?? [])])
            : none,
        assumed: parts.flatMap((part) => assumedIn(part.$marks)),
      };
    });
}

const requiredIn = (parts: Schema[]): string[] => [...new Set(stated(parts, "required").flat())].sort();

function typesOf(parts: Schema[]): string[] {
  const listed = parts.map(typesIn).filter((types) => types !== undefined);
  if (listed.length > 0) {
    return listed
      .flat()
      .filter((type) => listed.every((types) => types.some((wider) => fitsType(type, wider))));
  }
  const ofValues = parts.map(valuesIn).find(Boolean)?.map(typeOfValue);
  if (ofValues) return ofValues;
  const implied = impliedTypes(parts);
  return implied.length > 0 ? implied : ["any"];
}

function insideOf(shapes: Shapes, parts: Schema[], type: string): Inside {
  if (type === "object") return insideObject(shapes, parts);
  if (type === "array") return insideArray(shapes, parts);
  const encoded = type === "string" ? stated(parts, "contentSchema") : [];
  return encoded.length > 0 ? { contents: [["(content)", encoded]] } : {};
}

function unjudgedIn(shapes: Shapes, parts: Schema[], outer: number): Map<string, Value> {
  const written = new Map<string, Set<string>>();
  const note = (name: string, value: string): unknown => cached(written, name, () => new Set()).add(value);
  for (const [index, part] of parts.entries()) {
    for (const keyword in part) {
      if (isUnjudged(keyword)) note(`keyword ${keyword}`, canonical(part[keyword]));
    }
    for (const keyword of outer > 0 && index >= outer ? ["readOnly", "writeOnly"] : []) {
      if (part[keyword]) note(`branchKeyword ${keyword}`, "true");
    }
  }
  // Each of these keywords is compared by itself, which doesn't tell which of them go together.
  for (const group of [
    ["if", "then", "else"],
    ["contains", "minContains", "maxContains"],
  ] as const) {
    const holders = parts.filter((part) => part[group[0]]);
    for (const holder of holders.length > 1 ? holders : []) {
      const rule = Object.fromEntries(group.map((keyword) => [keyword, holder[keyword] ?? null]));
      note(`repeatedKeyword ${group[0]}`, digestOf(shapes.parts, "", rule));
    }
  }
  return new Map([...written].map(([name, values]) => [name, joined("allOf", values)]));
}
