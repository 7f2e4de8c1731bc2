import { cached, type Schema } from "@codesec/model";
import { canonical } from "../canonical.ts";
import { meetsRules } from "./admits.ts";
import { fitsType, stated, typeOfValue, typesIn } from "./keywords.ts";
import { ownRules, type Variant } from "./shape.ts";

/** Whether a part allows this type alone, so that its enum can only be meant for it. */
function isOnly(parts: Schema[], type: string): boolean {
  return parts.map(typesIn).some((types) => types?.filter((listed) => listed !== "null").join() === type);
}

/** The values of `type` that every part lists. Undefined where none lists any. */
export function valuesOf(parts: Schema[], type: string): Set<string> | undefined {
  const lists = [...stated(parts, "enum"), ...stated(parts, "const").map((value) => [value])];
  if (lists.length === 0) return undefined;
  const only = isOnly(parts, type);
  const [first, ...others] = lists.flatMap((values) => {
    if (values.length === 0) return [];
    const fitting = values.filter((value) => (only ? value !== null : fitsType(typeOfValue(value), type)));
    return [new Set(fitting.map((value) => canonical(value)))];
  });
  const common = first && [...first].filter((value) => others.every((other) => other.has(value)));
  const isAll = type === "boolean" && common?.includes("true") && common.includes("false");
  return !common || isAll ? undefined : new Set(common.sort());
}

/** Branches of constants are one enum, and an enum beside a plain branch of its type is an open one. */
export function foldEnums(variants: Variant[]): Variant[] {
  if (variants.length < 2 || !variants.some(({ values }) => values)) return variants;
  const plain = variants.filter(({ values }) => !values);
  const closed = new Map<unknown, Variant>();
  const gained = new Map<Variant, string[]>();
  for (const listed of variants.filter(({ values }) => values)) {
    const targets = plain.filter((other) => other.type === listed.type && isOpenTo(other, listed));
    // Only enums under the same rules can be one, or the rules of the first would bind the others.
    if (targets.length === 0) targets.push(cached(closed, rulesOf(listed), () => listed));
    for (const target of targets) cached(gained, target, () => []).push(...(listed.values ?? []));
  }
  return [...plain, ...closed.values()].map((variant) => {
    const values = gained.get(variant);
    return values ? { ...variant, values: new Set(values.sort()) } : variant;
  });
}

function rulesOf(variant: Variant): unknown {
  const { fields, required, contents } = variant;
  return fields.size + contents.size + required.length > 0
    ? variant
    : canonical([ownRules(variant), variant.default]);
}

/** Whether `listed` only gives examples of `plain`. Beside a date or a range, "never" or -1 is an extra value instead. */
function isOpenTo(plain: Variant, listed: Variant): boolean {
  const limitsOf = ({ type, format, restrictions, min, max }: Variant): string[] =>
    [...restrictions.keys(), ...(type === "string" ? [format] : [min, max])].filter(Boolean).map(canonical);
  const shared = limitsOf(listed);
  return (
    limitsOf(plain).every((limit) => shared.includes(limit)) &&
    listed.unjudged.size <= plain.unjudged.size &&
    [...(listed.values ?? [])].every((value) => meetsRules(plain, JSON.parse(value)) !== false)
  );
}
