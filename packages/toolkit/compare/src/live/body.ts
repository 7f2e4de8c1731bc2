import { cached, isRecord } from "@codesec/model";
import { canonical } from "../canonical.ts";
import type { Change } from "../findings/rules.ts";
import { withheld } from "../findings/wording.ts";
import { typeNames } from "../schemas/describe.ts";
import { typeChange } from "../schemas/values.ts";
import { fitsType, isNumeric, typeOfValue } from "../shapes/keywords.ts";
import { isAny, isFreeForm, itemAt, type Shape, travels, type Variant } from "../shapes/shape.ts";

interface Options {
  /** Gives a name or an enum value from a response if it is safe to print. */
  quote(value: unknown): string | undefined;
  openEnums: boolean | undefined;
}

/** Well within the call stack. */
const deepest = 500;

export const isHarmful = ({ rule }: Change): boolean =>
  rule !== "field-added" && rule !== "open-enum-value-added";

/**
 * How a body differs from its shape. Unlike a validator, it names what is new, runs no pattern, and allows what servers
 * commonly do and the SDK copes with: null for a missing value, an omitted list, and an id as a string or a number.
 */
export function bodyChanges(body: unknown, root: Shape, { quote, openEnums }: Options): Change[] {
  // Every branch of a union is tried, so without this the cost of nested ones would multiply.
  const ofUnions = new Map<unknown, Map<Shape, Change[]>>();

  function shapeChanges(value: unknown, shape: Shape, depth: number): Change[] {
    const variants = shape.variants();
    // Where the spec only guesses that a free-form value is an object, it promises nothing at all.
    const isUnknown = variants.some(isAny) || (variants.every(isFreeForm) && shape.assumed.includes("type"));
    if (isUnknown || (value === null && (depth > 0 || shape.nullable))) return [];
    if (depth > deepest) return [{ rule: "not-judged", kind: "too-deep" }];
    const type = typeOfValue(value);
    const fitting = variants.filter((variant) => fitsType(type, variant.type));
    if (fitting.length === 0) {
      // The client hands over an integer above 2^53 as its digits.
      const isLong =
        type === "string" && /^-?\d{16,}$/.test(`${value}`) && variants.some((one) => isNumeric(one.type));
      const isId = shape.isId && (type === "string" || type === "integer");
      return isLong || isId ? [] : [typeChange("type-changed", typeNames(variants), type)];
    }
    const nearest = (): Change[] =>
      fitting.map((variant) => variantChanges(value, variant, depth)).reduce(lesser);
    if (fitting.length === 1) return nearest();
    const byShape = cached(ofUnions, value, () => new Map());
    return cached(byShape, shape, nearest);
  }

  function variantChanges(value: unknown, variant: Variant, depth: number): Change[] {
    const { values, closed, fields, contents } = variant;
    const below = (step: string, inner: unknown, shape: Shape | undefined): Change[] =>
      (shape ? shapeChanges(inner, shape, depth + 1) : []).map((one) => ({
        ...one,
        step: step + (one.step ?? ""),
      }));
    if (values) {
      if (values.has(canonical(value))) return [];
      const rule = closed && !(openEnums && variant.mayGrow) ? "enum-value-added" : "open-enum-value-added";
      return [
        { rule, kind: "gained-value", value: quote(value) === undefined ? undefined : JSON.stringify(value) },
      ];
    }
    if (Array.isArray(value))
      return value.flatMap((item, index) => below("[]", item, itemAt(variant, index)));
    if (!isRecord(value) || isFreeForm(variant)) return [];
    const declared = [...fields].flatMap(([name, field]): Change[] => {
      if (!travels(field, "response")) return [];
      if (Object.hasOwn(value, name)) return below(`.${name}`, value[name], field.shape);
      const isNeeded = field.required && !field.shape.variants().some(({ type }) => type === "array");
      return isNeeded ? [{ rule: "field-missing", kind: "missing", step: `.${name}` }] : [];
    });
    const others = Object.keys(value).flatMap((name): Change[] => {
      if (fields.has(name)) return [];
      // A map's key is data, so `*` stands for it.
      if (contents.size > 0)
        return below(".*", value[name], contents.size === 1 ? contents.get(".*") : undefined);
      return [{ rule: "field-added", kind: "added", step: `.${quote(name) ?? withheld}` }];
    });
    return [...declared, ...others];
  }

  return shapeChanges(body, root, 0);
}

/** The changes that do less harm, or else the fewer. */
function lesser(a: Change[], b: Change[]): Change[] {
  return (b.filter(isHarmful).length - a.filter(isHarmful).length || b.length - a.length) < 0 ? b : a;
}
