import { isRecord } from "@codesec/model";
import { canonical } from "../canonical.ts";
import type { Change } from "../findings/rules.ts";
import { typeNames } from "../schemas/describe.ts";
import { fitsType, isNumeric, typeOfValue } from "../shapes/keywords.ts";
import { isAny, isFreeForm, type Shape, travels, type Variant } from "../shapes/shape.ts";

/** Gives a name or an enum value from a response if it is safe to print. */
type Quote = (value: unknown) => string | undefined;

interface Position {
  /** The path from the body. It holds `*` in place of a map's key, which is data. */
  step: string;
  /** How many unions lie on that path. */
  unions: number;
  quote: Quote;
  openEnums: boolean | undefined;
}

/** Each branch of a union is tried, so their cost multiplies. Below this many, only the type is checked. */
const mostUnions = 4;
const longestPath = 1000;

export const isHarmful = ({ rule }: Change): boolean =>
  rule !== "field-added" && rule !== "open-enum-value-added";

/**
 * How a body differs from its shape. Unlike a validator, it names what is new, and allows what servers commonly do
 * and the SDK copes with: null for a missing value, an omitted list, and an id as a string or a number.
 */
export function bodyChanges(value: unknown, shape: Shape, at: Position): Change[] {
  const variants = shape.variants();
  // Where the spec only guesses that a free-form value is an object, it promises nothing at all.
  const isUnknown = variants.some(isAny) || (variants.every(isFreeForm) && shape.assumed.includes("type"));
  if (isUnknown || (value === null && (at.step || shape.nullable)) || at.step.length > longestPath) return [];
  const type = typeOfValue(value);
  const fitting = variants.filter((variant) => fitsType(type, variant.type));
  if (fitting.length === 0) {
    // The client hands over an integer above 2^53 as its digits.
    const isLong =
      type === "string" && /^-?\d{16,}$/.test(`${value}`) && variants.some((one) => isNumeric(one.type));
    if (isLong || (shape.isId && (type === "string" || type === "integer"))) return [];
    return [
      {
        rule: "type-changed",
        kind: "changed",
        aspect: "type",
        from: typeNames(variants),
        to: type,
        step: at.step,
      },
    ];
  }
  const inside = fitting.length > 1 ? { ...at, unions: at.unions + 1 } : at;
  if (inside.unions > mostUnions) return [];
  const harm = (changes: Change[]): number => changes.filter(isHarmful).length;
  return fitting
    .map((variant) => variantChanges(value, variant, inside))
    .reduce((best, next) => ((harm(next) - harm(best) || next.length - best.length) < 0 ? next : best));
}

function variantChanges(value: unknown, variant: Variant, at: Position): Change[] {
  const { values, closed, fields, contents } = variant;
  const below = (step: string, inner: unknown, shape: Shape | undefined): Change[] =>
    shape ? bodyChanges(inner, shape, { ...at, step: at.step + step }) : [];
  if (values) {
    if (values.has(canonical(value))) return [];
    const rule = closed && !(at.openEnums && variant.mayGrow) ? "enum-value-added" : "open-enum-value-added";
    const shown = at.quote(value) === undefined ? undefined : JSON.stringify(value);
    return [{ rule, kind: "gained-value", value: shown, step: at.step }];
  }
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      below("[]", item, contents.get(`[${index}]`) ?? contents.get("[]")),
    );
  if (!isRecord(value) || isFreeForm(variant)) return [];
  const changes: Change[] = [];
  for (const [name, field] of fields) {
    if (!travels(field, "response")) continue;
    if (Object.hasOwn(value, name)) changes.push(...below(`.${name}`, value[name], field.shape));
    else if (field.required && !field.shape.variants().some(({ type }) => type === "array"))
      changes.push({ rule: "field-missing", kind: "missing", step: `${at.step}.${name}` });
  }
  for (const name of Object.keys(value).filter((key) => !fields.has(key))) {
    if (contents.size > 0)
      changes.push(...below(".*", value[name], contents.size === 1 ? contents.get(".*") : undefined));
    else
      changes.push({
        rule: "field-added",
        kind: "added",
        step: `${at.step}.${at.quote(name) ?? "(name withheld)"}`,
      });
  }
  return changes;
}
