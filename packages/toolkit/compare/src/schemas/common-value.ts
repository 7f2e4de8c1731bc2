import { admits, finiteValues, shapeAdmits } from "../shapes/admits.ts";
import { tightness } from "../shapes/bounds.ts";
import { sampleOf } from "../shapes/formats.ts";
import { isNumeric } from "../shapes/keywords.ts";
import { anything, isAny, isSealed, itemAt, type Shape, type Variant } from "../shapes/shape.ts";
import { compatible, tagsDiffer } from "./branches.ts";

const deepest = 4;
const mostBranches = 16;
const longest = 100;

/** True only where no value can fit both. */
export function areDisjoint(a: Variant, b: Variant, depth = 0): boolean {
  if (isAny(a) || isAny(b)) return false;
  if (!compatible(a, b) || tagsDiffer(a, b)) return true;
  return refuses(a, b, depth) || refuses(b, a, depth);
}

function refuses(a: Variant, b: Variant, depth: number): boolean {
  if (a.min && b.max) {
    const gap = a.min.value - b.max.value;
    if (gap > 0 || (gap === 0 && (a.min.exclusive || b.max.exclusive))) return true;
  }
  if (finiteValues(a)?.every((value) => admits(b, value) === false)) return true;
  if (a.type === "array") return a.min !== undefined && shapesDisjoint(itemAt(a, 0), itemAt(b, 0), depth);
  return a.required.some((name) =>
    b.fields.has(name)
      ? shapesDisjoint(a.fields.get(name)?.shape, b.fields.get(name)?.shape, depth)
      : isSealed(b) && b.contents.size === 0,
  );
}

function shapesDisjoint(a: Shape | undefined, b: Shape | undefined, depth: number): boolean {
  if (!a || !b || depth >= deepest || a.variants().length * b.variants().length > mostBranches) return false;
  if (a.admitsNull && b.admitsNull && (a.nullable || b.nullable)) return false;
  return a.variants().every((one) => b.variants().every((other) => areDisjoint(one, other, depth + 1)));
}

/** A few small values that may fit all of the variants. The caller must check them. */
export function likelyValues(variants: Variant[], depth = 0): unknown[] {
  const listed = variants.map(finiteValues).find(Boolean);
  if (listed) return listed;
  const type = variants.find((variant) => !isAny(variant))?.type ?? "string";
  const [min] = variants.flatMap((variant) => variant.min ?? []).sort((a, b) => tightness(1, b, a));
  if (isNumeric(type)) {
    const edges = variants.flatMap(({ min, max, multipleOf }) => [
      min?.value ?? 0,
      max?.value ?? 0,
      multipleOf ?? 0,
    ]);
    return edges.flatMap((edge) => [edge, edge + 1, edge - 1]);
  }
  const size = Math.min(min?.value ?? 0, longest);
  if (type === "string")
    return [...variants.flatMap(({ format }) => sampleOf(format) ?? []), "a".repeat(size || 1)];
  if (depth >= deepest) return [];
  const inner = (shapes: (Shape | undefined)[]): unknown =>
    commonValue(
      shapes.filter((shape) => shape !== undefined),
      depth + 1,
    );
  if (type === "array") {
    const items = Array.from({ length: size }, (_, index) =>
      inner(variants.map((one) => itemAt(one, index))),
    );
    return items.includes(undefined) ? [] : [items];
  }
  const names = [...new Set(variants.flatMap(({ required }) => required))];
  const entries = names.map((name) => [name, inner(variants.map(({ fields }) => fields.get(name)?.shape))]);
  return entries.some(([, value]) => value === undefined) ? [] : [Object.fromEntries(entries)];
}

function commonValue([first = anything, ...others]: Shape[], depth: number): unknown {
  for (const variant of first.variants().slice(0, 2)) {
    const alike = others.flatMap(
      (shape) => shape.variants().find((other) => !areDisjoint(variant, other)) ?? [],
    );
    const fits = (value: unknown): boolean => [first, ...others].every((shape) => shapeAdmits(shape, value));
    const value = likelyValues([variant, ...alike], depth).find(fits);
    if (value !== undefined) return value;
  }
  return undefined;
}
