import { isRecord } from "@codesec/model";
import { canonical } from "../canonical.ts";
import { isMultiple, isWithin } from "./bounds.ts";
import { meetsFormat } from "./formats.ts";
import { fitsType, typeOfValue } from "./keywords.ts";
import { matches } from "./pattern.ts";
import { isAny, isSealed, itemAt, type Restriction, type Shape, type Variant } from "./shape.ts";

/** Undefined where that can't be told. */
export type Answer = boolean | undefined;

const every = (answers: Answer[]): Answer =>
  !answers.includes(false) && (answers.includes(undefined) ? undefined : true);

export const some = (answers: Answer[]): Answer =>
  answers.includes(true) || (answers.includes(undefined) ? undefined : false);

/** Whether a value fits a shape. It is used on an enum's values, and on examples of an overlap. */
export function shapeAdmits(shape: Shape, value: unknown): Answer {
  if (value === null) return shape.admitsNull;
  const anyAdmits = ({ variants }: Shape): Answer =>
    some(variants().map((variant) => admits(variant, value)));
  const fits = anyAdmits(shape);
  const { oneOfs, unjudged, discriminators } = shape.composition();
  if (fits === false) return false;
  let certain = unjudged.size + discriminators.size === 0;
  for (const { branches, outermost } of oneOfs) {
    const isPlain = (branch: Shape): boolean => branch.composition().oneOfs.length === 0;
    const answers = branches.map(anyAdmits);
    const sure = branches.filter((branch, index) => answers[index] && isPlain(branch));
    if (outermost && sure.length > 1) return false;
    certain &&= answers.filter((answer) => answer !== false).length < 2;
  }
  return certain ? fits : undefined;
}

export function admits(variant: Variant, value: unknown): Answer {
  if (variant.closed && !variant.values?.has(canonical(value))) return false;
  return meetsRules(variant, value);
}

/** Leaves the variant's enum aside. */
export function meetsRules(variant: Variant, value: unknown): Answer {
  const { type, min, max, multipleOf, format, restrictions, unjudged } = variant;
  if (!isAny(variant) && !fitsType(typeOfValue(value), type)) return false;
  const size = sizeOf(value);
  if (!isWithin(size, 1, min) || !isWithin(size, -1, max)) return false;
  if (multipleOf && !isMultiple(size, multipleOf)) return false;
  return every([
    unjudged.size > 0 ? undefined : true,
    meetsFormat(format, value),
    ...[...restrictions.values()].map((restriction) => meets(restriction, value)),
    ...insideAnswers(variant, value),
  ]);
}

function sizeOf(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" ? [...value].length : Object.keys(value ?? {}).length;
}

function meets({ keyword, value: rule }: Restriction, value: unknown): Answer {
  if (keyword === "pattern") return matches(String(rule), String(value));
  if (keyword === "uniqueItems" && Array.isArray(value))
    return new Set(value.map(canonical)).size === value.length;
  // That is judged with the fields.
  return keyword === "additionalProperties" ? true : undefined;
}

function insideAnswers(variant: Variant, value: unknown): Answer[] {
  const { fields, contents, required } = variant;
  const inner = (shape: Shape | undefined, item: unknown): Answer => !shape || shapeAdmits(shape, item);
  if (Array.isArray(value)) return value.map((item, index) => inner(itemAt(variant, index), item));
  if (!isRecord(value)) return [contents.size > 0 ? undefined : true];
  const hasPatterns = [...contents.keys()].some((step) => step !== ".*");
  return [
    required.every((name) => Object.hasOwn(value, name)),
    ...Object.entries(value).map(([name, item]) => {
      const field = fields.get(name);
      if (field) return every([inner(field.shape, item), field.outerRules ? undefined : true]);
      return hasPatterns ? undefined : !isSealed(variant) && inner(contents.get(".*"), item);
    }),
  ];
}

const mostListed = 256;

/** Every value that a variant allows, where they are few. */
export function finiteValues(variant: Variant): unknown[] | undefined {
  const { type, closed, values, min, max } = variant;
  let all: unknown[] | undefined;
  if (closed) all = [...(values ?? [])].map((value): unknown => JSON.parse(value));
  else if (type === "boolean") all = [true, false];
  else if (type === "integer" && min && max && max.value - min.value < mostListed) {
    all = Array.from({ length: max.value - min.value + 1 }, (_, index) => min.value + index);
  }
  // A listed value of the wrong type is kept: its author meant it to be allowed.
  return all?.filter((value) => !fitsType(typeOfValue(value), type) || meetsRules(variant, value) !== false);
}
